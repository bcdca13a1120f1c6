//! One go at a drill: a round in the player's hands, on a field, until it is decided.

use std::sync::Arc;

use super::playfield::Playfield;
use super::signs;
use crate::active_run::ActiveRun;
use crate::canvas::{Canvas, Ink};
use crate::catalog::LoadedLevel;
use crate::level::{Egg, Tick};
use crate::round::{BetterRoute, Command, Event, Mode, Pace, Round};
use crate::rules::Route;
use crate::scene::{Layout, marks};
use crate::solver::{Cause, Mistake, review};
use crate::sound::Cue;
use crate::ui::{Context, Input, Keymap, Purpose};
use crate::world::World;

pub struct Attempt {
    pub field: Playfield,
    /// The seconds since it was decided.
    pub since_verdict: f64,
    /// After a miss, the eggs that went out of reach.
    lost: Vec<Egg>,
}

impl Attempt {
    /// It waits for a key, for up to `seconds_to_read`.
    pub fn new(
        loaded: LoadedLevel,
        until: Tick,
        is_egg_by_egg: bool,
        world: World,
        seconds_to_read: f64,
        context: &mut Context,
    ) -> Self {
        let mut run =
            ActiveRun::in_mode(Arc::new(loaded), Purpose::Play, Mode::Drill(until), context);
        run.set_egg_by_egg(is_egg_by_egg);
        run.restart(context);
        run.apply(Command::AwaitKey(seconds_to_read));
        let field = Playfield::new(run, world, Layout::scenic(context.viewport), context);
        Self { field, since_verdict: 0.0, lost: Vec::new() }
    }

    pub fn round(&self) -> &Round {
        self.field.round()
    }

    pub fn again(&mut self, pace: Pace, context: &mut Context) {
        self.field.run.set_pace(pace);
        self.field.restart(context);
        self.since_verdict = 0.0;
        self.lost.clear();
    }

    pub fn keymap(&self) -> Keymap<()> {
        self.field.keymap(())
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        self.field.handle(input, context);
        self.pass(0.0, context);
    }

    /// Time stands still while nobody is looking.
    pub fn pass(&mut self, seconds: f64, context: &mut Context) {
        let seconds = if context.focused { seconds } else { 0.0 };
        if self.round().is_over() {
            self.since_verdict += seconds;
        }
        self.field.run.pass(seconds, false);
        let (events, _) = self.field.sync(seconds, Layout::scenic(context.viewport), context);
        if events.contains(&Event::Finished) {
            let has_passed = self.round().verdict() == Some(true);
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
        let round = self.round();
        let scene = &self.field.scene;
        let routes = line.map(|line| (line, Ink::Lime));
        scene.draw(canvas, round, routes.as_slice(), |canvas, camera| {
            if let Some(line) = line {
                let eggs = round.level().visible_at(round.state().now()).eggs();
                marks::ring_catches(canvas, camera, line, eggs, Ink::Lime);
            }
        });
        self.field.draw_aim(canvas);
        canvas.clipped(scene.area(round).inset(-2), |canvas| {
            for &egg in self.lost.iter().filter(|&&egg| scene.shows(egg)) {
                for gap in 1..=2 {
                    canvas.outline(scene.square_at(egg, round).inset(-gap), Ink::Rose);
                }
            }
        });
        signs::draw_phase(canvas, round, scene, words, context);
    }

    pub fn stamp(&self, canvas: &mut Canvas, words: &str, ink: Ink) {
        let field = self.field.scene.area(self.round());
        signs::draw_large(canvas, signs::middle_of(field), words, 2, ink);
    }

    fn lost_eggs(&self) -> Vec<Egg> {
        let solved = self.round().solved();
        let run = self.round().run();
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
