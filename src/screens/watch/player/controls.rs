//! The viewer's keys, clicks and menu.

use std::sync::Arc;

use super::{Player, Watch};
use crate::catalog::Excerpt;
use crate::level::{Speed, Tick};
use crate::round::feel::UNHURRIED_TICKS;
use crate::round::{Command, Pace};
use crate::scene::Timeline;
use crate::ui::widgets::words::compact;
use crate::ui::widgets::{Dialog, Item, Pick};
use crate::ui::{
    Button, Context, Destination, Input, Intent, Keymap, Next, Purpose, WatchMode, share,
};

const SLOWEST: f64 = 1.0;
/// Even a short level can be hurried to this many ticks a second.
const LEAST_TOP_SPEED: f64 = 64.0;
const SECONDS_AT_TOP_SPEED: f64 = 60.0;
/// Paging moves through a level in this many steps.
const PAGES: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Menu,
    Pause,
    Step,
    /// To that many tenths of the way through.
    Tenths,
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
    /// Each action is a choice, as from the menu, with its direction.
    pub(super) fn keymap(&self) -> Keymap<(Choice, i32)> {
        use Choice::*;
        let key = |intent, choice| (intent, (choice, 1));
        let pair = |[up, down]: [Intent; 2], choice| [(up, (choice, 1)), (down, (choice, -1))];
        let copy = key(Intent::CopyCode, Copy);
        if self.menu.is_some() {
            let dials = Keymap::new().keys("change", pair([Intent::Left, Intent::Right], Menu));
            return dials.and(Keymap::for_menu((Menu, 0))).unlisted([copy]);
        }
        let other = self.replay.other_player();
        let shows_figures = self.replay.loaded.shows_figures();
        let (pause, more) = (
            if self.paused { "play" } else { "pause" },
            if self.may_race() { "race" } else { "more" },
        );
        Keymap::new()
            .keys(pause, [key(Intent::PlayOrPause, Pause)])
            .keys("step", [(Intent::Left, (Step, -1)), key(Intent::Right, Step)])
            .keys("speed", pair([Intent::Up, Intent::Down], Speed))
            .keys_listed_if(
                other.is_some(),
                other.map_or("", |it| it.name(shows_figures)),
                [key(Intent::OtherPlayer, Player)],
            )
            .keys_listed_if(other.is_none() && shows_figures, "table", [key(Intent::Table, Table)])
            .unlisted(pair(Intent::ZOOM, Zoom))
            .keys(more, [key(Intent::Confirm, Menu)])
            .keys("back", [key(Intent::Back, Leave)])
            .unlisted([key(Intent::LookAhead, Pause), key(Intent::Skip, Skip), copy])
            .unlisted(pair([Intent::PageUp, Intent::PageDown], Position))
            .unlisted([(Intent::First, (Tenths, 0)), (Intent::Restart, (Tenths, 0))])
            .unlisted([(Intent::Last, (Tenths, 10)), key(Intent::NextLevel, NextLevel)])
            .unlisted((0..10).map(|tenths| (Intent::Seek(tenths), (Tenths, tenths.into()))))
    }

    pub(super) fn interpret(&mut self, input: Input, context: &mut Context) -> Next {
        let action = input.intent().and_then(|intent| self.keymap().action(intent));
        let Some(dialog) = self.menu.as_mut().filter(|_| action != Some((Choice::Copy, 1))) else {
            self.follow_pointer(input);
            return action.map_or(Next::Stay, |(choice, by)| self.choose(choice, by, context));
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

    fn follow_pointer(&mut self, input: Input) {
        let (Input::Click(Button::Main, point) | Input::Drag(point)) = input else { return };
        let on_overview = self.replay.overview().spot_under(point).map(|spot| spot.tick());
        let timeline = Timeline::above_field(
            self.replay.playback.scene.layout,
            self.replay.loaded.level().last_tick(),
        );
        timeline.tick_under(point).or(on_overview).into_iter().for_each(|tick| self.seek(tick));
    }

    fn choose(&mut self, choice: Choice, direction: i32, context: &mut Context) -> Next {
        let (loaded, state) = (Arc::clone(&self.replay.loaded), self.replay.playback.round.state());
        let last_tick = loaded.level().last_tick();
        self.paused |= choice == Choice::Step;
        match choice {
            Choice::Menu => self.menu = Some(Dialog::new("Watching", self.items(context))),
            Choice::Pause => self.toggle_pause(),
            Choice::Step if direction < 0 => self.seek(state.now().saturating_sub(1)),
            Choice::Step => {
                self.replay.playback.round.obey(Command::Step);
                self.replay.playback.scene.look_at(&self.replay.playback.round);
            }
            Choice::Tenths => self.seek(last_tick * direction as Tick / 10),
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
                    context.refuse("With every egg in sight, there is only the best play.");
                }
            }
            Choice::Table => match Destination::table(
                loaded,
                self.replay.playback.now(),
                self.replay.playback.scene.world,
            ) {
                Some(table) => return Next::Push(table),
                None => context.refuse("This level is too wide to read as a table."),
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
            items.push(
                Item::new(Choice::Player, "Player")
                    .adjusting(self.replay.player.name(loaded.shows_figures())),
            );
        }
        items.push(Item::new(Choice::Skip, "Skip to next catch").keyed(Intent::Skip, context));
        if loaded.shows_figures() {
            items
                .push(Item::new(Choice::Table, "The solver's table").keyed(Intent::Table, context));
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
}
