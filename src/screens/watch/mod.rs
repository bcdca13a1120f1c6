//! Watching the solver play: attract mode, `eggfall watch`, and a level's solution.

mod controls;
mod show;

use std::sync::Arc;

pub use show::Show;

use super::frame::{Destination, Input, Next, Programme, Purpose, Screen, Shell, Tip};
use super::scene::track_of;
use super::widgets::words::compact;
use super::widgets::{Dialog, RELOADED, draw_reload_error};
use crate::canvas::Canvas;
use crate::level::{Speed, Tick};
use crate::play::{Metronome, Playlist, Reloader, Stage};
use crate::sound::Track;
use controls::Command;

/// Time hurries while the next catch is further off than this.
const UNHURRIED_TICKS: Tick = 14;
/// Ticks a second for each tick of the gap that is left. The gap closes by ratio, so billions of
/// ticks take only a few seconds more than hundreds.
const HURRY: f64 = 5.0;
const SECONDS_AFTER_A_LEVEL: f64 = 2.0;
const SECONDS_BEFORE_EXIT: f64 = 0.8;
/// At high speed there is a catch in every frame, and a sound for each would be a buzz.
const SECONDS_BETWEEN_CUES: f64 = 0.07;

pub struct Watch {
    show: Show,
    playlist: Playlist,
    programme: Programme,
    /// Ticks a second, if the viewer has chosen. Otherwise the level's own, with hurrying.
    speed: Option<f64>,
    paused: bool,
    metronome: Metronome,
    /// The seconds since the run reached its end and was reported.
    since_end: Option<f64>,
    since_cue: f64,
    menu: Option<Dialog<Command>>,
    reloader: Reloader,
}

impl Watch {
    pub fn new(stage: Arc<Stage>, playlist: Playlist, programme: Programme, shell: &Shell) -> Self {
        let speed = shell.options.speed.map(Speed::ticks_per_second);
        let mut show = Show::new(Arc::clone(&stage), playlist.current().world);
        show.suit_view_to(speed.unwrap_or(0.0));
        Self {
            reloader: Reloader::of(&stage),
            show,
            playlist,
            programme,
            speed,
            paused: false,
            metronome: Metronome::default(),
            since_end: None,
            since_cue: SECONDS_BETWEEN_CUES,
            menu: None,
        }
    }

    fn base_speed(&self) -> f64 {
        self.speed.unwrap_or(self.show.stage.level.about.speed.ticks_per_second())
    }

    fn current_speed(&self) -> f64 {
        let state = self.show.state();
        let next = self.show.run().next_catch(state).unwrap_or(self.show.stage.level.last_tick());
        let gap = (next - state.now()).saturating_sub(UNHURRIED_TICKS);
        self.speed.unwrap_or(self.base_speed().max(HURRY * gap as f64))
    }

    fn play(&mut self, seconds: f64, shell: &mut Shell) {
        let ticks = self.metronome.advance(seconds, self.current_speed());
        self.since_cue += seconds;
        let cue = self.show.play_to(self.show.state().now() + ticks);
        if let Some(cue) = cue.filter(|_| self.since_cue >= SECONDS_BETWEEN_CUES) {
            self.since_cue = 0.0;
            shell.cue(cue);
        }
    }

    /// Reports the level once, rests a moment, and goes on as the programme says.
    fn rest_at_end(&mut self, seconds: f64, shell: &mut Shell) -> Next {
        let since_end = self.since_end.get_or_insert_with(|| {
            if matches!(self.programme, Programme::Loop | Programme::Once) {
                shell.print_result(&self.show.stage, self.show.state().score());
            }
            0.0
        });
        *since_end += seconds;
        match self.programme {
            Programme::Solution => self.paused = true,
            Programme::Once if *since_end >= SECONDS_BEFORE_EXIT => return self.next_level(),
            _ if *since_end >= SECONDS_AFTER_A_LEVEL => return self.next_level(),
            _ => {}
        }
        Next::Stay
    }

    fn next_level(&mut self) -> Next {
        match self.programme.after(&self.playlist) {
            None => Next::Quit,
            Some(_) if self.playlist.count() == 1 => {
                self.seek(0);
                Next::Stay
            }
            Some(playlist) => {
                Next::Replace(Destination::load(playlist, Purpose::Watch(self.programme)))
            }
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.show.seek(tick);
        self.since_end = self.since_end.filter(|_| self.show.is_over()).map(|_| 0.0);
    }

    fn pace(&self) -> String {
        match self.base_speed() {
            _ if self.paused => "paused".into(),
            speed if self.current_speed() > speed => "▶▶".into(),
            speed if speed < 10.0 => format!("{}/s", (speed * 10.0).round() / 10.0),
            speed => format!("{}/s", compact(speed.round() as u64)),
        }
    }
}

impl Screen for Watch {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        match (self.programme, input) {
            (Programme::Attract, Input::Press(_) | Input::Click(..)) => Next::BACK,
            (Programme::Attract, _) => Next::Stay,
            _ => self.interpret(input, shell),
        }
    }

    fn update(&mut self, seconds: f64, shell: &mut Shell) -> Next {
        if let Some(stage) = self.reloader.update(seconds) {
            shell.notify(RELOADED);
            let fresh = Self::new(Arc::new(stage), self.playlist.clone(), self.programme, shell);
            *self = Self { speed: self.speed, paused: self.paused, ..fresh };
        }
        self.show.update(seconds);
        if self.paused || self.menu.is_some() {
            return Next::Stay;
        }
        self.play(seconds, shell);
        if self.show.is_over() { self.rest_at_end(seconds, shell) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let pace = (self.programme != Programme::Attract).then(|| self.pace());
        self.show.draw(canvas, shell.settings().reduced_motion, pace.as_deref());
        if let Some(dialog) = &self.menu {
            dialog.draw(canvas);
        }
        draw_reload_error(canvas, &self.reloader);
    }

    fn tips(&self, shell: &Shell) -> Vec<Tip> {
        self.key_tips(shell)
    }

    fn track(&self) -> Option<Track> {
        Some(track_of(self.show.scene.world))
    }

    fn is_moving(&self, _shell: &Shell) -> bool {
        self.show.scene.is_moving() || !(self.paused || self.menu.is_some())
    }

    fn is_busy(&self) -> bool {
        self.reloader.is_busy()
    }
}
