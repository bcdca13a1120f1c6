//! Time standing still: the pause menu, and looking ahead.

use super::{Choice, Mode, Overlay, Play};
use crate::level::Sight;
use crate::round::{Command, Pace};
use crate::screens::screen::{Button, Context, Input, Intent};
use crate::screens::widgets::words::on_or_off;
use crate::screens::widgets::{Dialog, Item, Pick};
use crate::solver::Table;

impl Play {
    pub(super) fn pause_with(&mut self, overlay: Overlay) {
        self.round.obey(Command::Pause);
        self.overlay = Some(overlay);
    }

    pub(super) fn open_pause_menu(&mut self, context: &Context) {
        self.pause_with(Overlay::Menu(Dialog::new("Paused", self.pause_items(context))));
    }

    pub(super) fn open_help_menu(&mut self, context: &Context) {
        let mut items = vec![
            Item::new(Choice::Hint, "Hint").keyed(Intent::Hint, context),
            Item::new(Choice::Skip, "Skip to next egg").keyed(Intent::Skip, context),
        ];
        let level = self.round.level();
        if !self.is_endless() {
            items.push(Item::new(Choice::WatchSolution, "Watch the solution"));
        }
        if !self.is_endless() && !self.round.is_playing_out() {
            items.push(Item::new(Choice::LeaveToSolver, "Let it play the rest"));
        }
        if level.field().sight() == Sight::Full && Table::fits(level).is_ok() {
            items.push(Item::new(Choice::Table, "How it is solved"));
        }
        self.pause_with(Overlay::HelpMenu(Dialog::new("Help from the solver", items)));
    }

    /// One stray key must not throw away a run that took long, or that counts.
    pub(super) fn ask_before_restarting(&mut self, context: &mut Context) {
        self.open_pause_menu(context);
        if let Some(Overlay::Menu(dialog)) = &mut self.overlay {
            dialog.menu.select(Choice::Restart);
        }
        context.notify("Restarting throws this run away. Confirm if you mean to.");
    }

    pub(super) fn unpause(&mut self) {
        (self.overlay, self.pointed_at) = (None, None);
        self.round.obey(Command::Resume);
    }

    pub(super) fn interpret_menu(&mut self, input: Input, context: &mut Context) -> Option<Choice> {
        let is_help = matches!(self.overlay, Some(Overlay::HelpMenu(_)));
        let Some(Overlay::Menu(dialog) | Overlay::HelpMenu(dialog)) = &mut self.overlay else {
            return None;
        };
        match (dialog.menu.handle(input, context), input) {
            (Some(Pick::Adjusted(_, direction)), _) => self.scene.zoom(direction, &self.round),
            (Some(Pick::Chosen(choice)), _) => return Some(choice),
            (Some(Pick::Cancelled), _) if is_help => self.open_pause_menu(context),
            (Some(Pick::Cancelled), _) => return Some(Choice::Resume),
            (None, Input::Press(Intent::Hint)) => return Some(Choice::Hint),
            (None, Input::Press(Intent::Skip)) => return Some(Choice::Skip),
            (None, Input::Press(Intent::LookAhead)) => return Some(Choice::LookAhead),
            (None, _) => {}
        }
        let items = self.pause_items(context);
        if let Some(Overlay::Menu(dialog)) = &mut self.overlay {
            dialog.menu.set_items(items);
        }
        None
    }

    pub(super) fn look(&mut self, input: Input, context: &mut Context) -> Option<Choice> {
        let (now, camera) = (self.round.state().now(), self.scene.camera);
        let in_sight = now..=self.round.level().last_in_sight(now);
        match (input, input.direction()) {
            (_, Some((right, up))) => {
                let stride = (self.scene.rows_in_view() as i64 / 6).max(1);
                self.scene.camera = camera.scrolled(right * stride, up * stride, in_sight);
            }
            (Input::Click(Button::Main, point) | Input::Drag(point), _) => {
                self.scene.camera =
                    camera.centred_on(self.overview()?.spot_under(point)?, in_sight);
            }
            (Input::Press(Intent::Back), _) => self.open_pause_menu(context),
            (Input::Press(Intent::Choose | Intent::LookAhead), _) => return Some(Choice::Resume),
            (Input::Press(Intent::Hint), _) => self.show_hint(context),
            _ => {}
        }
        None
    }

    fn pause_items(&self, context: &Context) -> Vec<Item<Choice>> {
        let mut items = vec![
            Item::new(Choice::Resume, "Resume"),
            match self.mode {
                Mode::Endless(_) => Item::new(Choice::Restart, "New game"),
                _ => Item::new(Choice::Restart, "Restart").keyed(Intent::Restart, context),
            },
            Item::new(Choice::LookAhead, "Look ahead").keyed(Intent::LookAhead, context),
            Item::new(Choice::Zoom, "Zoom").adjusting(self.scene.zoom_label()),
        ];
        if self.is_long() && !self.round.is_playing_out() {
            let is_on = self.round.pace() == Pace::EggByEgg;
            items.push(Item::new(Choice::EggByEgg, "Egg by egg").showing(on_or_off(is_on)));
        }
        items.push(Item::new(Choice::Help, "Help from the solver…"));
        match self.mode {
            Mode::Endless(_) => items.push(Item::new(Choice::EndHere, "End the game")),
            _ if self.round.is_playing_out() => {}
            Mode::Ordinary | Mode::Test if self.round.state().now() > 0 => {
                items.push(Item::new(Choice::EndHere, "End the run here"))
            }
            _ => {}
        }
        items.extend(self.next_level_item());
        if matches!(self.mode, Mode::Ordinary) {
            items.push(Item::new(Choice::Edit, "Open in the editor"));
        }
        items.push(Item::new(Choice::Copy, "Copy level's code").keyed(Intent::CopyCode, context));
        items.push(Item::new(Choice::Settings, "Settings"));
        // An endless game is left through its results, so that no key throws one away.
        items.extend((!self.is_endless()).then(|| Item::new(Choice::Leave, self.leave_label())));
        items
    }

    pub(super) fn leave_label(&self) -> &'static str {
        if matches!(self.mode, Mode::Test) { "Back to the editor" } else { "Leave" }
    }
}
