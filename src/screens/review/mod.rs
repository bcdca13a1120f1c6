//! A finished run, lapse by lapse: the player's basket beside a ghost on the better route.

mod view;

use super::scene::{Motion, Playback, Scene, Timeline};
use super::screen::{
    Button, Context, Device, FinishedRun, Input, Intent, Next, Reply, Screen, Tip,
};
use crate::canvas::Canvas;
use crate::catalog::Identity;
use crate::level::Tick;
use crate::round::{BetterRoute, Metronome, Pace, without_stall};
use crate::solver::Lapse;
use crate::sound::{Cue, Music, Track};

/// The replay rests this long at the decision and at its end.
const REST_SECONDS: f64 = 1.4;
const REPLAY_SPEED: f64 = 4.0;
const STEPS_IN_A_FAR_VIEW: Tick = 40;
const LONGEST_REPLAY_SECONDS: f64 = 5.0;

pub struct Review {
    finished: FinishedRun,
    /// The lapse on show, by its place among those to show, and its story. A perfect run has none.
    focus: Option<(usize, BetterRoute)>,
    playback: Playback,
    playing: bool,
    rest: f64,
    metronome: Metronome,
}

impl Review {
    pub fn new(finished: FinishedRun, context: &Context) -> Self {
        let FinishedRun { loaded, run, world, .. } = &finished;
        let playback = Playback::new(&loaded.solved, run, Pace::Turns, *world, Motion::Reduced);
        let playing = !context.settings().reduced_motion;
        let mut review = Self {
            finished,
            focus: None,
            playback,
            playing,
            rest: REST_SECONDS,
            metronome: Metronome::default(),
        };
        review.select(0);
        review
    }

    fn tick(&self) -> Tick {
        self.playback.now()
    }

    fn lapse(&self) -> Option<Lapse> {
        self.focus.as_ref().map(|&(index, _)| self.finished.lapses.to_show()[index])
    }

    /// The first and last tick of the replay.
    fn span(&self) -> (Tick, Tick) {
        let end = self.finished.run.state().now();
        self.focus
            .as_ref()
            .map_or((0, end), |(_, better)| (better.first_tick(), better.last_tick().min(end)))
    }

    fn select(&mut self, index: usize) {
        let FinishedRun { loaded, run, lapses, world, .. } = &self.finished;
        let (better, world) =
            (|&lapse| (index, BetterRoute::new(&loaded.solved, run, lapse)), *world);
        self.focus = lapses.to_show().get(index).map(better);
        self.seek(self.span().0);
        self.playback.scene = Scene::new(&self.playback.round, world, Motion::Reduced);
        // On a sparse level, the first egg that was at stake is far outside a near view.
        if let Some(&egg) = self.focus.as_ref().and_then(|(_, better)| better.missed.first())
            && self.playback.scene.is_worth_zooming(self.playback.round.level())
        {
            self.playback.scene.zoom_out_to(egg, &self.playback.round);
        }
        self.seek(self.span().0);
        self.rest = REST_SECONDS;
    }

    fn select_next(&mut self, direction: i64, context: &mut Context) {
        let index =
            self.focus.as_ref().and_then(|(index, _)| index.checked_add_signed(direction as isize));
        match index.filter(|&index| index < self.finished.lapses.to_show().len()) {
            Some(index) => {
                self.select(index);
                context.cue(Cue::Select);
            }
            None => context.cue(Cue::Denied),
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.playback.seek(tick);
        self.playback.round.take_events();
        // On a scrolling field the ghost is the one to follow: it is where the eggs are.
        if let Some((_, better)) = self.focus.as_ref().filter(|(_, better)| better.covers(tick)) {
            self.playback.scene.camera =
                self.playback.scene.camera.keeping(better.route.spot_at(tick), 2, 0);
        }
    }
}

impl Screen for Review {
    fn listens_for(&self) -> Vec<Intent> {
        [
            &[Intent::Back, Intent::Confirm, Intent::PlayOrPause][..],
            &Intent::ARROWS,
            &Intent::PAGING,
            &Intent::ZOOM,
        ]
        .concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(direction) = input.zoom() {
            self.playback.scene.zoom(direction, &self.playback.round);
        }
        match (input.intent(), input.direction(), self.lapse()) {
            (Some(Intent::Back), ..) => return Next::BACK,
            (Some(Intent::Confirm), _, Some(lapse)) if self.finished.may_play_on => {
                return Next::Pop(Some(Reply::PlayOnBefore(lapse.first)));
            }
            (Some(Intent::PlayOrPause), ..) => (self.playing, self.rest) = (!self.playing, 0.0),
            (_, Some((0, up)), _) => {
                self.playing = false;
                let stride = self
                    .playback
                    .scene
                    .far_span
                    .map_or(1, |span| span.div_ceil(STEPS_IN_A_FAR_VIEW));
                self.seek(self.tick().saturating_add_signed(up * stride as i64));
            }
            (_, Some((right, _)), _) => self.select_next(right, context),
            _ => {}
        }
        if let Input::Click(Button::Main, point) = input
            && let Some(tick) =
                Timeline::of_length(self.finished.run.state().now()).tick_under(point)
        {
            let lapses = self.finished.lapses.to_show().iter().enumerate();
            match lapses.min_by_key(|(_, lapse)| lapse.first.abs_diff(tick)) {
                Some((index, _)) => self.select(index),
                None => self.seek(tick),
            }
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, _context: &mut Context) -> Next {
        self.rest -= without_stall(seconds);
        if !self.playing || self.rest > 0.0 {
            return Next::Stay;
        }
        let (first, last) = self.span();
        if self.tick() >= last {
            self.seek(first);
            self.rest = REST_SECONDS;
            return Next::Stay;
        }
        let speed = match self.focus {
            Some(_) => REPLAY_SPEED.max((last - first) as f64 / LONGEST_REPLAY_SECONDS),
            None => self.playback.round.level().about.speed.ticks_per_second(),
        };
        let ticks = self.metronome.advance(seconds, speed);
        self.seek(last.min(self.tick() + ticks));
        if self.tick() == last {
            self.rest = REST_SECONDS;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        self.draw_view(canvas);
    }

    fn tips(&self, context: &Context) -> Vec<Tip> {
        let mut tips = Vec::new();
        tips.extend(self.focus.is_some().then(|| Tip::sideways("lapse")));
        tips.extend([
            Tip::upright("step"),
            Tip::new(Intent::PlayOrPause, if self.playing { "pause" } else { "replay" }),
        ]);
        tips.extend(
            (self.focus.is_some() && self.finished.may_play_on)
                .then(|| Tip::new(Intent::Confirm, "try from here")),
        );
        // The key bar has no room for this, but a finger has no other way to it.
        tips.extend((context.device == Device::Touch).then(|| Tip::several(Intent::ZOOM, "zoom")));
        tips.push(Tip::new(Intent::Back, "back"));
        tips
    }

    fn shows_solution_of(&self) -> Option<&Identity> {
        self.finished.is_whole.then_some(&self.finished.loaded.identity)
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.playing && context.focused
    }
}
