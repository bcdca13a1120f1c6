//! The viewer's keys, clicks and menu.

use std::sync::Arc;

use super::{Player, Watch};
use crate::catalog::Excerpt;
use crate::level::{Speed, Tick};
use crate::round::feel::UNHURRIED_TICKS;
use crate::round::{Command, Pace};
use crate::screens::scene::Timeline;
use crate::screens::screen::{
    Button, Context, Destination, Input, Intent, Next, Purpose, Tip, WatchMode, share,
};
use crate::screens::widgets::words::compact;
use crate::screens::widgets::{Dialog, Item, MENU_INTENTS, Pick};
use crate::solver::Table;

const SLOWEST: f64 = 1.0;
/// Even a short level can be hurried to this many ticks a second.
const LEAST_TOP_SPEED: f64 = 64.0;
const SECONDS_AT_TOP_SPEED: f64 = 60.0;
/// Paging moves through a level in this many steps.
const PAGES: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Position,
    Speed,
    Zoom,
    Skip,
    Player,
    Table,
    Play,
    Copy,
    NextLevel,
    Leave,
}

impl Watch {
    pub(super) fn intents(&self) -> Vec<Intent> {
        use Intent::*;
        if self.menu.is_some() {
            return [&MENU_INTENTS[..], &[CopyCode]].concat();
        }
        let own =
            [Back, Confirm, PlayOrPause, LookAhead, Restart, Skip, OtherPlayer, Table, NextLevel];
        let shared = [&Intent::ARROWS[..], &Intent::PAGING, &Intent::ZOOM].concat();
        own.into_iter().chain(shared).chain([CopyCode]).chain((0..10).map(Seek)).collect()
    }

    pub(super) fn interpret(&mut self, input: Input, context: &mut Context) -> Next {
        if input == Input::Press(Intent::CopyCode) {
            return self.choose(Choice::Copy, 1, context);
        }
        let Some(dialog) = &mut self.menu else {
            self.transport(input, context);
            return shortcut(input)
                .map_or(Next::Stay, |(choice, direction)| self.choose(choice, direction, context));
        };
        let next = match dialog.menu.handle(input, context) {
            Some(Pick::Adjusted(choice, direction)) => self.choose(choice, direction, context),
            Some(
                Pick::Chosen(Choice::Position | Choice::Speed | Choice::Zoom) | Pick::Cancelled,
            ) => {
                self.menu = None;
                Next::Stay
            }
            Some(Pick::Chosen(choice)) => {
                self.menu = None;
                self.choose(choice, 1, context)
            }
            None => Next::Stay,
        };
        let items = self.items(context);
        if let Some(dialog) = &mut self.menu {
            dialog.menu.set_items(items);
        }
        next
    }

    /// Pausing, stepping and seeking.
    fn transport(&mut self, input: Input, context: &mut Context) {
        let (now, last_tick) =
            (self.replay.playback.now(), self.replay.playback.round.level().last_tick());
        if let Input::Click(Button::Main, point) | Input::Drag(point) = input {
            let on_overview = self.replay.overview().spot_under(point).map(|spot| spot.tick());
            if let Some(tick) = Timeline::above_field(self.replay.playback.round.level())
                .tick_under(point)
                .or(on_overview)
            {
                self.seek(tick);
            }
        }
        match input.intent() {
            Some(Intent::Confirm) => self.menu = Some(Dialog::new("Watching", self.items(context))),
            Some(Intent::PlayOrPause | Intent::LookAhead) => self.toggle_pause(),
            Some(Intent::Left) => {
                self.paused = true;
                self.seek(now.saturating_sub(1));
            }
            Some(Intent::Right) => {
                self.paused = true;
                self.replay.playback.round.obey(Command::Step);
                self.replay.playback.scene.look_at(&self.replay.playback.round);
            }
            Some(Intent::First | Intent::Restart) => self.seek(0),
            Some(Intent::Last) => self.seek(last_tick),
            Some(Intent::Seek(tenths)) => self.seek(last_tick * Tick::from(tenths) / 10),
            _ => {}
        }
    }

    fn choose(&mut self, choice: Choice, direction: i32, context: &mut Context) -> Next {
        let (loaded, state) = (Arc::clone(&self.replay.loaded), self.replay.playback.round.state());
        let last_tick = loaded.level().last_tick();
        match choice {
            Choice::Position => {
                let page = (last_tick as i64 / PAGES).max(1);
                self.seek(state.now().saturating_add_signed(page * i64::from(direction)));
            }
            Choice::Speed => {
                let top = (last_tick as f64 / SECONDS_AT_TOP_SPEED).max(LEAST_TOP_SPEED);
                let doubled = self.base_speed().ticks_per_second() * f64::from(direction).exp2();
                let speed = Speed::new(doubled.clamp(SLOWEST, top)).unwrap_or(self.base_speed());
                self.speed = Some(speed);
                self.replay.set_pace(Pace::Steady(speed));
            }
            Choice::Zoom => self.replay.playback.scene.zoom(direction, &self.replay.playback.round),
            Choice::Skip => {
                let catch = self.replay.playback.round.run().next_catch(state).unwrap_or(last_tick);
                let approach = catch.saturating_sub(UNHURRIED_TICKS / 2);
                self.seek(if approach > state.now() { approach } else { catch });
            }
            Choice::Player => {
                if self.replay.switch_player().is_none() {
                    context.refuse("With full sight, the fair player is the optimal one.");
                }
            }
            Choice::Table => match Destination::table(loaded, self.replay.playback.scene.world) {
                Some(table) => return Next::Push(table),
                None => context.refuse("This level is too large to read as a table."),
            },
            Choice::Play => {
                return Next::Replace(Destination::Open(
                    loaded,
                    self.playlist.clone(),
                    Purpose::Play,
                ));
            }
            Choice::Copy => {
                let excerpt = match self.replay.player {
                    Player::Own => {
                        Excerpt::of_run(&loaded, self.replay.playback.round.run(), last_tick)
                    }
                    Player::Optimal | Player::Fair => Excerpt::of_level(&loaded),
                };
                share::copy_code(excerpt, context);
            }
            Choice::NextLevel => return self.next_level(true),
            Choice::Leave => return Next::BACK,
        }
        Next::Stay
    }

    fn toggle_pause(&mut self) {
        self.paused = !self.paused;
        if !self.paused
            && self.replay.playback.round.is_over()
            && (self.mode == WatchMode::Solution || self.replay.player == Player::Own)
        {
            self.seek(0);
        }
    }

    fn may_race(&self) -> bool {
        self.mode == WatchMode::Loop && self.replay.loaded.run.is_some()
    }

    fn items(&self, context: &Context) -> Vec<Item<Choice>> {
        let loaded = &self.replay.loaded;
        let percent = 100 * self.replay.playback.now() / loaded.level().last_tick().max(1);
        let mut items = vec![
            Item::new(Choice::Position, "Position").adjusting(format!("{percent}%")),
            Item::new(Choice::Speed, "Speed").adjusting(format!(
                "{}/s",
                compact(self.base_speed().ticks_per_second().round() as u64)
            )),
            Item::new(Choice::Zoom, "Zoom").adjusting(self.replay.playback.scene.zoom_label()),
        ];
        if self.replay.other_player().is_some() {
            items.push(Item::new(Choice::Player, "Player").adjusting(self.replay.player.name()));
        }
        items.push(Item::new(Choice::Skip, "Skip to next catch").keyed(Intent::Skip, context));
        if Table::fits(loaded.level()).is_ok() {
            items.push(Item::new(Choice::Table, "How it is solved").keyed(Intent::Table, context));
        }
        if self.may_race() {
            items.insert(0, Item::new(Choice::Play, "Race this run"));
        } else if self.mode == WatchMode::Loop {
            items.push(Item::new(Choice::Play, "Play this level"));
        }
        let is_own = self.replay.player == Player::Own;
        let copy = if is_own { "Copy run's code" } else { "Copy level's code" };
        items.push(Item::new(Choice::Copy, copy).keyed(Intent::CopyCode, context));
        if self.playlist.count() > 1 {
            items
                .push(Item::new(Choice::NextLevel, "Next level").keyed(Intent::NextLevel, context));
        }
        items.push(Item::new(Choice::Leave, "Leave"));
        items
    }

    pub(super) fn key_tips(&self) -> Vec<Tip> {
        if self.menu.is_some() {
            return Tip::for_menu_with_dials();
        }
        let loaded = &self.replay.loaded;
        let special = match (self.replay.other_player(), Table::fits(loaded.level())) {
            (Some(player), _) => Tip::new(Intent::OtherPlayer, player.name()),
            (None, Ok(())) => Tip::new(Intent::Table, "table"),
            (None, Err(_)) => Tip::several(Intent::ZOOM, "zoom"),
        };
        let pause = Tip::new(Intent::PlayOrPause, if self.paused { "play" } else { "pause" });
        vec![
            pause,
            Tip::sideways("step"),
            Tip::upright("speed"),
            special,
            Tip::new(Intent::Confirm, if self.may_race() { "race" } else { "more" }),
            Tip::new(Intent::Back, "back"),
        ]
    }
}

/// The menu's choice that an intent stands for, and its direction.
fn shortcut(input: Input) -> Option<(Choice, i32)> {
    Some(match input.intent()? {
        Intent::ZoomIn => (Choice::Zoom, 1),
        Intent::ZoomOut => (Choice::Zoom, -1),
        Intent::Skip => (Choice::Skip, 1),
        Intent::Up => (Choice::Speed, 1),
        Intent::Down => (Choice::Speed, -1),
        Intent::PageUp => (Choice::Position, 1),
        Intent::PageDown => (Choice::Position, -1),
        Intent::OtherPlayer => (Choice::Player, 1),
        Intent::Table => (Choice::Table, 1),
        Intent::NextLevel => (Choice::NextLevel, 1),
        Intent::Back => (Choice::Leave, 1),
        _ => return None,
    })
}
