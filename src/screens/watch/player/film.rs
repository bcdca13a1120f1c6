//! A run as a picture: on the field as it is watched, or on a poster of the whole level.

use std::sync::Arc;

use super::Replay;
use crate::canvas::{Canvas, Ink, Mood, Rect};
use crate::catalog::LoadedLevel;
use crate::formats::counted;
use crate::level::{Egg, Speed, Tick};
use crate::round::{Command, Mistakes, Pace};
use crate::rules::Route;
use crate::scene::{Motion, Poster, Subject, Timeline, marks};
use crate::screens::watch::film::{Film, Shot, draw_caption, part_of};
use crate::ui::Viewport;
use crate::ui::widgets::words::{duration, grouped};

/// It leaves room for the labels of ticks and columns.
const POSTER: Rect = Rect::new(20, 16, 294, 146);

pub struct RunFilm {
    replay: Replay,
    shot: Shot,
    /// All of a poster that does not move.
    poster: Option<Canvas>,
    caption: Vec<String>,
}

impl RunFilm {
    /// With no speed it stands still.
    pub fn on_the_field(loaded: Arc<LoadedLevel>, shot: Shot, speed: Option<Speed>) -> Self {
        let (pace, motion) = match speed {
            Some(speed) => (Pace::Steady(speed), Motion::Gliding),
            None => (Pace::Turns, Motion::Stepping),
        };
        let mut replay = Replay::new(loaded, shot.world, pace, motion, Viewport::default());
        replay.shows_route = shot.shows_route;
        replay.shows_best = shot.shows_best;
        let last_tick = replay.playback.round.level().last_tick();
        let caption = (shot.ticks != (0..=last_tick)).then(|| part_of(&shot.ticks, last_tick));
        let key = shot.shows_best.then(|| "Yours is red, the best green".to_owned());
        let mut film =
            Self { replay, shot, poster: None, caption: caption.into_iter().chain(key).collect() };
        film.pose(None);
        film
    }

    pub fn on_a_poster(loaded: Arc<LoadedLevel>, shot: Shot, speed: Option<Speed>) -> Self {
        let mut film = Self::on_the_field(loaded, shot, speed);
        let level = film.replay.playback.round.level();
        let shot = &film.shot;
        let loaded = &film.replay.loaded;
        let routes = film.replay.routes();
        let mistakes = shot.shows_best.then(|| {
            Mistakes::find(&loaded.solved, film.replay.playback.round.run(), None, || false)
        });
        let poster = film.poster(&routes, mistakes.as_ref().map_or(&[], Mistakes::lost_eggs));
        let mut picture = Canvas::default();
        poster.draw(&mut picture, shot.world, Mood::default());
        poster.draw_labels(&mut picture, loaded.column_number(0));
        let is_thinned = poster.is_thinned();
        let eggs = level.eggs_landing(shot.ticks.clone()).len() as u64;
        film.caption.push(if is_thinned {
            format!("A sample of {} eggs", grouped(eggs))
        } else {
            counted(eggs, "egg")
        });
        if shot.shows_route && shot.ticks == (0..=level.last_tick()) {
            let run = film.replay.playback.round.run();
            let optimum = film.replay.loaded.solved.optimum();
            let [score, optimum] = [run.state().score(), optimum].map(|it| grouped(it.into()));
            film.caption.push(format!("Caught {score}, optimum {optimum}"));
        }
        Self { poster: Some(picture), ..film }
    }

    fn poster<'a>(&'a self, routes: &'a [(&'a Route, Ink)], lost: &'a [Egg]) -> Poster<'a> {
        Poster::new(
            Subject {
                level: self.replay.loaded.level(),
                ticks: self.shot.ticks.clone(),
                routes,
                lost,
            },
            POSTER,
        )
    }

    pub fn still_the_scenery(&mut self) {
        self.replay.playback.scene.has_still_scenery = true;
    }

    /// Says in the picture that it is faster than was asked for, and so would take `seconds`.
    pub fn mark_as_sped_up(&mut self, seconds: f64) {
        self.caption.insert(0, format!("Sped up from {}", duration(seconds)));
    }
}

impl Film for RunFilm {
    fn pose(&mut self, tick: Option<Tick>) {
        self.replay.playback.seek(tick.unwrap_or(*self.shot.ticks.start()));
        self.replay.playback.scene.zoom_out_to_eggs(&self.replay.playback.round);
    }

    fn pass(&mut self, seconds: f64) {
        self.replay.playback.pass(seconds);
        if self.is_over() && !self.replay.playback.round.is_over() {
            self.replay.playback.round.apply(Command::Pause);
        }
        if self.replay.playback.now() > *self.shot.ticks.end() {
            self.replay.playback.seek(*self.shot.ticks.end());
        }
    }

    fn is_over(&self) -> bool {
        self.replay.playback.now() >= *self.shot.ticks.end()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let level = self.replay.playback.round.level();
        let state = self.replay.playback.round.state();
        let scene = &self.replay.playback.scene;
        match &self.poster {
            None => {
                self.replay.draw(canvas, None);
                let round = &self.replay.playback.round;
                let first = self.replay.loaded.column_number(0);
                match scene.far_span {
                    Some(_) => {
                        marks::draw_extent(canvas, scene.area(round), scene.corners(), first)
                    }
                    None => marks::draw_axes(canvas, scene.camera_on(round), first),
                }
            }
            Some(poster) => {
                canvas.clone_from(poster);
                self.poster(&[], &[]).draw_basket(canvas, state.basket());
                Timeline::above_field(scene.layout, level.last_tick()).draw_named(
                    canvas,
                    &self.replay.title(),
                    state.now(),
                );
            }
        }
        if !self.caption.is_empty() {
            draw_caption(canvas, &self.caption.join(". "));
        }
    }
}
