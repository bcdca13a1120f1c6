//! A finished run, loss by loss: the player's basket beside a ghost on the better route.

use super::frame::{Button, Input, Next, Reply, Screen, Shell, Tip, Verdict};
use super::scene::{Moment, Scene, SidePanel, Timeline, blame_ink, field, marks};
use super::widgets::words::{compact, grouped, move_name, move_names};
use crate::canvas::{Canvas, Ink};
use crate::formats::counted;
use crate::input::Key;
use crate::level::{Score, Tick};
use crate::play::{Episode, Metronome, without_stall};
use crate::solver::{Blame, Loss};
use crate::sound::{Cue, Track};

/// The replay rests this long at the decision and at its end.
const REST_SECONDS: f64 = 1.4;
const REPLAY_SPEED: f64 = 4.0;
const LONGEST_REPLAY_SECONDS: f64 = 5.0;

pub struct Review {
    verdict: Verdict,
    /// The loss on show, by index, and its story. A perfect run has none.
    focus: Option<(usize, Episode)>,
    scene: Scene,
    tick: Tick,
    playing: bool,
    rest: f64,
    metronome: Metronome,
}

impl Review {
    pub fn new(verdict: Verdict, shell: &Shell) -> Self {
        let scene = Scene::new(&verdict.stage.level, verdict.run.state_at(0), verdict.world);
        let playing = !shell.settings().reduced_motion;
        let mut review = Self {
            verdict,
            focus: None,
            scene,
            tick: 0,
            playing,
            rest: REST_SECONDS,
            metronome: Metronome::default(),
        };
        review.select(0);
        review
    }

    fn loss(&self) -> Option<Loss> {
        self.focus.as_ref().map(|&(index, _)| self.verdict.losses[index])
    }

    /// The first and last tick of the replay.
    fn span(&self) -> (Tick, Tick) {
        let end = self.verdict.run.state().now();
        self.focus
            .as_ref()
            .map_or((0, end), |(_, episode)| (episode.first_tick(), episode.last_tick().min(end)))
    }

    fn select(&mut self, index: usize) {
        let Verdict { stage, run, losses, .. } = &self.verdict;
        self.focus = losses.get(index).map(|&loss| (index, Episode::new(stage, run, loss)));
        self.seek(self.span().0);
        self.rest = REST_SECONDS;
    }

    fn select_next(&mut self, direction: i64, shell: &mut Shell) {
        let index =
            self.focus.as_ref().and_then(|(index, _)| index.checked_add_signed(direction as isize));
        match index.filter(|&index| index < self.verdict.losses.len()) {
            Some(index) => {
                self.select(index);
                shell.cue(Cue::Select);
            }
            None => shell.cue(Cue::Denied),
        }
    }

    fn seek(&mut self, tick: Tick) {
        let state = self.verdict.run.state_at(tick);
        self.tick = state.now();
        self.scene.jump(state);
        // On a scrolling field the ghost is the one to follow: it is where the eggs are.
        if let Some((_, episode)) = self.focus.as_ref().filter(|(_, episode)| episode.covers(tick))
        {
            self.scene.camera = self.scene.camera.keeping(episode.better.spot_at(tick), 2, 0);
        }
    }

    /// Here the marks go over the eggs, or a route through a picture could not be followed.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let (camera, level, route) =
            (self.scene.camera, &self.verdict.stage.level, self.verdict.run.route());
        let unseen = level
            .eggs_landing(level.field().sight().horizon(self.tick).saturating_add(1)..=Tick::MAX);
        field::each_in_view(camera, unseen, |egg, _| {
            canvas.outline(camera.cell_at(egg), Ink::Clay)
        });
        let ink = self.loss().map_or(Ink::Lime, |loss| blame_ink(loss.blame));
        marks::draw_route(canvas, camera, route, self.span().1, ink);
        let Some((_, episode)) = &self.focus else { return };
        marks::draw_route(canvas, camera, &episode.better, episode.last_tick(), Ink::Lime);
        field::each_in_view(camera, &episode.missed, |egg, _| {
            marks::ring_boldly(canvas, camera, egg, Ink::Lime)
        });
        if episode.covers(self.tick) {
            marks::draw_ghost(canvas, camera, episode.better.spot_at(self.tick), Ink::Lime);
        }
        canvas.fill(camera.basket_at(route.spot_at(self.tick)), Ink::Basket);
    }

    /// At the moment of the decision, the move made beside the best ones.
    fn draw_choice(&self, canvas: &mut Canvas) {
        let Some(loss) = self.loss().filter(|loss| loss.tick == self.tick + 1) else { return };
        let (camera, route) = (self.scene.camera, self.verdict.run.route());
        let basket = route.spot_at(self.tick);
        marks::draw_moves(
            canvas,
            camera,
            basket,
            self.verdict.stage.oracle.best_moves(basket).iter(),
            Ink::Lime,
        );
        marks::draw_moves(
            canvas,
            camera,
            basket,
            [route.move_at(self.tick)].into_iter(),
            blame_ink(loss.blame),
        );
    }

    fn draw_side_panel(&self, canvas: &mut Canvas) {
        let Verdict { stage, run, losses, .. } = &self.verdict;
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
                    &move_names(stage.oracle.best_moves(run.route().spot_at(before))),
                    Ink::Lime,
                );
            }
            None => panel.line("At the start", Ink::White),
        }
        panel.rule();
        let before = stage.optimum() - losses[..*index].iter().map(|loss| loss.eggs).sum::<Score>();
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
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        match (input.key(), input.direction(), self.loss()) {
            (Some(Key::Escape), ..) => return Next::BACK,
            (Some(Key::Enter), _, Some(loss)) if self.verdict.may_play_on => {
                return Next::Pop(Some(Reply::PlayOnBefore(loss.tick)));
            }
            (Some(Key::Space), ..) => (self.playing, self.rest) = (!self.playing, 0.0),
            (_, Some((0, up)), _) => {
                self.playing = false;
                self.seek(self.tick.saturating_add_signed(up));
            }
            (_, Some((right, _)), _) => self.select_next(right, shell),
            _ => {}
        }
        if let Input::Click(Button::Main, point) = input
            && let Some(tick) = Timeline::above_field(&self.verdict.stage.level).tick_under(point)
        {
            let losses = self.verdict.losses.iter().enumerate();
            match losses.min_by_key(|(_, loss)| loss.tick.abs_diff(tick)) {
                Some((index, _)) => self.select(index),
                None => self.seek(tick),
            }
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, _shell: &mut Shell) -> Next {
        self.rest -= without_stall(seconds);
        if !self.playing || self.rest > 0.0 {
            return Next::Stay;
        }
        let (first, last) = self.span();
        if self.tick >= last {
            self.seek(first);
            self.rest = REST_SECONDS;
            return Next::Stay;
        }
        let speed = match self.focus {
            Some(_) => REPLAY_SPEED.max((last - first) as f64 / LONGEST_REPLAY_SECONDS),
            None => self.verdict.stage.level.about.speed.ticks_per_second(),
        };
        let ticks = self.metronome.advance(seconds, speed);
        self.seek(last.min(self.tick + ticks));
        if self.tick == last {
            self.rest = REST_SECONDS;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        let Verdict { stage, run, losses, .. } = &self.verdict;
        let moment = Moment {
            level: &stage.level,
            state: run.state_at(self.tick),
            routes: &[],
            still: true,
        };
        self.scene.draw(canvas, moment, |canvas| self.draw_choice(canvas));
        canvas.clipped(self.scene.camera.area(), |canvas| self.draw_marks(canvas));
        let timeline = Timeline::above_field(&stage.level);
        timeline.draw_named(canvas, &format!("Review: {}", stage.name), self.tick);
        timeline.draw_losses(canvas, losses, self.loss());
        self.draw_side_panel(canvas);
    }

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        let mut tips = Vec::new();
        tips.extend(self.focus.is_some().then(|| Tip::sideways("loss")));
        tips.extend([
            Tip::upright("step"),
            Tip::new(Key::Space, if self.playing { "pause" } else { "replay" }),
        ]);
        tips.extend(
            (self.focus.is_some() && self.verdict.may_play_on)
                .then(|| Tip::new(Key::Enter, "try from here")),
        );
        tips.push(Tip::new(Key::Escape, "back"));
        tips
    }

    fn track(&self) -> Option<Track> {
        Some(Track::Calm)
    }

    fn is_moving(&self, shell: &Shell) -> bool {
        self.playing && shell.focused
    }
}
