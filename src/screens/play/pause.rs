//! Time standing still: the pause menu, and looking ahead.

use super::{Command, Phase, Play, clock};
use crate::input::{Action, Key};
use crate::level::Sight;
use crate::screens::frame::{Button, Input, Occasion, Shell};
use crate::screens::widgets::{Dialog, Item, Pick};
use crate::solver::Table;

pub enum Pause {
    Menu(Dialog<Command>),
    /// The field in full light, with the view free to move.
    Looking,
}

impl Play {
    pub(super) fn open_pause_menu(&mut self, shell: &Shell) {
        self.pause = Some(Pause::Menu(Dialog::new("Paused", self.pause_items(shell))));
    }

    pub(super) fn unpause(&mut self, shell: &mut Shell) {
        self.pause = None;
        self.scene.camera = self.scene.camera.following(self.run.state().basket());
        if !matches!(self.phase, Phase::Choosing(_)) {
            self.count_in(clock::FULL_COUNT, shell);
        }
    }

    pub(super) fn interpret_paused(&mut self, input: Input, shell: &mut Shell) -> Option<Command> {
        let Some(Pause::Menu(dialog)) = &mut self.pause else { return self.look(input, shell) };
        match (dialog.menu.handle(input, shell), input.action()) {
            (Some(Pick::Adjusted(_, direction)), _) => self.zoom(direction),
            (Some(Pick::Chosen(command)), _) => return Some(command),
            (Some(Pick::Cancelled), _) => return Some(Command::Resume),
            (None, Some(Action::Hint)) => return Some(Command::Hint),
            (None, Some(Action::Skip)) => return Some(Command::Skip),
            (None, Some(Action::Pause)) => return Some(Command::LookAhead),
            (None, _) => {}
        }
        let items = self.pause_items(shell);
        if let Some(Pause::Menu(dialog)) = &mut self.pause {
            dialog.menu.set_items(items);
        }
        None
    }

    fn look(&mut self, input: Input, shell: &mut Shell) -> Option<Command> {
        let (level, now, camera) = (&self.stage.level, self.run.state().now(), self.scene.camera);
        let in_sight = now..=level.last_in_sight(now);
        if let Some((right, up)) = input.direction() {
            let stride = (self.scene.rows_in_view() as i64 / 6).max(1);
            self.scene.camera = camera.scrolled(right * stride, up * stride, in_sight);
        } else if let Input::Click(Button::Main, point) | Input::Drag(point) = input {
            self.scene.camera = camera.centred_on(self.overview()?.spot_under(point)?, in_sight);
        }
        match (input.key(), input.action()) {
            (Some(Key::Escape), _) => self.open_pause_menu(shell),
            (Some(Key::Enter | Key::Space), _) | (_, Some(Action::Pause)) => {
                return Some(Command::Resume);
            }
            (_, Some(Action::Hint)) => self.show_hint(shell),
            _ => {}
        }
        None
    }

    fn pause_items(&self, shell: &Shell) -> Vec<Item<Command>> {
        let keyed = |command, label, action| Item::new(command, label).showing(shell.key(action));
        let mut items = vec![
            Item::new(Command::Resume, "Resume"),
            match self.occasion {
                Occasion::Endless(_) => Item::new(Command::Restart, "New game"),
                _ => keyed(Command::Restart, "Restart", Action::Restart),
            },
            keyed(Command::Hint, "Hint", Action::Hint),
            keyed(Command::LookAhead, "Look ahead", Action::Pause),
            keyed(Command::Skip, "Skip to next egg", Action::Skip),
            Item::new(Command::Zoom, "Zoom").adjusting(self.scene.zoom_label()),
        ];
        let level = &self.stage.level;
        if !self.is_endless() {
            items.push(Item::new(Command::WatchSolution, "Watch the solution"));
        }
        if level.field().sight() == Sight::Full && Table::fits(level).is_ok() {
            items.push(Item::new(Command::Table, "How it is solved"));
        }
        if self.occasion == Occasion::Ordinary {
            items.push(Item::new(Command::Edit, "Open in the editor"));
        }
        items.push(Item::new(Command::Settings, "Settings"));
        items.push(Item::new(Command::Leave, self.leave_label()));
        items
    }

    pub(super) fn leave_label(&self) -> &'static str {
        if self.occasion == Occasion::Test { "Back to the editor" } else { "Leave" }
    }
}
