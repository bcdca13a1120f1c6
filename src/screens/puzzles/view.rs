//! What a board shows and says at each stage.

use super::Board;
use super::card::Card;
use super::layout::Layout;
use super::picture::Picture;
use super::stage::{Action, Stage};
use crate::canvas::{CEREMONY_SECONDS, Canvas, Ink};
use crate::rules::RunKind;
use crate::store::PuzzleDay;
use crate::ui::widgets::{Dialog, Item, draw_reload_error};
use crate::ui::{Context, Device, Intent};

impl Board {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let (round, is_solved) = (self.round(), self.stage == Stage::Solved);
        let layout = Layout::of(round.level(), context.viewport);
        let is_still = context.settings().reduced_motion;
        let picture = Picture {
            round,
            camera: layout.camera,
            world: self.playlist.current().world,
            last_try: self.last_try.as_ref(),
            hints: &self.hints,
            solved_for: is_solved.then_some(if is_still { CEREMONY_SECONDS } else { self.age }),
        };
        picture.draw(canvas);
        let card = Card {
            name: &self.owner.loaded().name,
            score: round.state().score(),
            target: self.routes_left(context).is_none().then(|| round.solved().optimum()),
            lines: self.lines(context),
            is_solved,
        };
        card.draw(canvas, layout.card, context.viewport);
        self.menu.iter().for_each(|menu| menu.draw(canvas, context.viewport));
        draw_reload_error(canvas, &self.reloader);
    }

    fn lines(&self, context: &Context) -> Vec<(String, Ink)> {
        let (round, routes_left) = (self.round(), self.routes_left(context));
        let advice = round.level().about.advice.clone();
        let news = self.hints.words.as_ref().or(self.verdict.as_ref());
        let more = round.solved().optimum() - round.state().score();
        let first = match (self.stage, news) {
            (Stage::Solved, _) => {
                let cheer = (format!("Solved{}!", round.kind().remark()), Ink::Gold);
                return [cheer]
                    .into_iter()
                    .chain(self.idea.clone().map(|it| (it, Ink::White)))
                    .collect();
            }
            (_, Some(news)) => (news.clone(), Ink::Gold),
            (Stage::Short, _) => {
                (format!("Not yet. There is a way to catch {more} more."), Ink::Gold)
            }
            (Stage::Unjudged, _) => ("Is this the most? Hand it in, or go back.".into(), Ink::Gold),
            _ if routes_left.is_some() => {
                ("Catch the most that you can, and climb to the top.".into(), Ink::White)
            }
            _ => (advice.unwrap_or("Catch as many as can be caught.".into()), Ink::White),
        };
        let route = routes_left
            .map(|left| format!("Route {} of {}", PuzzleDay::ROUTES + 1 - left, PuzzleDay::ROUTES));
        let how = match (self.stage, context.device) {
            (Stage::Short | Stage::Unjudged, Device::Touch) => Some("Tap your route to go back."),
            _ if round.state().now() > 0 => None,
            (_, Device::Touch) => Some("Drag the basket up, or tap an egg."),
            (_, Device::Keyboard) => Some("Each move climbs a row. Or click an egg."),
            (_, Device::Pad) => Some("Each move climbs a row."),
        };
        let help = (round.kind() == RunKind::Assisted).then_some("Assisted");
        let notes = route.into_iter().chain([help, how].into_iter().flatten().map(String::from));
        [first].into_iter().chain(notes.map(|note| (note, Ink::Fog))).collect()
    }

    pub(super) fn open_menu(&mut self, context: &Context) {
        let keyed = |action, label, intent| Item::new(action, label).keyed(intent, context);
        let items = [
            Some(Item::new(Action::Resume, "Resume")),
            Some(keyed(Action::Restart, "Restart", Intent::Restart)),
            self.onward(context).map(|(_, action)| match action {
                Action::CopyResult => Item::new(action, "Copy the result"),
                _ => Item::new(action, "Next puzzle"),
            }),
            Some(keyed(Action::CopyCode, "Copy its code", Intent::CopyCode)),
            self.round().is_over().then(|| Item::new(Action::CopyRoute, "Copy it with my route")),
            Some(Item::new(Action::Settings, "Settings")),
            Some(Item::new(Action::Leave, "Leave")),
        ];
        let name = self.owner.loaded().name.clone();
        self.menu = Some(Dialog::new(name, items.into_iter().flatten().collect()));
    }
}
