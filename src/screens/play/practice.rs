//! Mistakes, one after another, each played again until it is fixed.

use super::attempt::Attempt;
use super::ladder::Ladder;
use crate::canvas::{Canvas, Ink};
use crate::catalog::Drill;
use crate::formats::counted;
use crate::level::Score;
use crate::round::Phase;
use crate::rules::Route;
use crate::scene::{Gauge, Scoreboard, music_for};
use crate::sound::{Cue, Music};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Input, Intent, KeyHint, Next, Reply, Screen};

const SECONDS_TO_READ: f64 = 2.6;
/// With the beat that follows, a miss is back in play within a second.
const SECONDS_ON_A_MISS: f64 = 0.5;
const SECONDS_ON_A_PASS: f64 = 1.1;

pub struct Practice {
    /// Never empty.
    drills: Vec<Drill>,
    index: usize,
    attempt: Attempt,
    ladder: Ladder,
    line: Route,
    /// What each fixed mistake won back.
    fixed: Vec<Score>,
    offers_level: bool,
    is_finished: bool,
}

impl Practice {
    pub fn new(drills: Vec<Drill>, offers_level: bool, context: &mut Context) -> Self {
        let (attempt, line) = (attempt_at(&drills[0], context), drills[0].level.line());
        Self {
            drills,
            index: 0,
            attempt,
            ladder: Ladder::START,
            line,
            fixed: Vec::new(),
            offers_level,
            is_finished: false,
        }
    }

    fn drill(&self) -> &Drill {
        &self.drills[self.index]
    }

    fn is_fixed(&self) -> bool {
        self.attempt.round().verdict() == Some(true) && self.ladder.is_at_top()
    }

    /// Tells the store of a first try at once, so that leaving cannot take a miss back.
    fn note_first_try(&mut self, context: &mut Context) {
        let Some(has_passed) = self.attempt.round().verdict() else { return };
        if std::mem::take(&mut self.ladder.is_first_try) {
            let (place, today) = (self.drill().id(), context.today());
            context.store.progress.change(move |progress| {
                progress.mistakes.note_first_try(&place, has_passed, today)
            });
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Next {
        if let Some(next) = self.drills.get(self.index + 1) {
            (self.attempt, self.line) = (attempt_at(next, context), next.level.line());
            (self.index, self.ladder) = (self.index + 1, Ladder::START);
            return Next::Dissolve;
        }
        let heading = format!("{} of {} fixed", self.fixed.len(), self.drills.len());
        let won_back = match self.fixed.iter().sum::<Score>() {
            0 => String::new(),
            eggs => format!("That wins back {}. ", counted(eggs.into(), "egg")),
        };
        let (more, items) = match self.offers_level {
            true => (
                "Now the whole level.".into(),
                vec![
                    Item::new("Play it again", |_, _| Next::Pop(Some(Reply::PlayAgain))),
                    Item::new("Back", |_, _| Next::BACK),
                ],
            ),
            false => (self.retirements(context), vec![Item::new("Done", |_, _| Next::BACK)]),
        };
        context.output.cues.extend((self.fixed.len() == self.drills.len()).then_some(Cue::Silver));
        self.is_finished = true;
        Next::dialog(
            Dialog::<Self>::asking(heading, won_back + &more, items).on_cancel(|_, _| Next::BACK),
        )
    }

    fn retirements(&self, context: &Context) -> String {
        let kept = context.store.progress.mistakes.all();
        let is_gone = |it: &&Drill| kept.iter().all(|mistake| mistake.id != it.id());
        match self.drills.iter().filter(is_gone).count() {
            0 => "A mistake is gone for good once you pass it first time on a later day.".into(),
            1 => "One mistake is gone for good.".into(),
            gone => format!("{gone} mistakes are gone for good."),
        }
    }

    fn scoreboard(&self) -> Scoreboard<'_> {
        let (Drill { level, name, .. }, round) = (self.drill(), self.attempt.round());
        let mut notes = vec![(level.cause.name().into(), Ink::Rose)];
        if !self.ladder.is_at_top() {
            let help = if round.pace().waits() {
                "Follow the line".into()
            } else {
                format!("{}% speed", self.ladder.percent())
            };
            notes.insert(0, (help, Ink::Lime));
        }
        Scoreboard {
            kicker: "Practice",
            name: name.clone(),
            time: Some(round.state().now() as f64 / level.until() as f64),
            notes,
            label: "Fixed",
            score: (self.fixed.len() + usize::from(self.is_fixed() && !self.is_finished))
                .to_string(),
            target: Some(self.drills.len() as Score),
            gauge: Gauge::None,
        }
    }
}

fn attempt_at(drill: &Drill, context: &mut Context) -> Attempt {
    let Drill { level, world, .. } = drill;
    Attempt::new(
        drill.loaded(),
        level.until(),
        level.is_egg_by_egg,
        *world,
        SECONDS_TO_READ,
        context,
    )
}

impl Screen for Practice {
    fn listens_for(&self) -> Vec<Intent> {
        [self.attempt.keymap().intents(), vec![Intent::Skip, Intent::Restart, Intent::Back]]
            .concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Press(Intent::Back) => return Next::BACK,
            Input::Press(Intent::Skip) if !self.is_fixed() => return self.go_on(context),
            Input::Press(Intent::Restart) if !self.is_fixed() => {
                self.ladder.is_first_try = false;
                self.attempt.again(self.ladder.pace(context.pace()), context);
            }
            _ => self.attempt.handle(input, context),
        }
        self.note_first_try(context);
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if self.is_finished {
            self.attempt.pass(0.0, context);
            return Next::Stay;
        }
        self.attempt.pass(seconds, context);
        self.note_first_try(context);
        self.ladder = match (self.attempt.round().verdict(), self.attempt.since_verdict) {
            (Some(true), SECONDS_ON_A_PASS..) if self.is_fixed() => {
                self.fixed.push(self.drill().level.eggs());
                return self.go_on(context);
            }
            (Some(true), SECONDS_ON_A_MISS..) if !self.is_fixed() => {
                self.ladder.after_pass(self.attempt.round().pace().waits())
            }
            (Some(false), SECONDS_ON_A_MISS..) => self.ladder.after_miss(),
            _ => return Next::Stay,
        };
        self.attempt.again(self.ladder.pace(context.pace()), context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (attempt, level) = (&self.attempt, &self.drill().level);
        let words = format!(
            "{}: it cost {}. {}",
            level.cause.name(),
            counted(level.eggs().into(), "egg"),
            level.cause.advice()
        );
        let is_new = self.ladder.is_first_try || attempt.round().phase() == Phase::Choosing;
        attempt.draw(
            canvas,
            (!self.ladder.is_at_top()).then_some(&self.line),
            is_new.then_some(&*words),
            context,
        );
        self.scoreboard().draw(
            canvas,
            &attempt.field.scene,
            attempt.field.scene.area(attempt.round()),
        );
        match attempt.round().verdict() {
            _ if self.is_finished => {}
            Some(true) if self.is_fixed() => attempt.stamp(canvas, "Fixed!", Ink::Lime),
            Some(true) if attempt.round().pace().waits() => {
                attempt.stamp(canvas, "Now alone", Ink::Lime)
            }
            Some(true) => attempt.stamp(canvas, "Faster now", Ink::Lime),
            Some(false) => attempt.stamp(canvas, "Again", Ink::Rose),
            None => {}
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let mut hints = self.attempt.keymap().key_hints();
        hints.extend([KeyHint::new(Intent::Skip, "skip"), KeyHint::new(Intent::Back, "stop")]);
        hints
    }

    fn music(&self) -> Option<Music> {
        Some(music_for(self.attempt.round(), self.drill().world))
    }

    fn is_moving(&self, context: &Context) -> bool {
        !self.is_finished && context.focused
    }

    fn keeps_awake(&self) -> bool {
        self.attempt.round().is_ticking()
    }

    fn follows_finger(&self) -> bool {
        true
    }
}
