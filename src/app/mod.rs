//! Runs a stack of screens. The window, the benchmarks and the tests all drive the game here.

mod bad_link;
mod bonus_level_news;
mod events;
mod loading;
mod opening;
mod router;
mod unsaved;

use std::collections::VecDeque;

use crate::canvas::{Backdrop, Canvas, Palette, Rect};
use crate::host::{Job, Jobs, Task};
use crate::input::{Controls, Device, Event};
use crate::owner::help;
use crate::sound::Music;
use crate::store::drafts::OrphanedDraft;
use crate::store::{Overwrite, SaveNotice, SavedWindow, Settings};
use crate::ui::widgets::{Notices, key_bar, touch_bar};
use crate::ui::{
    Context, Destination, HelpWarning, Input, Next, Options, Output, Purpose, Question, Screen,
    Viewport,
};
use crate::world::World;
use bonus_level_news::BonusLevelNews;
use opening::Fetched;
use unsaved::Unsaved;

const TRANSITION_SECONDS: f64 = 0.16;
/// Even an idle game gets frames this often. Any longer wait was a stall, and counts for no more.
const LONGEST_FRAME: f64 = 0.25;
/// The game that has just lost the focus is saving at that moment, so the store is read twice.
const SECONDS_TO_SECOND_READING: f64 = 0.5;

pub struct App {
    /// Empty once the game is over.
    stack: Vec<Box<dyn Screen>>,
    context: Context,
    controls: Controls,
    /// Events that wait, in order, for a job that the first of them may depend on.
    waiting: VecDeque<Event>,
    fetch: Job<Fetched>,
    /// What the files from a browser's chooser are for.
    choosing_for: Purpose,
    /// The device to go back to when a pad is pulled out.
    device_before_pad: Device,
    /// The dots that a finger needs.
    finger: i32,
    /// What the screens last drew, without the notices.
    picture: Canvas,
    canvas: Canvas,
    /// The picture that is dissolving, and the seconds that it has left.
    transition: Option<(Canvas, f64)>,
    notices: Notices,
    bonus_level_news: BonusLevelNews,
    music: Option<Music>,
    /// Focus as screens last heard of it. One lost and regained within a frame never reaches them.
    seemed_focused: bool,
    /// The jobs that had finished when the last update began, and so have been heard of.
    jobs_heard_of: u64,
    /// Screens see the end of a save one update after the store does.
    was_saving: bool,
    /// Whether a press has come since the last update, whose seconds then passed before it.
    is_just_pressed: bool,
    /// Whether input waits for what other games have saved.
    awaits_store: bool,
    second_reading_in: Option<f64>,
    /// Whether somebody is there to answer a question.
    is_attended: bool,
}

impl App {
    /// Opens `screens`, each above the one before. Over the title alone, drafts are offered back.
    pub fn new(jobs: Jobs, options: Options, screens: Vec<Destination>) -> Self {
        let mut context = Context::new(jobs, options);
        // Now, so that the first screen to need them does not wait.
        context.jobs.start("Reading the built-in levels", |_| crate::campaign::chapters().len());
        // The art is read and painted on first use, which should not be in a frame.
        Backdrop::of(World::default());
        let fetch = match screens[..] {
            [Destination::Title] => {
                let look = |task: &Task| Fetched::Drafts(OrphanedDraft::find_all(task.host()));
                context.jobs.start("Looking for drafts", look)
            }
            _ => Job::default(),
        };
        Self {
            is_attended: !screens.iter().any(Destination::is_unattended),
            stack: screens.into_iter().map(|screen| router::open(screen, &mut context)).collect(),
            bonus_level_news: BonusLevelNews::new(&context.store.progress),
            context,
            controls: Controls::default(),
            waiting: VecDeque::new(),
            fetch,
            choosing_for: Purpose::Play,
            device_before_pad: Device::Keyboard,
            finger: 0,
            picture: Canvas::default(),
            canvas: Canvas::default(),
            transition: None,
            notices: Notices::default(),
            music: None,
            seemed_focused: true,
            jobs_heard_of: 0,
            was_saving: false,
            is_just_pressed: false,
            awaits_store: false,
            second_reading_in: None,
        }
    }

    pub fn update(&mut self, seconds: f64) {
        let seconds = seconds.min(LONGEST_FRAME);
        self.jobs_heard_of = self.context.jobs.finished();
        self.was_saving = self.context.store.is_saving();
        self.finish_fetch();
        self.lay_out();
        if std::mem::replace(&mut self.seemed_focused, self.context.focused)
            && !self.context.focused
        {
            self.send(Input::FocusLost);
        }
        self.time_the_hand(seconds);
        self.transition.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        // Before the screen's update, which then takes in what was read before any input comes.
        self.awaits_store &= self.context.store.is_reading();
        if let Some(screen) = self.stack.last_mut() {
            let next = screen.update(seconds, &mut self.context);
            self.go(next);
        }
        self.handle_waiting();
        self.note_solution_shown(seconds);
        self.time_second_reading(seconds);
        self.pass_on_news(seconds);
        if let Some(top) = self.stack.last().filter(|top| !top.is_blank()) {
            let below = || self.stack.iter().rev().find_map(|screen| screen.music());
            self.music = top.music().or_else(|| below().map(|music| music.track.into()));
        }
    }

    pub fn draw(&mut self) -> &Canvas {
        if let Some(screen) = self.stack.last().filter(|screen| !screen.is_blank()) {
            screen.draw(&mut self.picture, &self.context);
            let (key_hints, viewport) = (screen.key_hints(&self.context), self.context.viewport);
            match viewport.is_touched {
                true => touch_bar::draw(&mut self.picture, &key_hints, viewport, &self.controls),
                false => key_bar::draw(&mut self.picture, &key_hints, &self.context),
            }
        }
        self.canvas.clone_from(&self.picture);
        if let Some((old, left)) = &self.transition {
            self.canvas.blend(old, (16.0 * left / TRANSITION_SECONDS) as u8);
        }
        self.notices.draw(&mut self.canvas);
        &self.canvas
    }

    /// Gives the picture the size of `screen`, on which a finger needs this many dots.
    pub fn resize(&mut self, screen: Rect, finger: i32) {
        if self.picture.area() != screen {
            (self.picture, self.transition) = (Canvas::new(screen), None);
        }
        self.finger = finger;
        self.lay_out();
    }

    /// Shows the controls of `device`, until another is pressed.
    pub fn expect(&mut self, device: Device) {
        self.context.device = device;
        if device != Device::Pad {
            self.device_before_pad = device;
        }
    }

    /// The system asks for it. That is followed until the player has settings of their own.
    pub fn suggest_reduced_motion(&mut self) {
        let settings = &mut self.context.store.settings;
        if settings.was_absent() {
            let quietly = Overwrite { subject: 0, matters: false };
            settings.overwrite(quietly, |settings| settings.reduced_motion = true);
        }
    }

    pub fn has_records(&self) -> bool {
        self.context.store.progress.has_records()
    }

    /// Saves whatever was waiting its turn, as the game may be ended without a word.
    pub fn hurry_saves(&mut self) {
        self.context.store.retry_now();
    }

    /// Whether something could not be saved, and so would be lost with the game.
    pub fn has_failed_to_save(&self) -> bool {
        self.context.store.unsaved().is_some()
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

    /// The music's and the effects', each from 0 to 1.
    pub fn volumes(&self) -> (f32, f32) {
        if self.context.is_muted { (0.0, 0.0) } else { self.settings().volumes() }
    }

    pub fn keeps_awake(&self) -> bool {
        self.stack.last().is_some_and(|screen| screen.keeps_awake())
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
            || self.stack.last().is_some_and(|screen| screen.is_moving(&self.context))
    }

    /// Whether some job is running, or has a result that the next update will take in.
    pub fn is_busy(&self) -> bool {
        self.context.jobs.started() > self.jobs_heard_of || self.awaits_store || self.was_saving
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }

    /// A first touch must not move things from under itself, so the layout waits for it to end.
    fn lay_out(&mut self) {
        let is_touched = match self.controls.is_pointing() {
            true => self.context.viewport.is_touched,
            false => self.context.device == Device::Touch,
        };
        self.context.viewport =
            Viewport::new(self.picture.area(), is_touched.then_some(self.finger));
    }

    /// Here, so that no screen that shows a solution can forget to.
    fn note_solution_shown(&mut self, seconds: f64) {
        let Some(top) = self.stack.last() else { return };
        let Some(level) = top.shows_solution_of() else { return };
        let today = self.context.today();
        match help::unmarked(&self.context.store, level, today) {
            // To go back would close the screen, and its work with it.
            Some(_) if self.is_attended && !top.has_unsaved_work() => {
                let warning = HelpWarning::Over(level.clone()).screen(&self.context);
                return self.go(Next::Push(Destination::Built(warning)));
            }
            Some(marked) => self.context.notify(format!("{marked} now counts as assisted.")),
            None => {}
        }
        help::note_solution_shown(&mut self.context.store, level, today);
        self.context.store.watch_for_runs(seconds);
    }

    fn read_store_again(&mut self) {
        self.context.store.read_again();
        (self.awaits_store, self.second_reading_in) = (true, Some(SECONDS_TO_SECOND_READING));
    }

    fn time_second_reading(&mut self, seconds: f64) {
        self.second_reading_in = self.second_reading_in.map(|left| left - seconds);
        if self.second_reading_in.take_if(|left| *left <= 0.0).is_some() {
            self.context.store.read_again();
        }
    }

    fn pass_on_news(&mut self, seconds: f64) {
        self.notices.update(seconds);
        for news in self.context.store.update(seconds, &self.context.jobs) {
            match news {
                SaveNotice::Relief(words) => self.notices.tell(words),
                SaveNotice::Trouble(words) => self.notices.warn(words),
            }
        }
        for failure in self.context.jobs.take_failures() {
            self.notices.warn(failure.to_string());
        }
        self.context.errands.retain_mut(|errand| {
            self.context.notices.extend(errand.take());
            errand.is_running()
        });
        self.context.notices.extend(self.bonus_level_news.news(&self.context.store.progress));
        self.context.notices.drain(..).for_each(|notice| self.notices.tell(notice));
    }

    fn send(&mut self, input: Input) {
        if let Some(screen) = self.stack.last_mut() {
            let next = screen.handle(input, &mut self.context);
            self.go(next);
        }
    }

    fn go(&mut self, next: Next) {
        let below_top = self.stack.len().saturating_sub(1);
        match next {
            Next::Stay => return,
            Next::Dissolve => return self.dissolve(),
            Next::Push(destination) => self.open(destination),
            Next::Replace(destination) => {
                self.keep_screens(below_top);
                self.open(destination);
            }
            Next::Pop(reply) => {
                self.keep_screens(below_top);
                match self.stack.last_mut() {
                    Some(screen) => {
                        let next = screen.resume(reply, &mut self.context);
                        self.go(next);
                    }
                    None => self.close(),
                }
            }
            Next::BackTwice => {
                self.keep_screens(below_top);
                return self.go(Next::BACK);
            }
            Next::BringIn(file) => {
                self.go(Next::BACK);
                return self.open_files(vec![file], Purpose::Play);
            }
            Next::OpenPasted => return self.ask_for_clipboard(),
            Next::ChooseFiles(purpose) => {
                self.choosing_for = purpose;
                return self.context.host().file_exchange().into_iter().for_each(|it| it.choose());
            }
            Next::Quit => {
                self.keep_screens(below_top);
                self.close();
            }
            Next::QuitAnyway => {
                self.context.output.errors.extend(self.context.store.unsaved().map(String::from));
                self.keep_screens(0);
            }
        }
        self.controls.change_screen();
        self.context.input_guard.note_new_view();
        self.dissolve();
    }

    fn dissolve(&mut self) {
        if !self.settings().reduced_motion {
            self.transition = Some((self.picture.clone(), TRANSITION_SECONDS));
        }
    }

    fn open(&mut self, destination: Destination) {
        self.is_attended &= !destination.is_unattended();
        self.stack.push(router::open(destination, &mut self.context));
    }

    fn keep_screens(&mut self, count: usize) {
        let mut closing = self.stack.split_off(count);
        closing.iter_mut().for_each(|screen| screen.close(&mut self.context));
        self.context.jobs.discard(closing);
    }

    /// Ends the game, once no screen has work to ask about and everything is saved.
    fn close(&mut self) {
        let asking = self.stack.iter().rposition(|screen| screen.has_unsaved_work());
        self.keep_screens(asking.map_or(0, |index| index + 1));
        match asking {
            Some(_) => self.send(Input::CloseRequested),
            None => {
                self.context.store.retry_now();
                self.stack.push(Unsaved::default().screen(&self.context));
            }
        }
    }
}
