//! One go at a drill: a round in the player's hands, on a field, until it is decided.

use std::sync::Arc;

use super::hand::Hand;
use super::stage::Stage;
use super::{hand, signs};
use crate::canvas::{Canvas, Ink};
use crate::level::{Egg, Tick};
use crate::round::{BetterRoute, Command, Event, Knowledge, Mode, Pace, Round, SolvedLevel, Tempo};
use crate::rules::{Move, Route};
use crate::scene::{Layout, Motion, Scene, cues_for, marks};
use crate::solver::{Cause, Mistake, review};
use crate::sound::Cue;
use crate::ui::{Context, Input, Intent, Keymap};
use crate::world::World;

pub struct Attempt {
    pub round: Round,
    pub scene: Scene,
    hand: Hand,
    /// The seconds since it was decided.
    pub since_verdict: f64,
    /// After a miss, those that went out of reach.
    lost: Vec<Egg>,
}

impl Attempt {
    /// It waits for a key, for up to `seconds_to_read`.
    pub fn new(
        solved: &Arc<SolvedLevel>,
        until: Tick,
        is_egg_by_egg: bool,
        world: World,
        seconds_to_read: f64,
        context: &Context,
    ) -> Self {
        let mut round = Round::new(
            Arc::clone(solved),
            Mode::Drill(until),
            context.tempo(),
            Knowledge::WholeLevel,
        );
        if is_egg_by_egg {
            round.set_pace(Pace::EggByEgg);
        }
        round.restart(Mode::Drill(until), Knowledge::WholeLevel);
        round.obey(Command::AwaitKey(seconds_to_read));
        let motion = Motion::chosen(context.settings(), round.pace());
        let scene = Scene::new(&round, world, motion, Layout::scenic(context.viewport));
        Self { round, scene, hand: Hand::default(), since_verdict: 0.0, lost: Vec::new() }
    }

    pub fn again(&mut self, tempo: Tempo) {
        self.round.set_tempo(tempo);
        self.round.restart(self.round.mode().clone(), Knowledge::WholeLevel);
        (self.since_verdict, self.lost, self.hand) = (0.0, Vec::new(), Hand::default());
    }

    /// With no action, the hand takes the input.
    pub fn keymap(&self) -> Keymap<Option<Move>> {
        let steer = |step| (Intent::Steer(step), Some(step));
        let sideways = [steer(Move::Left), steer(Move::Right)];
        match Stage::of(&self.round) {
            Stage::Aiming => Keymap::new().keys("aim", Intent::ARROWS.map(|it| (it, None))).key(
                Intent::Choose,
                "catch",
                None,
            ),
            Stage::Choosing => Keymap::new().keys("choose a start", sideways).key(
                Intent::Confirm,
                "start here",
                Some(Move::Stay),
            ),
            stage => Keymap::new()
                .keys("move", sideways)
                .keys_listed_if(matches!(stage, Stage::Turns), "wait", [steer(Move::Stay)])
                .unlisted(
                    matches!(stage, Stage::Ready).then_some((Intent::Confirm, Some(Move::Stay))),
                ),
        }
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        let step = input.intent().and_then(|intent| self.keymap().action(intent)).flatten();
        let command = match (input, step) {
            (Input::Repeat(_), Some(_)) if !self.round.pace().waits() => None,
            (_, Some(step)) => {
                context.output.cues.extend((step != Move::Stay).then_some(Cue::Move));
                Some(Command::Press(step))
            }
            (_, None) => hand::holding(input).or_else(|| {
                self.hand.handle(
                    &Stage::of(&self.round),
                    input,
                    &self.round,
                    &mut self.scene,
                    context,
                )
            }),
        };
        command.into_iter().for_each(|command| self.round.obey(command));
        self.pass(0.0, context);
    }

    /// Time stands still while nobody is looking.
    pub fn pass(&mut self, seconds: f64, context: &mut Context) {
        let seconds = if context.focused { seconds } else { 0.0 };
        if self.round.is_over() {
            self.since_verdict += seconds;
        }
        self.round.pass(seconds);
        let events = self.round.take_events();
        self.scene.fit(Layout::scenic(context.viewport), &self.round);
        self.scene.follow(&self.round, &events, seconds);
        self.hand.follow(&Stage::of(&self.round), &self.round, &mut self.scene);
        context.output.cues.extend(cues_for(&events));
        if events.contains(&Event::Finished) {
            let has_passed = self.round.verdict() == Some(true);
            context.cue(if has_passed { Cue::Streak } else { Cue::Lost });
            self.lost = if has_passed { Vec::new() } else { self.lost_eggs() };
        }
    }

    /// With the better `line`, if that is shown, and the words to read before it begins.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        line: Option<&Route>,
        words: Option<&str>,
        context: &Context,
    ) {
        let (round, scene) = (&self.round, &self.scene);
        let routes = Vec::from_iter(line.map(|line| (line, Ink::Lime)));
        scene.draw(canvas, round, &routes, |canvas, camera| {
            let eggs = round.level().visible_at(round.state().now()).eggs();
            line.into_iter()
                .for_each(|line| marks::ring_catches(canvas, camera, line, eggs, Ink::Lime));
        });
        self.hand
            .aim
            .iter()
            .filter(|_| !round.is_over())
            .for_each(|aim| aim.draw(canvas, round, scene));
        canvas.clipped(scene.area(round).inset(-2), |canvas| {
            for &egg in self.lost.iter().filter(|&&egg| scene.shows(egg)) {
                (1..=2).for_each(|gap| {
                    canvas.outline(scene.square_at(egg, round).inset(-gap), Ink::Rose)
                });
            }
        });
        signs::draw_phase(canvas, round, scene, words, context);
    }

    pub fn stamp(&self, canvas: &mut Canvas, words: &str, ink: Ink) {
        let field = self.scene.area(&self.round);
        signs::draw_large(canvas, signs::middle_of(field), words, 2, ink);
    }

    fn lost_eggs(&self) -> Vec<Egg> {
        let (solved, run) = (self.round.solved(), self.round.run());
        let loss = review(&solved.level, &solved.oracle, run.route()).next();
        let mistake = loss.map(|it| Mistake {
            first: it.tick,
            last: it.tick,
            eggs: it.eggs,
            cause: Cause::Late,
        });
        mistake.map_or(Vec::new(), |it| {
            BetterRoute::new(solved, run, it).missed.into_iter().take(it.eggs as usize).collect()
        })
    }
}
