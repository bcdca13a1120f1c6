//! The whole game with no window: a stack of screens and their dialogs, with input going in and a
//! picture coming out. The window, the benchmarks and the tests all drive the game here.

mod events;
mod exit;
mod input_timing;
mod loading;
mod opening;
mod router;
mod stack;
mod unlocks;

use std::collections::VecDeque;

use crate::canvas::{Backdrop, Canvas, Palette, Rect};
use crate::host::{Job, Jobs, Task};
use crate::input::{Controls, Device, Event};
use crate::sound::Music;
use crate::store::drafts::OrphanedDraft;
use crate::store::{SaveNotice, SavedWindow, Settings};
use crate::ui::widgets::{Notices, key_bar, touch_bar};
use crate::ui::{Context, Destination, Input, Options, Output, Purpose, Viewport};
use crate::world::World;
use input_timing::InputTiming;
use opening::Fetched;
use stack::Layer;
use unlocks::Unlocks;

const TRANSITION_SECONDS: f64 = 0.16;
/// Even an idle game gets frames this often. Any longer wait was a stall, and counts for no more.
const LONGEST_FRAME: f64 = 0.25;

pub struct App {
    /// Empty once the game is over.
    stack: Vec<Layer>,
    context: Context,
    controls: Controls,
    timing: InputTiming,
    /// Events that wait, in order, for a job that the first of them may depend on.
    waiting_events: VecDeque<Event>,
    /// Something being fetched from outside the game, such as the clipboard or a dropped file.
    fetch: Job<Fetched>,
    /// What the files from a browser's chooser are for.
    chooser_purpose: Purpose,
    /// The device to go back to when a pad is pulled out.
    device_before_pad: Device,
    /// The dots that a fingertip needs.
    finger_size: i32,
    /// What the screens last drew, without the notices.
    picture: Canvas,
    canvas: Canvas,
    transition: Option<Transition>,
    notices: Notices,
    unlocks: Unlocks,
    music: Option<Music>,
}

/// The last screen's picture, dissolving into the next.
struct Transition {
    old_picture: Canvas,
    seconds_left: f64,
}

impl App {
    /// Opens `screens`, each above the one before. Over the title alone, drafts are offered back.
    pub fn new(jobs: Jobs, options: Options, screens: Vec<Destination>) -> Self {
        let mut context = Context::new(jobs, options);
        // The built-in levels and the art are read on first use, which should not be in a frame.
        context.jobs.start("Reading the built-in levels", |_| crate::campaign::all().len());
        Backdrop::of(World::default());
        let mut fetch = Job::default();
        if let [Destination::Title] = screens[..] {
            let find = |task: &Task| Fetched::Drafts(OrphanedDraft::find_all(task.host()));
            fetch = context.jobs.start("Looking for drafts", find);
        }
        let open = |screen| Layer::new(router::open(screen, &mut context));
        Self {
            stack: screens.into_iter().map(open).collect(),
            unlocks: Unlocks::new(&context.store.progress),
            context,
            controls: Controls::default(),
            timing: InputTiming::default(),
            waiting_events: VecDeque::new(),
            fetch,
            chooser_purpose: Purpose::Play,
            device_before_pad: Device::Keyboard,
            finger_size: 0,
            picture: Canvas::default(),
            canvas: Canvas::default(),
            transition: None,
            notices: Notices::default(),
            music: None,
        }
    }

    pub fn update(&mut self, seconds: f64) {
        let seconds = seconds.min(LONGEST_FRAME);
        self.timing.begin_frame(seconds, &mut self.context);
        self.finish_fetch();
        self.lay_out();
        if self.timing.take_lost_focus() {
            self.send(Input::FocusLost);
        }
        self.pass_input_time(seconds);
        if let Some(transition) = &mut self.transition {
            transition.seconds_left -= seconds;
            if transition.seconds_left <= 0.0 {
                self.transition = None;
            }
        }
        self.update_screen(seconds);
        self.handle_waiting_events();
        self.update_notices(seconds);
        let viewport = self.context.viewport;
        self.lay_out();
        if self.context.viewport != viewport {
            self.update_screen(0.0);
        }
        self.update_music();
    }

    /// Draws the top screen afresh, and says what cannot be read on it. Only tests ask.
    pub fn legibility_faults(&self) -> Vec<String> {
        let mut canvas = Canvas::new(self.picture.area());
        canvas.check_legibility();
        self.draw_top_screen(&mut canvas);
        self.notices.draw(&mut canvas, self.notice_area());
        canvas.legibility_faults()
    }

    pub fn draw(&mut self) -> &Canvas {
        let mut picture = std::mem::replace(&mut self.picture, Canvas::new(Rect::default()));
        self.draw_top_screen(&mut picture);
        self.picture = picture;
        self.canvas.clone_from(&self.picture);
        if let Some(Transition { old_picture, seconds_left }) = &self.transition {
            let sixteenths = 16.0 * seconds_left / TRANSITION_SECONDS;
            self.canvas.blend(old_picture, sixteenths as u8);
        }
        let area = self.notice_area();
        self.notices.draw(&mut self.canvas, area);
        &self.canvas
    }

    fn draw_top_screen(&self, canvas: &mut Canvas) {
        let Some(top) = self.stack.last().filter(|top| !top.screen.is_blank()) else { return };
        top.draw(canvas, &self.context);
        let key_hints = top.key_hints(&self.context);
        let viewport = self.context.viewport;
        if viewport.is_touched {
            touch_bar::draw(canvas, &key_hints, viewport, &self.controls);
        } else if !self.notices_take_the_bar() {
            key_bar::draw(canvas, &key_hints, &self.context);
        }
    }

    /// A passing notice is shown in place of the key bar, so that nothing moves. A finger's buttons
    /// must stay, and so must the keys under a warning that lasts.
    fn notices_take_the_bar(&self) -> bool {
        !self.context.viewport.is_touched && self.notices.are_passing()
    }

    fn notice_area(&self) -> Rect {
        let viewport = self.context.viewport;
        let bottom =
            if self.notices_take_the_bar() { viewport.screen.bottom() } else { viewport.bar().y };
        Rect {
            y: viewport.body.bottom(),
            height: bottom - viewport.body.bottom(),
            ..viewport.screen
        }
    }

    /// Gives the picture the size of `screen`, on which a fingertip needs `finger_size` dots.
    pub fn resize(&mut self, screen: Rect, finger_size: i32) {
        if self.picture.area() != screen {
            self.picture = Canvas::new(screen);
            self.transition = None;
        }
        self.finger_size = finger_size;
        self.lay_out();
    }

    /// The same for a device that may be turned in the hand. Everything then moves from under the
    /// player's fingers, so a turn ends any drag and pauses play.
    pub fn resize_or_turn(&mut self, screen: Rect, finger_size: i32) {
        let is_upright = |area: Rect| area.height > area.width;
        let is_turned = is_upright(screen) != is_upright(self.picture.area());
        self.resize(screen, finger_size);
        if is_turned {
            self.interrupt();
        }
    }

    /// Shows the controls of `device`, until another is pressed.
    pub fn expect(&mut self, device: Device) {
        self.context.device = device;
        if device != Device::Pad {
            self.device_before_pad = device;
        }
    }

    /// Follows the system's wish for reduced motion, unless the player has settings of their own.
    pub fn suggest_reduced_motion(&mut self) {
        let settings = &mut self.context.store.settings;
        if settings.was_absent() {
            settings.change_quietly(|settings| settings.reduced_motion = true);
        }
    }

    pub fn has_records(&self) -> bool {
        self.context.store.progress.has_records()
    }

    /// Saves whatever was waiting its turn, since the game may be ended without warning.
    pub fn hurry_saves(&mut self) {
        self.context.store.retry_now();
    }

    /// Whether something could not be saved, and so would be lost with the game.
    pub fn has_failed_to_save(&self) -> bool {
        self.context.store.failure().is_some()
    }

    /// Shows the screen that is dissolving in as it will be.
    pub fn end_transition(&mut self) {
        self.transition = None;
    }

    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.context.output)
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    pub fn window(&mut self) -> &mut SavedWindow {
        &mut self.context.store.window
    }

    /// The volumes of the music and of the effects, each from 0 to 1.
    pub fn volumes(&self) -> (f32, f32) {
        if self.context.is_muted { (0.0, 0.0) } else { self.settings().volumes() }
    }

    pub fn keeps_awake(&self) -> bool {
        self.stack.last().is_some_and(|top| !top.has_dialog() && top.screen.keeps_awake())
    }

    pub fn palette(&self) -> Palette {
        if self.settings().high_contrast { Palette::HighContrast } else { Palette::Normal }
    }

    pub fn music(&self) -> Option<Music> {
        self.music.map(|music| music.ahead(self.settings().sound_delay.seconds()))
    }

    pub fn is_full_screen(&self) -> bool {
        self.context.is_full_screen
    }

    pub fn is_focused(&self) -> bool {
        self.context.focused
    }

    pub fn is_moving(&self) -> bool {
        self.transition.is_some()
            || self.is_busy()
            || self.controls.is_repeating()
            || self.stack.last().is_some_and(|top| top.screen.is_moving(&self.context))
    }

    /// Whether some job is running, or has a result that the next update will take in.
    pub fn is_busy(&self) -> bool {
        self.timing.has_unseen_work(&self.context)
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }

    /// Whether only the first screen is open, with no question about unsaved work.
    pub fn is_at_first_screen(&self) -> bool {
        matches!(&self.stack[..], [only] if !only.screen.has_unsaved_work())
    }

    /// A first touch must not move things from under itself, so the layout waits for it to end.
    fn lay_out(&mut self) {
        self.context.is_finger_down = self.controls.is_pointing();
        let is_touched = if self.context.is_finger_down {
            self.context.viewport.is_touched
        } else {
            self.context.device == Device::Touch
        };
        let finger_size = if is_touched { Some(self.finger_size) } else { None };
        self.context.viewport = Viewport::new(self.picture.area(), finger_size);
        // The screen makes way for notices, so that they cover nothing.
        let mut height = self.notices.height(self.picture.area().width);
        if self.notices_take_the_bar() {
            height -= self.context.viewport.bar().height;
        }
        self.context.viewport.body.take_bottom(height.max(0));
    }

    fn update_notices(&mut self, seconds: f64) {
        self.notices.update(seconds);
        for notice in self.context.store.update(seconds, &self.context.jobs) {
            match notice {
                SaveNotice::Recovered(words) => self.notices.tell(words),
                SaveNotice::Failed(words) => self.notices.warn(words),
            }
        }
        for failure in self.context.jobs.take_failures() {
            self.notices.warn(failure.to_string());
        }
        for task in &mut self.context.background_tasks {
            if let Some(words) = task.take() {
                self.context.notices.push(words);
            }
        }
        self.context.background_tasks.retain(Job::is_running);
        if let Some(words) = self.unlocks.announcement(&self.context.store.progress) {
            self.context.notices.push(words);
        }
        for words in self.context.notices.drain(..) {
            self.notices.tell(words);
        }
        self.notices.set_lasting(self.stack.last().and_then(|top| top.screen.warning()));
    }

    /// A screen with no music of its own goes on with the tune from below, without its beat.
    fn update_music(&mut self) {
        let Some(top) = self.stack.last() else { return };
        if top.screen.is_blank() {
            return;
        }
        self.music = top.screen.music().or_else(|| {
            let below = self.stack.iter().rev().find_map(|layer| layer.screen.music())?;
            Some(below.track.into())
        });
    }

    fn start_transition(&mut self) {
        if !self.settings().reduced_motion {
            let old_picture = self.picture.clone();
            self.transition = Some(Transition { old_picture, seconds_left: TRANSITION_SECONDS });
        }
    }
}
