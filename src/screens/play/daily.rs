//! The daily level, of which the first try counts.

use jiff::civil::Date;

use crate::catalog::LoadedLevel;
use crate::round::{Event, Round};
use crate::rules::RunKind;
use crate::screens::screen::Context;
use crate::store::{Day, Part};

pub struct Daily {
    pub date: Date,
    /// None once it has ended, and play is practice.
    first_try: Option<Day>,
}

impl Daily {
    pub fn new(date: Date, loaded: &LoadedLevel, context: &mut Context) -> Self {
        let (optimum, parts) = (loaded.solved.optimum(), [Part::Unplayed; Day::PARTS]);
        let day = Day {
            score: 0,
            optimum,
            kind: RunKind::Unassisted,
            parts,
            try_id: context.fresh_number(),
        };
        Self { date, first_try: context.store.progress.day(date).is_none().then_some(day) }
    }

    pub fn counts(&self) -> bool {
        self.first_try.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.first_try.as_ref().is_some_and(|day| day.parts[0] != Part::Unplayed)
    }

    /// The try is saved as each part begins, so that leaving it does not take it back.
    pub fn follow(&mut self, round: &Round, events: &[Event], context: &mut Context) {
        // Help begins it too, or the answer could be seen and the try started clean.
        let has_begun = round.state().now() > 0 || !round.assists().is_empty();
        let Some(day) = self.first_try.as_mut().filter(|_| has_begun) else { return };
        let ticks = round.state().now().saturating_sub(1);
        let part = (ticks * Day::PARTS as u64 / round.level().last_tick()) as usize;
        let is_new = day.parts[part] == Part::Unplayed;
        day.parts[..=part]
            .iter_mut()
            .filter(|it| **it == Part::Unplayed)
            .for_each(|it| *it = Part::Clean);
        if events.iter().any(|event| matches!(event, Event::Lost { .. })) {
            day.parts[part] = Part::LostEggs;
        }
        if is_new {
            self.keep(round, context);
        }
    }

    /// Ends the first try, if it has begun.
    pub fn end_try(&mut self, round: &Round, context: &mut Context) {
        if self.is_under_way() {
            self.keep(round, context);
            self.first_try = None;
        }
    }

    fn keep(&self, round: &Round, context: &mut Context) {
        let Some(day) = self.first_try.clone() else { return };
        let day = Day { score: round.state().score(), kind: RunKind::of(round.assists()), ..day };
        let date = self.date;
        context.store.progress.change(move |progress| progress.set_day(date, &day));
    }
}
