//! A finished run, mistake by mistake in the order of time: the player's line beside a better one.

mod view;
mod words;

use crate::canvas::Canvas;

use crate::level::Tick;
use crate::round::{BetterRoute, Metronome, Pace, without_stall};
use crate::scene::{Layout, Motion, Playback, Scene, Timeline};
use crate::solver::Mistake;
use crate::sound::{Cue, Music, Track};
use crate::ui::{
    Button, Context, Input, Intent, KeyHint, Keymap, Next, ReviewedRun, Screen, Viewport,
};

/// The replay rests this long at the decision and at its end.
const REST_SECONDS: f64 = 1.4;
const REPLAY_SPEED: f64 = 4.0;
const STEPS_IN_A_FAR_VIEW: Tick = 40;
const LONGEST_REPLAY_SECONDS: f64 = 5.0;

#[derive(Clone, Copy)]
enum Action {
    Turn(i64),
    Step(i64),
    Zoom(i32),
    PlayOrPause,
    Leave,
}

pub struct Review {
    finished: ReviewedRun,
    /// The mistake on show, by its place in time, and its story. A perfect run has none.
    focus: Option<(usize, BetterRoute)>,
    playback: Playback,
    playing: bool,
    rest: f64,
    metronome: Metronome,
}

fn layout(viewport: Viewport) -> Layout {
    Layout::with_panel(viewport, 112, 88)
}

impl Review {
    pub fn new(finished: ReviewedRun, context: &Context) -> Self {
        let ReviewedRun { loaded, run, world, .. } = &finished;
        let playback = Playback::new(
            &loaded.solved,
            run,
            Pace::Turns,
            *world,
            Motion::Reduced,
            layout(context.viewport),
        );
        let (playing, metronome) = (!context.settings().reduced_motion, Metronome::default());
        let mut review =
            Self { finished, focus: None, playback, playing, rest: REST_SECONDS, metronome };
        review.select(0);
        review
    }

    fn keymap(&self, is_touched: bool) -> Keymap<Action> {
        use Action::*;
        let keymap = match is_touched && self.focus.is_some() {
            true => Keymap::default().key(Intent::PageDown, "earlier", Turn(-1)).key(
                Intent::PageUp,
                "next",
                Turn(1),
            ),
            false => Keymap::default(),
        };
        keymap
            .keys_shown_if(
                self.focus.is_some(),
                "mistake",
                [(Intent::Left, Turn(-1)), (Intent::Right, Turn(1))],
            )
            .keys("step", [(Intent::Up, Step(1)), (Intent::Down, Step(-1))])
            .key(Intent::PlayOrPause, if self.playing { "pause" } else { "replay" }, PlayOrPause)
            .key(Intent::Back, "back", Leave)
            .hidden([
                (Intent::PageDown, Turn(-1)),
                (Intent::PageUp, Turn(1)),
                (Intent::Confirm, Turn(1)),
            ])
            .hidden([(Intent::ZoomIn, Zoom(1)), (Intent::ZoomOut, Zoom(-1))])
    }

    fn tick(&self) -> Tick {
        self.playback.now()
    }

    fn mistake(&self) -> Option<Mistake> {
        self.focus.as_ref().map(|&(index, _)| self.finished.mistakes.in_time()[index])
    }

    /// The first and last tick of the replay.
    fn span(&self) -> (Tick, Tick) {
        let end = self.finished.run.state().now();
        self.focus
            .as_ref()
            .map_or((0, end), |(_, better)| (better.first_tick(), better.last_tick().min(end)))
    }

    fn timeline(&self) -> Timeline {
        Timeline::above_field(self.playback.scene.layout, self.finished.run.state().now())
    }

    fn select(&mut self, index: usize) {
        let ReviewedRun { loaded, run, mistakes, .. } = &self.finished;
        self.focus = mistakes
            .in_time()
            .get(index)
            .map(|&it| (index, BetterRoute::new(&loaded.solved, run, it)));
        self.seek(self.span().0);
        let Playback { round, scene } = &mut self.playback;
        *scene = Scene::new(round, scene.world, Motion::Reduced, scene.layout);
        // On a sparse level, the first egg that was at stake is far outside a near view.
        if let Some(&egg) = self.focus.as_ref().and_then(|(_, better)| better.missed.first())
            && scene.is_worth_zooming(round.level())
        {
            scene.zoom_out_to(egg, round);
        }
        self.seek(self.span().0);
        self.rest = REST_SECONDS;
    }

    fn turn(&mut self, direction: i64, context: &mut Context) {
        let index =
            self.focus.as_ref().and_then(|(index, _)| index.checked_add_signed(direction as isize));
        let index = index.filter(|&index| index < self.finished.mistakes.in_time().len());
        index.into_iter().for_each(|index| self.select(index));
        context.cue(if index.is_some() { Cue::Select } else { Cue::Denied });
    }

    fn step(&mut self, up: i64) {
        let stride =
            self.playback.scene.far_span.map_or(1, |span| span.div_ceil(STEPS_IN_A_FAR_VIEW));
        self.playing = false;
        self.seek(self.tick().saturating_add_signed(up * stride as i64));
    }

    fn seek(&mut self, tick: Tick) {
        self.playback.seek(tick);
        self.playback.round.take_events();
        // On a scrolling field the ghost is the one to follow: it is where the eggs are.
        if let Some((_, better)) = self.focus.as_ref().filter(|(_, better)| better.covers(tick)) {
            let camera = &mut self.playback.scene.camera;
            *camera = camera.keeping(better.route.spot_at(tick), 2, 0);
        }
    }
}

impl Screen for Review {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap(false).intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match (input, input.intent().and_then(|intent| self.keymap(false).action(intent))) {
            (_, Some(Action::Leave)) => return Next::BACK,
            (_, Some(Action::Turn(direction))) => self.turn(direction, context),
            (_, Some(Action::Step(up))) => self.step(up),
            (_, Some(Action::Zoom(direction))) => {
                self.playback.scene.zoom(direction, &self.playback.round)
            }
            (_, Some(Action::PlayOrPause)) => (self.playing, self.rest) = (!self.playing, 0.0),
            (Input::Wheel(notches), _) => self.step(notches.into()),
            (Input::Click(Button::Main, point), _) => {
                let (Some(tick), mistakes) =
                    (self.timeline().tick_under(point), self.finished.mistakes.in_time())
                else {
                    return Next::Stay;
                };
                match mistakes
                    .iter()
                    .enumerate()
                    .min_by_key(|(_, mistake)| mistake.first.abs_diff(tick))
                {
                    Some((index, _)) => self.select(index),
                    None => self.seek(tick),
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.playback.scene.fit(layout(context.viewport), &self.playback.round);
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
        if let ticks @ 1.. = self.metronome.advance(seconds, speed) {
            self.seek(last.min(self.tick() + ticks));
        }
        if self.tick() == last {
            self.rest = REST_SECONDS;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        self.draw_view(canvas);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.keymap(context.viewport.is_touched).key_hints()
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.playing && context.focused
    }
}
