//! Watching a recorded run: the solver's, or one that came with the level.

mod controls;
mod film;
mod replay;

use std::sync::Arc;

pub use film::RunFilm;

use crate::canvas::Canvas;
use crate::catalog::{LoadedLevel, Playlist, Reloader};
use crate::host::Job;
use crate::level::{Speed, Tick};
use crate::round::{Command, Mistakes, Pace, speed_to_watch};
use crate::scene::{Layout, Motion, Playback};
use crate::sound::Music;
use crate::ui::widgets::RELOADED;
use crate::ui::widgets::words::compact;
use crate::ui::{
    Context, Destination, Input, Intent, KeyHint, Next, Purpose, ReviewedRun, Screen, WatchMode,
};
use replay::{Player, Replay};

const SECONDS_AFTER_A_LEVEL: f64 = 2.0;
const SECONDS_BEFORE_EXIT: f64 = 0.8;

pub struct Watch {
    replay: Replay,
    playlist: Playlist,
    mode: WatchMode,
    /// The speed that the viewer has chosen. With none, empty stretches are fast-forwarded.
    speed: Option<Speed>,
    paused: bool,
    /// The seconds since the run reached its end and was reported.
    since_end: Option<f64>,
    review: Job<Arc<Mistakes>>,
    reloader: Reloader,
}

impl Watch {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        mode: WatchMode,
        context: &Context,
    ) -> Self {
        let mut watch = Self::at_speed(loaded, playlist, mode, context.options.speed, context);
        if mode == WatchMode::Solution && watch.replay.player == Player::Own {
            watch.replay.switch_player();
        }
        watch
    }

    fn at_speed(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        mode: WatchMode,
        speed: Option<Speed>,
        context: &Context,
    ) -> Self {
        let pace = speed.map_or(Pace::Hurried(speed_to_watch(&loaded.solved)), Pace::Steady);
        let world = playlist.world_for(loaded.level());
        let motion = Motion::chosen(context.settings(), pace);
        Self {
            reloader: Reloader::of(&loaded),
            replay: Replay::new(loaded, world, pace, motion, context.viewport),
            playlist,
            mode,
            speed,
            paused: false,
            since_end: None,
            review: Job::default(),
        }
    }

    fn base_speed(&self) -> Speed {
        self.speed.unwrap_or(speed_to_watch(self.replay.playback.round.solved()))
    }

    /// Plays on for `seconds`, unless the viewer has stopped time.
    fn pass(&mut self, seconds: f64, context: &mut Context) {
        let Playback { round, scene } = &mut self.replay.playback;
        round.apply(if self.paused || context.has_dialog {
            Command::Pause
        } else {
            Command::Resume
        });
        let motion = Motion::chosen(context.settings(), round.pace());
        scene.fit(Layout::with_figures(context.viewport), round);
        scene.motion = if self.paused { motion.in_steps() } else { motion };
        context.output.cues.extend(self.replay.playback.pass(seconds));
    }

    /// Reports the level once, rests a moment, and goes on as the mode says.
    fn rest_at_end(&mut self, seconds: f64, context: &mut Context) -> Next {
        if self.since_end.is_none() && self.mode != WatchMode::Solution {
            context.print_result(&self.replay.loaded, self.replay.playback.round.state());
        }
        let since_end = self.since_end.unwrap_or(0.0) + seconds;
        self.since_end = Some(since_end);
        let is_own = self.replay.player == Player::Own;
        match self.mode {
            WatchMode::Loop
                if is_own && !self.playlist.may_go_on() && since_end >= SECONDS_BEFORE_EXIT =>
            {
                if !self.replay.loaded.level().is_duel() {
                    self.start_review(context);
                }
                self.paused = true;
            }
            WatchMode::Solution => self.paused = true,
            WatchMode::Once if since_end >= SECONDS_BEFORE_EXIT => return self.next_level(),
            _ if since_end >= SECONDS_AFTER_A_LEVEL => return self.next_level(),
            _ => {}
        }
        Next::Stay
    }

    fn start_review(&mut self, context: &Context) {
        let round = &self.replay.playback.round;
        let solved = Arc::clone(round.solved());
        let run = Arc::clone(round.run());
        self.review = context.jobs.start("Reviewing", move |task| {
            Arc::new(Mistakes::find(&solved, &run, None, || task.is_cancelled()))
        });
    }

    fn open_review(&self, mistakes: Arc<Mistakes>) -> Next {
        let playback = &self.replay.playback;
        Next::Push(Destination::Mistakes(ReviewedRun {
            is_own: false,
            loaded: Arc::clone(&self.replay.loaded),
            run: Arc::clone(playback.round.run()),
            mistakes,
            world: playback.scene.world,
        }))
    }

    fn next_level(&mut self) -> Next {
        match self.mode.after(&self.playlist) {
            None => Next::Quit,
            Some(_) if !self.playlist.may_go_on() => {
                self.seek(0);
                Next::Stay
            }
            Some(playlist) => Next::Replace(Destination::Load(playlist, Purpose::Watch(self.mode))),
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.review = Job::default();
        self.replay.playback.seek(tick);
        // A seek that stays at the end must not report the level a second time.
        let was_reported = self.since_end.is_some() && self.replay.playback.round.is_over();
        self.since_end = if was_reported { Some(0.0) } else { None };
    }

    fn speed_label(&self) -> String {
        match self.base_speed().ticks_per_second() {
            _ if self.paused => "paused".into(),
            speed if self.replay.playback.round.speed() > 2.0 * speed => "▶▶".into(),
            speed if speed < 10.0 => format!("{}/s", (speed * 10.0).round() / 10.0),
            speed => format!("{}/s", compact(speed.round() as u64)),
        }
    }
}

impl Screen for Watch {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap().intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = self.handle_input(input, context);
        self.pass(0.0, context);
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            context.notify(RELOADED);
            let fresh =
                Self::at_speed(loaded, self.playlist.clone(), self.mode, self.speed, context);
            let fresh = Self { paused: self.paused, ..fresh };
            context.jobs.discard(std::mem::replace(self, fresh));
        }
        self.pass(seconds, context);
        if let Some(mistakes) = self.review.take().filter(|it| !it.in_time().is_empty()) {
            return self.open_review(mistakes);
        }
        let round = &self.replay.playback.round;
        if round.is_over() && !round.is_paused() {
            self.rest_at_end(seconds, context)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        self.replay.draw(canvas, Some(&self.speed_label()));
    }

    fn keeps_awake(&self) -> bool {
        !self.paused
    }

    fn follows_finger(&self) -> bool {
        true
    }

    fn warning(&self) -> Option<String> {
        self.reloader.warning()
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        self.keymap().key_hints()
    }

    fn music(&self) -> Option<Music> {
        Some(self.replay.playback.music())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.replay.playback.scene.is_moving() || !self.replay.playback.round.is_paused()
    }
}
