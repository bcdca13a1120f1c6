//! Mistakes, one after another, each played again until it is fixed.

use super::attempt::Attempt;
use super::ladder::Ladder;
use crate::canvas::{Canvas, Ink};
use crate::catalog::{Drill, Identity};
use crate::formats::counted;
use crate::level::Score;
use crate::round::Phase;
use crate::rules::Route;
use crate::scene::{Gauge, Scoreboard, music_for};
use crate::sound::{Cue, Music};
use crate::ui::widgets::{Dialog, Item, MENU_INTENTS};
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
    /// Whether to play the level again.
    end: Option<Dialog<bool>>,
}

impl Practice {
    pub fn new(drills: Vec<Drill>, offers_level: bool, context: &Context) -> Self {
        let (attempt, line) = (attempt_at(&drills[0], context), drills[0].level.line());
        Self {
            drills,
            index: 0,
            attempt,
            ladder: Ladder::START,
            line,
            fixed: Vec::new(),
            offers_level,
            end: None,
        }
    }

    fn drill(&self) -> &Drill {
        &self.drills[self.index]
    }

    fn is_fixed(&self) -> bool {
        self.attempt.round.verdict() == Some(true) && self.ladder.is_at_top()
    }

    /// Tells the store of a first try at once, so that leaving cannot take a miss back.
    fn note_first_try(&mut self, context: &mut Context) {
        let Some(has_passed) = self.attempt.round.verdict() else { return };
        if std::mem::take(&mut self.ladder.is_first_try) {
            let (place, today) = (self.drill().place(), context.today());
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
                vec![Item::new(true, "Play it again"), Item::new(false, "Back")],
            ),
            false => (self.retirements(context), vec![Item::new(false, "Done")]),
        };
        context.output.cues.extend((self.fixed.len() == self.drills.len()).then_some(Cue::Silver));
        self.end = Some(Dialog::asking(heading, won_back + &more, items));
        Next::Stay
    }

    fn retirements(&self, context: &Context) -> String {
        let kept = context.store.progress.mistakes.all();
        let is_gone = |it: &&Drill| kept.iter().all(|mistake| mistake.place != it.place());
        match self.drills.iter().filter(is_gone).count() {
            0 => "A mistake is gone for good once you pass it first time on a later day.".into(),
            1 => "One mistake is gone for good.".into(),
            gone => format!("{gone} mistakes are gone for good."),
        }
    }

    fn scoreboard(&self) -> Scoreboard<'_> {
        let (Drill { level, name, .. }, round) = (self.drill(), &self.attempt.round);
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
            score: (self.fixed.len() + usize::from(self.is_fixed() && self.end.is_none())) as u64,
            target: Some(self.drills.len() as Score),
            gauge: Gauge::None,
        }
    }
}

fn attempt_at(Drill { level, world, .. }: &Drill, context: &Context) -> Attempt {
    Attempt::new(
        &level.solved,
        level.until(),
        level.is_egg_by_egg,
        *world,
        SECONDS_TO_READ,
        context,
    )
}

impl Screen for Practice {
    fn listens_for(&self) -> Vec<Intent> {
        match self.end {
            Some(_) => MENU_INTENTS.into(),
            None => {
                [self.attempt.keymap().intents(), vec![Intent::Skip, Intent::Restart, Intent::Back]]
                    .concat()
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(end) = &mut self.end {
            let Some(is_again) = end.is_confirmed(input, context) else { return Next::Stay };
            return Next::Pop(is_again.then_some(Reply::PlayAgain));
        }
        match input {
            Input::Press(Intent::Back) => return Next::BACK,
            Input::Press(Intent::Skip) if !self.is_fixed() => return self.go_on(context),
            Input::Press(Intent::Restart) if !self.is_fixed() => {
                self.ladder.is_first_try = false;
                self.attempt.again(self.ladder.tempo(context.tempo()));
            }
            _ => self.attempt.handle(input, context),
        }
        self.note_first_try(context);
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if self.end.is_some() {
            self.attempt.pass(0.0, context);
            return Next::Stay;
        }
        self.attempt.pass(seconds, context);
        self.note_first_try(context);
        self.ladder = match (self.attempt.round.verdict(), self.attempt.since_verdict) {
            (Some(true), SECONDS_ON_A_PASS..) if self.is_fixed() => {
                self.fixed.push(self.drill().level.eggs());
                return self.go_on(context);
            }
            (Some(true), SECONDS_ON_A_MISS..) if !self.is_fixed() => {
                self.ladder.after_pass(self.attempt.round.pace().waits())
            }
            (Some(false), SECONDS_ON_A_MISS..) => self.ladder.after_miss(),
            _ => return Next::Stay,
        };
        self.attempt.again(self.ladder.tempo(context.tempo()));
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
        let is_new = self.ladder.is_first_try || attempt.round.phase() == Phase::Choosing;
        attempt.draw(
            canvas,
            (!self.ladder.is_at_top()).then_some(&self.line),
            is_new.then_some(&*words),
            context,
        );
        self.scoreboard().draw(canvas, &attempt.scene, attempt.scene.area(&attempt.round));
        match (&self.end, attempt.round.verdict()) {
            (Some(end), _) => end.draw(canvas, context.viewport),
            (None, Some(true)) if self.is_fixed() => attempt.stamp(canvas, "Fixed!", Ink::Lime),
            (None, Some(true)) if attempt.round.pace().waits() => {
                attempt.stamp(canvas, "Now alone", Ink::Lime)
            }
            (None, Some(true)) => attempt.stamp(canvas, "Faster now", Ink::Lime),
            (None, Some(false)) => attempt.stamp(canvas, "Again", Ink::Rose),
            (None, None) => {}
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        match self.end {
            Some(_) => KeyHint::for_menu(),
            None => [
                self.attempt.keymap().key_hints(),
                vec![KeyHint::new(Intent::Skip, "skip"), KeyHint::new(Intent::Back, "stop")],
            ]
            .concat(),
        }
    }

    fn shows_solution_of(&self) -> Option<&Identity> {
        (!self.ladder.is_at_top()).then_some(&self.drill().identity)
    }

    fn music(&self) -> Option<Music> {
        Some(music_for(&self.attempt.round, self.drill().world))
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.end.is_none() && context.focused
    }

    fn keeps_awake(&self) -> bool {
        self.attempt.round.is_ticking()
    }

    fn follows_finger(&self) -> bool {
        self.end.is_none()
    }
}
