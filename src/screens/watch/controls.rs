//! The viewer's keys, clicks and menu.

use std::sync::Arc;

use super::{UNHURRIED_TICKS, Watch};
use crate::input::{Action, Key};
use crate::level::Tick;
use crate::screens::frame::{Button, Destination, Input, Next, Programme, Purpose, Shell, Tip};
use crate::screens::scene::Timeline;
use crate::screens::widgets::words::compact;
use crate::screens::widgets::{Dialog, Item, Pick};
use crate::solver::Table;

const SLOWEST: f64 = 1.0;
/// Even a short level can be hurried to this many ticks a second.
const LEAST_TOP_SPEED: f64 = 64.0;
const SECONDS_AT_TOP_SPEED: f64 = 60.0;
/// Paging moves through a level in this many steps.
const PAGES: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Position,
    Speed,
    Zoom,
    Skip,
    Player,
    Table,
    Play,
    NextLevel,
    Leave,
}

impl Watch {
    pub(super) fn interpret(&mut self, input: Input, shell: &mut Shell) -> Next {
        let Some(dialog) = &mut self.menu else {
            self.transport(input, shell);
            return shortcut(input)
                .map_or(Next::Stay, |(command, direction)| self.obey(command, direction, shell));
        };
        let next = match dialog.menu.handle(input, shell) {
            Some(Pick::Adjusted(command, direction)) => self.obey(command, direction, shell),
            Some(
                Pick::Chosen(Command::Position | Command::Speed | Command::Zoom) | Pick::Cancelled,
            ) => {
                self.menu = None;
                Next::Stay
            }
            Some(Pick::Chosen(command)) => {
                self.menu = None;
                self.obey(command, 1, shell)
            }
            None => Next::Stay,
        };
        let items = self.items(shell);
        if let Some(dialog) = &mut self.menu {
            dialog.menu.set_items(items);
        }
        next
    }

    /// Pausing, stepping and seeking.
    fn transport(&mut self, input: Input, shell: &mut Shell) {
        let (now, last_tick) = (self.show.state().now(), self.show.stage.level.last_tick());
        if let Input::Click(Button::Main, point) | Input::Drag(point) = input {
            let on_overview = self.show.overview().spot_under(point).map(|spot| spot.tick());
            if let Some(tick) =
                Timeline::above_field(&self.show.stage.level).tick_under(point).or(on_overview)
            {
                self.seek(tick);
            }
        }
        match (input.key(), input.action()) {
            (Some(Key::Escape), _) => {}
            (Some(Key::Enter), _) => self.menu = Some(Dialog::new("Watching", self.items(shell))),
            (Some(Key::Space), _) | (_, Some(Action::Pause)) => self.toggle_pause(),
            (Some(Key::Left), _) => self.step_to(now.saturating_sub(1), shell),
            (Some(Key::Right), _) => self.step_to(now + 1, shell),
            (Some(Key::Home), _) | (_, Some(Action::Restart)) => self.seek(0),
            (Some(Key::End), _) => self.seek(last_tick),
            (Some(Key::Char(digit @ '0'..='9')), _) => {
                self.seek(last_tick * (digit as Tick - '0' as Tick) / 10)
            }
            _ => {}
        }
    }

    fn obey(&mut self, command: Command, direction: i32, shell: &mut Shell) -> Next {
        let (stage, state) = (Arc::clone(&self.show.stage), self.show.state());
        let last_tick = stage.level.last_tick();
        match command {
            Command::Position => {
                let page = (last_tick as i64 / PAGES).max(1);
                self.seek(state.now().saturating_add_signed(page * i64::from(direction)));
            }
            Command::Speed => {
                let top = (last_tick as f64 / SECONDS_AT_TOP_SPEED).max(LEAST_TOP_SPEED);
                let speed = (self.base_speed() * f64::from(direction).exp2()).clamp(SLOWEST, top);
                self.speed = Some(speed);
                self.show.suit_view_to(speed);
            }
            Command::Zoom => self.show.scene.zoom(direction, &stage.level, state),
            Command::Skip => {
                let catch = self.show.run().next_catch(state).unwrap_or(last_tick);
                let approach = catch.saturating_sub(UNHURRIED_TICKS / 2);
                self.seek(if approach > state.now() { approach } else { catch });
            }
            Command::Player if stage.fair.is_none() => {
                shell.refuse("With full sight, the fair player is the optimal one.")
            }
            Command::Player => {
                self.show.fair = !self.show.fair;
                self.seek(state.now());
            }
            Command::Table => match Destination::lesson(stage, self.show.scene.world) {
                Some(lesson) => return Next::Push(lesson),
                None => shell.refuse("This level is too large to read as a table."),
            },
            Command::Play => {
                return Next::Replace(Destination::Open(
                    stage,
                    self.playlist.clone(),
                    Purpose::PLAY,
                ));
            }
            Command::NextLevel => return self.next_level(),
            Command::Leave => return Next::BACK,
        }
        Next::Stay
    }

    fn toggle_pause(&mut self) {
        self.paused = !self.paused;
        if !self.paused && self.show.is_over() && self.programme == Programme::Solution {
            self.seek(0);
        }
    }

    fn step_to(&mut self, tick: Tick, shell: &mut Shell) {
        self.paused = true;
        if tick > self.show.state().now() {
            shell.output.cues.extend(self.show.play_to(tick));
        } else {
            self.seek(tick);
        }
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Command>> {
        let stage = &self.show.stage;
        let percent = 100 * self.show.state().now() / stage.level.last_tick().max(1);
        let mut items = vec![
            Item::new(Command::Position, "Position").adjusting(format!("{percent}%")),
            Item::new(Command::Speed, "Speed")
                .adjusting(format!("{}/s", compact(self.base_speed().round() as u64))),
            Item::new(Command::Zoom, "Zoom").adjusting(self.show.scene.zoom_label()),
        ];
        if stage.fair.is_some() {
            items.push(Item::new(Command::Player, "Player").adjusting(if self.show.fair {
                "fair"
            } else {
                "optimal"
            }));
        }
        items.push(Item::new(Command::Skip, "Skip to next catch").showing(shell.key(Action::Skip)));
        if Table::fits(&stage.level).is_ok() {
            items.push(Item::new(Command::Table, "How it is solved").showing('T'));
        }
        if self.programme == Programme::Loop {
            items.push(Item::new(Command::Play, "Play this level"));
        }
        if self.playlist.count() > 1 {
            items.push(Item::new(Command::NextLevel, "Next level").showing('N'));
        }
        items.push(Item::new(Command::Leave, "Leave"));
        items
    }

    pub(super) fn key_tips(&self, shell: &Shell) -> Vec<Tip> {
        if self.programme == Programme::Attract {
            return vec![Tip::new(Key::Enter, "or any key for the menu")];
        }
        if self.menu.is_some() {
            return Tip::for_menu_with_dials();
        }
        let stage = &self.show.stage;
        let special = match (&stage.fair, Table::fits(&stage.level)) {
            (Some(_), _) => Tip::new(Key::Char('f'), if self.show.fair { "best" } else { "fair" }),
            (None, Ok(())) => Tip::new(Key::Char('t'), "table"),
            (None, Err(_)) => Tip::new(shell.key(Action::Skip), "skip"),
        };
        let pause = Tip::new(Key::Space, if self.paused { "play" } else { "pause" });
        vec![
            pause,
            Tip::sideways("step"),
            Tip::upright("speed"),
            special,
            Tip::new(Key::Enter, "more"),
            Tip::new(Key::Escape, "back"),
        ]
    }
}

/// The menu's command that a key stands for, and its direction.
fn shortcut(input: Input) -> Option<(Command, i32)> {
    Some(match (input.key()?, input.action(), input.zoom()) {
        (_, _, Some(direction)) => (Command::Zoom, direction),
        (_, Some(Action::Skip), _) => (Command::Skip, 1),
        (Key::Up, ..) => (Command::Speed, 1),
        (Key::Down, ..) => (Command::Speed, -1),
        (Key::PageUp, ..) => (Command::Position, 1),
        (Key::PageDown, ..) => (Command::Position, -1),
        (Key::Char('f'), ..) => (Command::Player, 1),
        (Key::Char('t'), ..) => (Command::Table, 1),
        (Key::Char('n'), ..) => (Command::NextLevel, 1),
        (Key::Escape, ..) => (Command::Leave, 1),
        _ => return None,
    })
}
