//! A few seconds of a finished run, replayed in a loop. A mistake is shown beside its better route.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::canvas::{Canvas, Ink};
use crate::level::{Egg, Tick};
use crate::round::{BetterRoute, GoodTrade, Metronome, Pace, Run, SolvedLevel, without_stall};
use crate::scene::{Camera, Layout, Motion, Playback, Scene, field, mistake_ink};
use crate::solver::Mistake;
use crate::world::World;

/// The replay rests this long at its start and at its end.
const REST_SECONDS: f64 = 1.2;
const TICKS_A_SECOND: f64 = 4.0;
const LONGEST_SECONDS: f64 = 5.0;
const STEPS_IN_A_FAR_VIEW: Tick = 40;
/// A replay of no mistake shows this many ticks before what it is about.
const LEAD_IN: Tick = 8;
const TICKS_OF_A_FINISH: Tick = 20;

pub enum Subject {
    Mistake(Mistake, BetterRoute),
    /// With the egg that was let go.
    Trade(Egg),
    Finish,
}

pub struct Moment {
    pub subject: Subject,
    pub playback: Playback,
    pub is_playing: bool,
    ticks: RangeInclusive<Tick>,
    seconds_of_rest: f64,
    metronome: Metronome,
}

/// A run, and the scene to replay it in.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub solved: &'a Arc<SolvedLevel>,
    pub run: &'a Arc<Run>,
    pub world: World,
    pub layout: Layout,
    pub has_reduced_motion: bool,
}

impl Moment {
    pub fn of_mistake(setting: Setting<'_>, mistake: Mistake) -> Self {
        let better = BetterRoute::new(setting.solved, setting.run, mistake);
        let ticks = better.first_tick()..=better.last_tick().min(setting.run.state().now());
        Self::new(setting, Subject::Mistake(mistake, better), ticks)
    }

    pub fn of_trade(setting: Setting<'_>, trade: GoodTrade) -> Self {
        let first = trade.from.max(trade.bait.tick().saturating_sub(LEAD_IN));
        Self::new(setting, Subject::Trade(trade.bait), first..=trade.until)
    }

    pub fn of_finish(setting: Setting<'_>) -> Self {
        let end = setting.run.state().now();
        let last = setting.run.last_catch_by(end).unwrap_or(end);
        Self::new(setting, Subject::Finish, last.saturating_sub(TICKS_OF_A_FINISH)..=last)
    }

    fn new(setting: Setting<'_>, subject: Subject, ticks: RangeInclusive<Tick>) -> Self {
        let Setting { solved, run, world, layout, has_reduced_motion } = setting;
        let mut moment = Self {
            subject,
            playback: Playback::new(solved, run, Pace::Turns, world, Motion::Reduced, layout),
            is_playing: !has_reduced_motion,
            ticks,
            seconds_of_rest: REST_SECONDS,
            metronome: Metronome::default(),
        };
        moment.seek(*moment.ticks.start());
        let Playback { round, scene } = &mut moment.playback;
        *scene = Scene::new(round, world, Motion::Reduced, layout);
        // On a sparse level, the first egg that was at stake is far outside a near view.
        if let Subject::Mistake(_, better) = &moment.subject
            && let Some(&egg) = better.missed.first()
            && scene.is_worth_zooming(round.level())
        {
            scene.zoom_out_to(egg, round);
        }
        moment.seek(*moment.ticks.start());
        moment
    }

    pub fn now(&self) -> Tick {
        self.playback.now()
    }

    pub fn update(&mut self, seconds: f64, layout: Layout) {
        self.playback.scene.fit(layout, &self.playback.round);
        self.seconds_of_rest -= without_stall(seconds);
        if !self.is_playing || self.seconds_of_rest > 0.0 {
            return;
        }
        let (first, last) = self.ticks.clone().into_inner();
        let speed = TICKS_A_SECOND.max((last - first) as f64 / LONGEST_SECONDS);
        let next = if self.now() >= last {
            first
        } else {
            last.min(self.now() + self.metronome.advance(seconds, speed))
        };
        if next != self.now() {
            self.seek(next);
            if next == first || next == last {
                self.seconds_of_rest = REST_SECONDS;
            }
        }
    }

    /// Stops the replay, and moves it on or back.
    pub fn step(&mut self, steps: i64) {
        let stride =
            self.playback.scene.far_span.map_or(1, |span| span.div_ceil(STEPS_IN_A_FAR_VIEW));
        self.is_playing = false;
        self.seek(self.now().saturating_add_signed(steps * stride as i64));
    }

    pub fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        self.seconds_of_rest = 0.0;
    }

    fn seek(&mut self, tick: Tick) {
        self.playback.seek(tick);
        self.playback.round.take_events();
        // On a scrolling field the camera follows the better route, as that is where the eggs are.
        if let Subject::Mistake(_, better) = &self.subject
            && better.covers(tick)
        {
            let camera = &mut self.playback.scene.camera;
            *camera = camera.showing(better.route.spot_at(tick), 2, 0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Playback { round, scene } = &self.playback;
        let own_route = round.run().route();
        let routes = match &self.subject {
            Subject::Mistake(mistake, better) => {
                vec![(own_route, mistake_ink(*mistake)), (&better.route, Ink::Lime)]
            }
            Subject::Trade(_) | Subject::Finish => vec![(own_route, Ink::Lime)],
        };
        scene.draw(canvas, round, &routes, |canvas, camera| self.draw_unseen_eggs(canvas, camera));
        canvas.clipped(scene.area(round).inset(-2), |canvas| self.draw_marks(canvas));
    }

    /// Outlines of the eggs that were still out of sight, which explain bad luck.
    fn draw_unseen_eggs(&self, canvas: &mut Canvas, camera: Camera) {
        let level = self.playback.round.level();
        let first_unseen = level.field().sight().horizon(self.now()).saturating_add(1);
        field::each_in_view(camera, level.eggs_landing(first_unseen..=Tick::MAX), |egg, _| {
            canvas.outline(field::square_in(camera.cell_at(egg)), Ink::Clay)
        });
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let Playback { round, scene } = &self.playback;
        let mut ring = |egg: Egg, ink| {
            if scene.shows(egg) {
                canvas.outline(scene.square_at(egg, round).inset(-1), ink);
            }
        };
        match &self.subject {
            Subject::Mistake(_, better) => {
                for &egg in &better.missed {
                    ring(egg, Ink::Lime);
                }
                if better.covers(self.now()) {
                    let ghost = scene.basket_at(better.route.spot_at(self.now()), round);
                    canvas.outline(ghost.inset(-1), Ink::Lime);
                }
            }
            &Subject::Trade(bait) => ring(bait, Ink::Rose),
            Subject::Finish => {}
        }
    }
}
