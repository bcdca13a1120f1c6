//! The viewer's keys, clicks and menu.

use std::sync::Arc;

use super::{Player, Watch};
use crate::catalog::Excerpt;
use crate::level::{Speed, Tick};
use crate::round::feel::UNHURRIED_TICKS;
use crate::round::{Command, Pace};
use crate::scene::Timeline;
use crate::ui::widgets::words::compact;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{
    Button, Context, Destination, Input, Intent, Keymap, Next, Purpose, WatchMode, share,
};

const SLOWEST: f64 = 1.0;
/// Even a short level can be hurried to this many ticks a second.
const LEAST_TOP_SPEED: f64 = 64.0;
const SECONDS_AT_TOP_SPEED: f64 = 60.0;
/// Paging moves through a level in this many steps.
const PAGES: i64 = 20;

/// What the viewer can ask for. A number is a direction, -1 or 1, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Menu,
    Pause,
    StepBack,
    StepForward,
    /// Goes to that many tenths of the way through.
    SeekTenths(u8),
    Page(i32),
    Speed(i32),
    Zoom(i32),
    SkipToCatch,
    SwitchPlayer,
    Table,
    Play,
    CopyCode,
    NextLevel,
    Leave,
}

impl Watch {
    pub(super) fn keymap(&self) -> Keymap<Control> {
        use Control::*;
        let other_player = self.replay.other_player();
        let shows_figures = self.replay.loaded.shows_figures();
        Keymap::default()
            .key(Intent::PlayOrPause, if self.paused { "play" } else { "pause" }, Pause)
            .keys("step", [(Intent::Left, StepBack), (Intent::Right, StepForward)])
            .keys("speed", [(Intent::Up, Speed(1)), (Intent::Down, Speed(-1))])
            .keys_shown_if(
                other_player.is_some(),
                other_player.map_or("", |player| player.name(shows_figures)),
                [(Intent::OtherPlayer, SwitchPlayer)],
            )
            .keys_shown_if(
                other_player.is_none() && shows_figures,
                "table",
                [(Intent::Table, Table)],
            )
            .hidden([(Intent::ZoomIn, Zoom(1)), (Intent::ZoomOut, Zoom(-1))])
            .key(Intent::Confirm, if self.may_race() { "race" } else { "more" }, Menu)
            .key(Intent::Back, "back", Leave)
            .hidden([
                (Intent::LookAhead, Pause),
                (Intent::Skip, SkipToCatch),
                (Intent::CopyCode, CopyCode),
                (Intent::PageUp, Page(1)),
                (Intent::PageDown, Page(-1)),
                (Intent::First, SeekTenths(0)),
                (Intent::Restart, SeekTenths(0)),
                (Intent::Last, SeekTenths(10)),
                (Intent::NextLevel, NextLevel),
            ])
            .hidden((0..10).map(|tenths| (Intent::Seek(tenths), SeekTenths(tenths))))
    }

    pub(super) fn handle_input(&mut self, input: Input, context: &mut Context) -> Next {
        self.follow_pointer(input);
        match input.intent().and_then(|intent| self.keymap().action(intent)) {
            Some(control) => self.run(control, context),
            None => Next::Stay,
        }
    }

    /// A click or a drag on the timeline or on the overview seeks to that tick.
    fn follow_pointer(&mut self, input: Input) {
        let (Input::Click(Button::Main, point) | Input::Drag(point)) = input else { return };
        let on_overview = self.replay.overview().spot_under(point).map(|spot| spot.tick());
        let timeline = Timeline::above_field(self.replay.playback.scene.layout, self.last_tick());
        if let Some(tick) = timeline.tick_under(point).or(on_overview) {
            self.seek(tick);
        }
    }

    fn run(&mut self, control: Control, context: &mut Context) -> Next {
        let now = self.replay.playback.round.state().now();
        match control {
            Control::Menu => return Next::dialog(self.menu(context)),
            Control::Pause => self.toggle_pause(),
            Control::StepBack => {
                self.paused = true;
                self.seek(now.saturating_sub(1));
            }
            Control::StepForward => {
                self.paused = true;
                self.replay.playback.round.apply(Command::Step);
                self.replay.playback.scene.look_at(&self.replay.playback.round);
            }
            Control::SeekTenths(tenths) => self.seek(self.last_tick() * Tick::from(tenths) / 10),
            Control::Page(direction) => {
                let page = (self.last_tick() as i64 / PAGES).max(1);
                self.seek(now.saturating_add_signed(page * i64::from(direction)));
            }
            Control::Speed(direction) => self.change_speed(direction),
            Control::Zoom(direction) => {
                self.replay.playback.scene.zoom(direction, &self.replay.playback.round)
            }
            Control::SkipToCatch => self.skip_to_catch(),
            Control::SwitchPlayer => {
                if self.replay.switch_player().is_none() {
                    context.refuse("With every egg in sight, there is only the best play.");
                }
            }
            Control::Table => return self.open_table(context),
            Control::Play => {
                let loaded = Arc::clone(&self.replay.loaded);
                let playlist = self.playlist.clone();
                return Next::Replace(Destination::loaded(loaded, playlist, Purpose::Play));
            }
            Control::CopyCode => self.copy_code(context),
            Control::NextLevel => return self.next_level(),
            Control::Leave => return Next::BACK,
        }
        Next::Stay
    }

    fn last_tick(&self) -> Tick {
        self.replay.loaded.level().last_tick()
    }

    /// Playing on at the end of a run that does not loop starts it again.
    fn toggle_pause(&mut self) {
        self.paused = !self.paused;
        if !self.paused
            && self.replay.playback.round.is_over()
            && (self.mode == WatchMode::Solution || self.replay.player == Player::Own)
        {
            self.seek(0);
        }
    }

    /// Doubles or halves the speed.
    fn change_speed(&mut self, direction: i32) {
        let top = (self.last_tick() as f64 / SECONDS_AT_TOP_SPEED).max(LEAST_TOP_SPEED);
        let wanted = self.base_speed().ticks_per_second() * f64::from(direction).exp2();
        let speed = Speed::new(wanted.clamp(SLOWEST, top)).unwrap_or(self.base_speed());
        self.speed = Some(speed);
        self.replay.set_pace(Pace::Steady(speed));
    }

    /// Stops a little before the catch, so that it can be seen coming.
    fn skip_to_catch(&mut self) {
        let round = &self.replay.playback.round;
        let catch = round.run().next_catch(round.state()).unwrap_or(self.last_tick());
        let approach = catch.saturating_sub(UNHURRIED_TICKS / 2);
        self.seek(if approach > round.state().now() { approach } else { catch });
    }

    fn open_table(&self, context: &mut Context) -> Next {
        let playback = &self.replay.playback;
        let loaded = Arc::clone(&self.replay.loaded);
        match Destination::table(loaded, playback.now(), playback.scene.world) {
            Some(table) => Next::Push(table),
            None => {
                let is_duel = playback.round.level().is_duel();
                context.refuse(if is_duel {
                    "A duel has no table."
                } else {
                    "This level is too wide to read as a table."
                });
                Next::Stay
            }
        }
    }

    fn copy_code(&self, context: &mut Context) {
        let loaded = &self.replay.loaded;
        let excerpt = match self.replay.player {
            Player::Own => {
                Excerpt::of_run(loaded, self.replay.playback.round.run(), self.last_tick())
            }
            Player::Optimal | Player::Fair => Excerpt::of_level(loaded),
        };
        share::copy_code(excerpt, context);
    }

    fn may_race(&self) -> bool {
        self.mode == WatchMode::Loop && self.replay.loaded.run.is_some()
    }

    fn menu(&self, context: &Context) -> Dialog<Self> {
        Dialog::with_dials("Watching", Self::menu_items, self, context)
            .with_shortcut_keeping_dialog(Intent::CopyCode, |watch, context| {
                watch.run(Control::CopyCode, context)
            })
    }

    fn menu_items(&self, context: &Context) -> Vec<Item<Self>> {
        let shows_figures = self.replay.loaded.shows_figures();
        let percent = 100 * self.replay.playback.now() / self.last_tick().max(1);
        let speed = compact(self.base_speed().ticks_per_second().round() as u64);
        let mut items = Vec::new();
        if self.may_race() {
            items.push(item("Race this run", Control::Play));
        }
        items.push(dial("Position", format!("{percent}%"), Control::Page));
        items.push(dial("Speed", format!("{speed}/s"), Control::Speed));
        items.push(dial("Zoom", self.replay.playback.scene.zoom_label(), Control::Zoom));
        if self.replay.other_player().is_some() {
            let name = self.replay.player.name(shows_figures);
            items.push(Item::dial("Player", name, |watch: &mut Self, _, context| {
                watch.run(Control::SwitchPlayer, context)
            }));
        }
        items.push(
            item("Skip to next catch", Control::SkipToCatch).showing_key(Intent::Skip, context),
        );
        if shows_figures {
            items.push(
                item("The solver's table", Control::Table).showing_key(Intent::Table, context),
            );
        }
        if self.mode == WatchMode::Loop && !self.may_race() {
            items.push(item("Play this level", Control::Play));
        }
        let is_own = self.replay.player == Player::Own;
        let copy = if is_own { "Copy run's code" } else { "Copy level's code" };
        items.push(item(copy, Control::CopyCode).showing_key(Intent::CopyCode, context));
        if self.playlist.count() > 1 {
            items.push(
                item("Next level", Control::NextLevel).showing_key(Intent::NextLevel, context),
            );
        }
        items.push(item("Leave", Control::Leave));
        items
    }
}

fn item(label: &str, control: Control) -> Item<Watch> {
    Item::new(label, move |watch: &mut Watch, context| watch.run(control, context))
}

/// Enter on a dial only closes the menu.
fn dial(label: &str, value: impl ToString, control: fn(i32) -> Control) -> Item<Watch> {
    Item::dial(
        label,
        value,
        move |watch: &mut Watch, step, context| {
            if step == 0 { Next::Stay } else { watch.run(control(step), context) }
        },
    )
}
