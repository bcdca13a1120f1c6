//! What a board shows and says at each stage.

use super::card::Card;
use super::layout::Layout;
use super::picture::Picture;
use super::{Board, Stage};
use crate::canvas::{CEREMONY_SECONDS, Canvas, Ink};
use crate::rules::RunKind;
use crate::store::PuzzleDay;
use crate::ui::{Context, Device};

impl Board {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let round = self.round();
        let layout = Layout::of(round.level(), self.focus, context.viewport);
        let solved_for = match self.stage {
            Stage::Solved if context.settings().reduced_motion => Some(CEREMONY_SECONDS),
            Stage::Solved => Some(self.seconds_solved),
            _ => None,
        };
        let picture = Picture {
            round,
            camera: layout.camera,
            world: self.world(),
            last_try: self.last_try.as_ref(),
            hints: &self.hints,
            solved_for,
        };
        picture.draw(canvas);
        let card = Card {
            name: &self.run.loaded().name,
            score: round.state().score(),
            target: round.target(),
            lines: self.lines(context),
            is_solved: self.stage == Stage::Solved,
        };
        card.draw(canvas, layout.card, context.viewport);
    }

    fn lines(&self, context: &Context) -> Vec<(String, Ink)> {
        let round = self.round();
        if self.stage == Stage::Solved {
            let mut lines = vec![(format!("Solved{}!", round.kind().remark()), Ink::Gold)];
            if let Some(idea) = &self.idea {
                lines.push((idea.clone(), Ink::White));
            }
            return lines;
        }
        let mut lines = vec![self.first_line()];
        if round.routes_left() > 0 {
            let number = PuzzleDay::ROUTES + 1 - round.routes_left();
            lines.push((format!("Route {number} of {}", PuzzleDay::ROUTES), Ink::Fog));
        }
        if round.kind() == RunKind::Assisted {
            lines.push(("Assisted".into(), Ink::Fog));
        }
        if let Some(how) = self.how_to_move(context.device) {
            lines.push((how.into(), Ink::Fog));
        }
        lines
    }

    fn first_line(&self) -> (String, Ink) {
        let round = self.round();
        if let Some(words) = self.hints.words.as_ref().or(self.remark.as_ref()) {
            return (words.clone(), Ink::Gold);
        }
        match self.stage {
            Stage::Short => {
                let more = round.solved().optimum() - round.state().score();
                (format!("Not yet. There is a way to catch {more} more."), Ink::Gold)
            }
            Stage::Unjudged => ("Is this the most? Submit it, or go back.".into(), Ink::Gold),
            _ if round.routes_left() > 0 => {
                ("Catch the most that you can, and climb to the top.".into(), Ink::White)
            }
            _ => {
                let advice = round.level().about.advice.clone();
                (advice.unwrap_or("Catch as many as can be caught.".into()), Ink::White)
            }
        }
    }

    fn how_to_move(&self, device: Device) -> Option<&'static str> {
        match device {
            Device::Touch if self.round().is_over() => Some("Tap your route to go back."),
            _ if self.round().state().now() > 0 => None,
            Device::Touch => Some("Drag the basket up, or tap an egg."),
            Device::Keyboard => Some("Each move climbs a row. Or click an egg."),
            Device::Pad => Some("Each move climbs a row."),
        }
    }
}
