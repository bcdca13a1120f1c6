//! What the solver works out for a run in the background. Time and input wait for it.

use std::sync::Arc;

use crate::host::{Job, Jobs};
use crate::round::{Phase, Round, Run, Skip, SolvedLevel};

pub enum Worked {
    Skip(Option<Skip>),
    FinishedBySolver(Run),
    /// The level as far as the run has come.
    LevelSoFar(SolvedLevel),
}

/// Finds where the player is next needed.
pub fn skip(round: &Round, jobs: &Jobs) -> Job<Worked> {
    let (solved, from) = (Arc::clone(round.solved()), round.state().basket());
    let is_choosing = round.phase() == Phase::Choosing;
    jobs.start("Skipping", move |_| {
        Worked::Skip(match is_choosing {
            true => Some(Skip::to_best_start(&solved, from)),
            false => Skip::plan(&solved, from),
        })
    })
}

pub fn finish(round: &Round, jobs: &Jobs) -> Job<Worked> {
    let (solved, run) = (Arc::clone(round.solved()), Arc::clone(round.run()));
    jobs.start("Finishing the run", move |_| Worked::FinishedBySolver(solved.finish(&run)))
}

pub fn level_so_far(round: &Round, jobs: &Jobs) -> Job<Worked> {
    let (solved, now) = (Arc::clone(round.solved()), round.state().now());
    jobs.start("Ending the run", move |_| Worked::LevelSoFar(solved.up_to(now)))
}
