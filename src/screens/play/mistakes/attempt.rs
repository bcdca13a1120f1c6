//! The player's tries at one drill. A miss starts it again, with more help after the second.

use std::sync::Arc;

use super::ladder::Ladder;
use crate::active_run::ActiveRun;
use crate::canvas::{Canvas, Ink};
use crate::catalog::Drill;
use crate::round::{Command, Event, Mode, Round};
use crate::rules::Route;
use crate::scene::{Layout, marks};
use crate::screens::play::playfield::Playfield;
use crate::screens::play::signs;
use crate::sound::Cue;
use crate::ui::{Context, Input, Purpose};

/// With the beat that follows, a miss is back in play within a second.
const SECONDS_ON_A_MISS: f64 = 0.5;
const SECONDS_ON_A_FIX: f64 = 1.1;

pub struct Attempt {
    pub field: Playfield,
    drill: Drill,
    better_route: Route,
    ladder: Ladder,
    seconds_since_verdict: f64,
    /// Whether the player has pressed or pointed at anything in this try.
    has_acted: bool,
    /// The press that took over was a try, even if no other came.
    has_just_taken_over: bool,
}

pub enum Outcome {
    Fixed,
    /// A whole try went by untouched, so the player is no longer trying.
    Abandoned,
}

impl Attempt {
    pub fn new(drill: Drill, layout: Layout, context: &mut Context) -> Self {
        let mode = Mode::Drill(drill.level.until());
        let mut run = ActiveRun::in_mode(Arc::new(drill.loaded()), Purpose::Play, mode, context);
        run.set_egg_by_egg(drill.level.is_egg_by_egg);
        run.restart(context);
        let mut field = Playfield::new(run, drill.world, layout, context);
        // A drill has no advice to wait for, however brief it is.
        field.run.apply(Command::StopAwaitingKey);
        Self {
            field,
            better_route: drill.level.line(),
            drill,
            ladder: Ladder::START,
            seconds_since_verdict: 0.0,
            has_acted: false,
            has_just_taken_over: true,
        }
    }

    pub fn round(&self) -> &Round {
        self.field.round()
    }

    /// Whether the mistake went on for longer than its drill does.
    pub fn is_only_the_start(&self) -> bool {
        self.drill.level.eggs() < self.drill.level.cost
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        // A key that is still down from the last try would only make the same miss again.
        if matches!(input, Input::Repeat(_) | Input::Hold(_)) && !self.has_acted {
            return;
        }
        self.has_acted |=
            matches!(input, Input::Press(_) | Input::Click(..) | Input::Hover(_) | Input::Drag(_));
        self.field.handle(input, context);
    }

    pub fn update(
        &mut self,
        seconds: f64,
        layout: Layout,
        context: &mut Context,
    ) -> Option<Outcome> {
        if self.round().is_over() {
            self.seconds_since_verdict += seconds;
        }
        self.field.run.pass(seconds, false);
        let (events, _) = self.field.sync(seconds, layout, context);
        let has_passed = self.round().verdict()?;
        if events.contains(&Event::Finished) {
            context.cue(if has_passed { Cue::Streak } else { Cue::Lost });
            self.save_first_try(has_passed, context);
        }

        if self.is_fixed() {
            return if self.seconds_since_verdict >= SECONDS_ON_A_FIX {
                Some(Outcome::Fixed)
            } else {
                None
            };
        }
        if self.seconds_since_verdict < SECONDS_ON_A_MISS {
            return None;
        }
        if !has_passed && !self.has_acted && !self.has_just_taken_over {
            return Some(Outcome::Abandoned);
        }
        let time_waits = self.round().pace().waits();
        self.ladder =
            if has_passed { self.ladder.after_pass(time_waits) } else { self.ladder.after_miss() };
        self.start_again(context);
        None
    }

    pub fn start_again(&mut self, context: &mut Context) {
        self.ladder.is_first_try = false;
        self.field.run.set_pace(self.ladder.pace(context.pace()));
        self.field.restart(context);
        self.field.run.apply(Command::ReleaseAll);
        self.field.head_for_pointer();
        self.seconds_since_verdict = 0.0;
        self.has_acted = false;
        self.has_just_taken_over = false;
    }

    /// How it stands, in a few words.
    pub fn status(&self) -> (String, Ink) {
        let time_waits = self.round().pace().waits();
        match self.round().verdict() {
            Some(true) if self.is_fixed() => ("Fixed!".into(), Ink::Lime),
            Some(true) if time_waits => ("Now alone".into(), Ink::Lime),
            Some(true) => ("Faster now".into(), Ink::Lime),
            Some(false) => ("Again".into(), Ink::Rose),
            None if self.ladder.is_at_top() => ("Your turn".into(), Ink::Gold),
            None if time_waits => ("Follow it".into(), Ink::Lime),
            None => (format!("{}% speed", self.ladder.percent()), Ink::Lime),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let round = self.round();
        let scene = &self.field.scene;
        let line =
            if self.ladder.is_at_top() { None } else { Some((&self.better_route, Ink::Lime)) };
        scene.draw(canvas, round, line.as_slice(), |canvas, camera| {
            // Egg by egg, a ring is the only way to say which egg is meant.
            if line.is_some() || self.drill.level.is_egg_by_egg {
                let eggs = round.level().visible_at(round.state().now()).eggs();
                marks::ring_catches(canvas, camera, &self.better_route, eggs, Ink::Lime);
            }
        });
        self.field.draw_aim(canvas);
        signs::draw_count(canvas, round, scene);
    }

    fn is_fixed(&self) -> bool {
        self.round().verdict() == Some(true) && self.ladder.is_at_top()
    }

    /// The store hears of a first try at once, so that leaving cannot take a miss back.
    fn save_first_try(&mut self, has_passed: bool, context: &mut Context) {
        if std::mem::take(&mut self.ladder.is_first_try) {
            let id = self.drill.id();
            let today = context.today();
            context
                .store
                .progress
                .change(move |progress| progress.mistakes.note_first_try(&id, has_passed, today));
        }
    }
}
