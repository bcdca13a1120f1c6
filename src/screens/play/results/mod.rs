//! The end of a level: the whole run as a picture, what it came to, and what to do next.

mod menu;
mod summary;
mod view;

use std::sync::Arc;

pub use menu::{menu_after_level, menu_after_part};
pub use summary::Summary;

use super::Play;
use crate::canvas::CEREMONY_SECONDS;
use crate::catalog::{Drill, Excerpt, LoadedLevel};
use crate::host::Job;
use crate::round::{DrillLevel, GoodTrade, Mistakes, Round, Run, TradeFinder};
use crate::rules::Medal;
use crate::sound::Cue;
use crate::store::SavedMistake;
use crate::ui::widgets::{Action, Menu};
use crate::ui::{Context, Destination, Input, ReviewedRun};
use crate::world::World;
use summary::Emblem;

/// The last egg is seen to land before the results cover it.
const REVEAL_SECONDS: f64 = 0.45;

pub struct Results {
    loaded: Arc<LoadedLevel>,
    run: Arc<Run>,
    world: World,
    summary: Summary,
    finding: Job<Found>,
    found: Option<Found>,
    menu: Menu<Play>,
    age: f64,
}

#[derive(Default)]
struct Found {
    mistakes: Arc<Mistakes>,
    trades: Vec<GoodTrade>,
    drills: Vec<Drill>,
    to_save: Vec<SavedMistake>,
}

impl Results {
    /// `loaded` and `round` may be only the part of the level up to where the run was ended.
    pub fn new(
        loaded: Arc<LoadedLevel>,
        round: &Round,
        world: World,
        summary: Summary,
        menu: Menu<Play>,
        context: &Context,
    ) -> Self {
        let level = Arc::clone(&loaded);
        let run = Arc::clone(round.run());
        let lives_lost = round.lives_lost();
        let is_saved = round.rules().is_saved;
        let finding = context.jobs.start("Reviewing", move |task| {
            if level.level().is_duel() {
                return Found::default();
            }
            let mistakes = Mistakes::find(&level.solved, &run, lives_lost, || task.is_cancelled());
            let cut_out = DrillLevel::of_run(&level.solved, &run, &mistakes);
            let drills: Vec<_> =
                cut_out.into_iter().map(|it| Drill::new(it, &level, world)).collect();
            let mut to_save = Vec::new();
            if is_saved {
                to_save
                    .extend(drills.iter().filter_map(|drill| drill.to_save(task.host().today())));
            }
            let (_, trades) = TradeFinder::along(&level.solved, &run, run.state().now());
            Found { mistakes: Arc::new(mistakes), trades, to_save, drills }
        });
        Self {
            loaded,
            run: Arc::clone(round.run()),
            world,
            finding,
            found: None,
            menu,
            summary,

            age: 0.0,
        }
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::of_run(&self.loaded, &self.run, self.run.state().now())
    }

    pub fn is_revealed(&self) -> bool {
        self.age >= REVEAL_SECONDS
    }

    /// Until the results are there, all input was meant for the run, and is dropped.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Action<Play>> {
        if self.is_revealed() { self.menu.handle(input, context) } else { None }
    }

    pub fn update(&mut self, seconds: f64, context: &mut Context) {
        if !self.is_revealed() && self.age + seconds >= REVEAL_SECONDS {
            context.input_guard.note_new_view();
            context.cue(match self.summary.emblem {
                Emblem::Medal(Some(Medal::Gold)) => Cue::Gold,
                Emblem::Medal(Some(Medal::Silver)) => Cue::Silver,
                Emblem::Medal(Some(Medal::Bronze)) => Cue::Bronze,
                Emblem::Medal(None) | Emblem::Figure(..) => Cue::Finish,
            });
        }
        self.age += seconds;
        let Some(mut found) = self.finding.take() else { return };
        if found.drills.is_empty() {
            self.menu.remove(menu::FIX_MISTAKES);
        }
        let to_save = std::mem::take(&mut found.to_save);
        if !to_save.is_empty() {
            context.store.progress.change(move |progress| progress.mistakes.add(&to_save));
        }
        self.found = Some(found);
    }

    pub fn review(&self, context: &mut Context) -> Option<Destination> {
        Some(Destination::Review(ReviewedRun {
            loaded: Arc::clone(&self.loaded),
            run: Arc::clone(&self.run),
            mistakes: Arc::clone(&self.found(context)?.mistakes),
            world: self.world,
        }))
    }

    pub fn practice(&self, context: &mut Context) -> Option<Destination> {
        let drills = self.found(context)?.drills.clone();
        (!drills.is_empty())
            .then_some(Destination::Practice { drills, offers_level: self.summary.is_whole })
    }

    pub fn is_moving(&self) -> bool {
        self.age < REVEAL_SECONDS + CEREMONY_SECONDS
    }

    fn found(&self, context: &mut Context) -> Option<&Found> {
        match (&self.found, self.finding.is_running()) {
            (None, true) => context.refuse("This run is still being looked through."),
            (None, false) => context.refuse("This run could not be looked through."),
            (Some(_), _) => {}
        }
        self.found.as_ref()
    }
}
