//! A finished run, loss by loss: the player's basket beside a ghost on the better route.

use std::sync::Arc;

use super::scene::{Camera, Motion, Scene, SidePanel, Timeline, blame_ink, field, marks};
use super::screen::{Button, Context, FinishedRun, Input, Intent, Next, Reply, Screen, Tip};
use super::widgets::words::{compact, grouped, move_name, move_names};
use crate::canvas::{Canvas, Ink};
use crate::formats::counted;
use crate::level::{Score, Tick};
use crate::round::{BetterRoute, Command, Metronome, Pace, Round, without_stall};
use crate::solver::{Blame, Loss};
use crate::sound::{Cue, Music, Track};

/// The replay rests this long at the decision and at its end.
const REST_SECONDS: f64 = 1.4;
const REPLAY_SPEED: f64 = 4.0;
const LONGEST_REPLAY_SECONDS: f64 = 5.0;

pub struct Review {
    finished: FinishedRun,
    /// The loss on show, by index, and its story. A perfect run has none.
    focus: Option<(usize, BetterRoute)>,
    scene: Scene,
    round: Round,
    playing: bool,
    rest: f64,
    metronome: Metronome,
}

impl Review {
    pub fn new(finished: FinishedRun, context: &Context) -> Self {
        let (solved, run) = (Arc::clone(&finished.loaded.solved), Arc::clone(&finished.run));
        let round = Round::replaying(solved, run, Pace::Turns);
        let scene = Scene::new(&round, finished.world, Motion::Reduced);
        let playing = !context.settings().reduced_motion;
        let mut review = Self {
            finished,
            focus: None,
            scene,
            round,
            playing,
            rest: REST_SECONDS,
            metronome: Metronome::default(),
        };
        review.select(0);
        review
    }

    fn tick(&self) -> Tick {
        self.round.state().now()
    }

    fn loss(&self) -> Option<Loss> {
        self.focus.as_ref().map(|&(index, _)| self.finished.losses[index])
    }

    /// The first and last tick of the replay.
    fn span(&self) -> (Tick, Tick) {
        let end = self.finished.run.state().now();
        self.focus
            .as_ref()
            .map_or((0, end), |(_, better)| (better.first_tick(), better.last_tick().min(end)))
    }

    fn select(&mut self, index: usize) {
        let FinishedRun { loaded, run, losses, .. } = &self.finished;
        self.focus =
            losses.get(index).map(|&loss| (index, BetterRoute::new(&loaded.solved, run, loss)));
        self.seek(self.span().0);
        self.rest = REST_SECONDS;
    }

    fn select_next(&mut self, direction: i64, context: &mut Context) {
        let index =
            self.focus.as_ref().and_then(|(index, _)| index.checked_add_signed(direction as isize));
        match index.filter(|&index| index < self.finished.losses.len()) {
            Some(index) => {
                self.select(index);
                context.cue(Cue::Select);
            }
            None => context.cue(Cue::Denied),
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.round.obey(Command::Seek(tick));
        self.round.take_events();
        self.scene.look_at(&self.round);
        // On a scrolling field the ghost is the one to follow: it is where the eggs are.
        if let Some((_, better)) = self.focus.as_ref().filter(|(_, better)| better.covers(tick)) {
            self.scene.camera = self.scene.camera.keeping(better.route.spot_at(tick), 2, 0);
        }
    }

    /// Here the marks go over the eggs, or a route through a picture could not be followed.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let (camera, level, route) =
            (self.scene.camera, self.round.level(), self.finished.run.route());
        let unseen = level
            .eggs_landing(level.field().sight().horizon(self.tick()).saturating_add(1)..=Tick::MAX);
        field::each_in_view(camera, unseen, |egg, _| {
            canvas.outline(camera.cell_at(egg), Ink::Clay)
        });
        let ink = self.loss().map_or(Ink::Lime, |loss| blame_ink(loss.blame));
        marks::draw_route(canvas, camera, route, self.span().1, ink);
        let Some((_, better)) = &self.focus else { return };
        marks::draw_route(canvas, camera, &better.route, better.last_tick(), Ink::Lime);
        field::each_in_view(camera, &better.missed, |egg, _| {
            marks::ring_boldly(canvas, camera, egg, Ink::Lime)
        });
        if better.covers(self.tick()) {
            marks::draw_ghost(canvas, camera, better.route.spot_at(self.tick()), Ink::Lime);
        }
        field::draw_basket(canvas, camera, camera.basket_at(route.spot_at(self.tick())));
    }

    /// At the moment of the decision, the move made beside the best ones.
    fn draw_choice(&self, canvas: &mut Canvas, camera: Camera) {
        let Some(loss) = self.loss().filter(|loss| loss.tick == self.tick() + 1) else { return };
        let route = self.finished.run.route();
        let basket = route.spot_at(self.tick());
        marks::draw_moves(
            canvas,
            camera,
            basket,
            self.finished.loaded.solved.oracle.best_moves(basket).iter(),
            Ink::Lime,
        );
        marks::draw_moves(
            canvas,
            camera,
            basket,
            [route.move_at(self.tick())].into_iter(),
            blame_ink(loss.blame),
        );
    }

    fn draw_side_panel(&self, canvas: &mut Canvas) {
        let FinishedRun { loaded, run, losses, .. } = &self.finished;
        let mut panel = SidePanel::open(canvas);
        let (Some(loss), Some((index, _))) = (self.loss(), &self.focus) else {
            panel.headline("Mistakes", "0", Ink::Lime);
            panel.row("Caught", &grouped(run.state().score().into()), Ink::White);
            return panel.note("Every move kept the optimum within reach.", Ink::Fog);
        };
        let kind = if loss.blame == Blame::Mistake { "Mistake" } else { "Bad luck" };
        panel.headline(
            kind,
            &format!("−{}", counted(loss.eggs.into(), "egg")),
            blame_ink(loss.blame),
        );
        panel.row(
            "Loss",
            &format!("{} of {}", compact(*index as u64 + 1), compact(losses.len() as u64)),
            Ink::White,
        );
        match loss.tick.checked_sub(1) {
            Some(before) => {
                panel.row("Tick", &compact(loss.tick), Ink::White);
                panel.row("You", move_name(run.route().move_at(before)), blame_ink(loss.blame));
                panel.row(
                    "Best",
                    &move_names(loaded.solved.oracle.best_moves(run.route().spot_at(before))),
                    Ink::Lime,
                );
            }
            None => panel.line("At the start", Ink::White),
        }
        panel.rule();
        let before =
            loaded.solved.optimum() - losses[..*index].iter().map(|loss| loss.eggs).sum::<Score>();
        panel.line("Still possible", Ink::Fog);
        panel.line(&format!("{before} → {}", before - loss.eggs), Ink::White);
        let note = match loss.blame {
            Blame::Mistake => "The green ghost gains the ringed eggs.",
            Blame::BadLuck => "You could not see this coming.",
        };
        panel.note(note, Ink::Fog);
    }
}

impl Screen for Review {
    fn listens_for(&self) -> Vec<Intent> {
        [
            &[Intent::Back, Intent::Confirm, Intent::PlayOrPause][..],
            &Intent::ARROWS,
            &Intent::PAGING,
        ]
        .concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match (input.intent(), input.direction(), self.loss()) {
            (Some(Intent::Back), ..) => return Next::BACK,
            (Some(Intent::Confirm), _, Some(loss)) if self.finished.may_play_on => {
                return Next::Pop(Some(Reply::PlayOnBefore(loss.tick)));
            }
            (Some(Intent::PlayOrPause), ..) => (self.playing, self.rest) = (!self.playing, 0.0),
            (_, Some((0, up)), _) => {
                self.playing = false;
                self.seek(self.tick().saturating_add_signed(up));
            }
            (_, Some((right, _)), _) => self.select_next(right, context),
            _ => {}
        }
        if let Input::Click(Button::Main, point) = input
            && let Some(tick) = Timeline::above_field(self.round.level()).tick_under(point)
        {
            let losses = self.finished.losses.iter().enumerate();
            match losses.min_by_key(|(_, loss)| loss.tick.abs_diff(tick)) {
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
            None => self.round.level().about.speed.ticks_per_second(),
        };
        let ticks = self.metronome.advance(seconds, speed);
        self.seek(last.min(self.tick() + ticks));
        if self.tick() == last {
            self.rest = REST_SECONDS;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let FinishedRun { loaded, losses, .. } = &self.finished;
        self.scene
            .draw(canvas, &self.round, &[], |canvas, camera| self.draw_choice(canvas, camera));
        canvas.clipped(self.scene.camera.area(), |canvas| self.draw_marks(canvas));
        let timeline = Timeline::above_field(loaded.level());
        timeline.draw_named(canvas, &format!("Review: {}", loaded.name), self.tick());
        timeline.draw_losses(canvas, losses, self.loss());
        self.draw_side_panel(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        let mut tips = Vec::new();
        tips.extend(self.focus.is_some().then(|| Tip::sideways("loss")));
        tips.extend([
            Tip::upright("step"),
            Tip::new(Intent::PlayOrPause, if self.playing { "pause" } else { "replay" }),
        ]);
        tips.extend(
            (self.focus.is_some() && self.finished.may_play_on)
                .then(|| Tip::new(Intent::Confirm, "try from here")),
        );
        tips.push(Tip::new(Intent::Back, "back"));
        tips
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Calm.into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.playing && context.focused
    }
}
