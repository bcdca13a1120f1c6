//! What the solver works out for a run in the background. Time and input wait for it.

use std::sync::Arc;

use crate::host::{Job, Jobs};
use crate::round::{Phase, Round, Run, Skip, SolvedLevel};

#[derive(Default)]
pub struct SolverJob(Job<Answer>);

pub enum Answer {
    /// The skip to where the player is next needed, or None if they are needed now.
    Skip(Option<Skip>),
    FinishedRun(Run),
    /// The level, cut off where the run has come to.
    LevelSoFar(SolvedLevel),
}

impl SolverJob {
    pub fn skip(round: &Round, jobs: &Jobs) -> Self {
        let solved = Arc::clone(round.solved());
        let from = round.state().basket();
        let is_choosing_start = round.phase() == Phase::Choosing;
        Self(jobs.start("Skipping", move |_| {
            if is_choosing_start {
                Answer::Skip(Some(Skip::to_best_start(&solved, from)))
            } else {
                Answer::Skip(Skip::plan(&solved, from))
            }
        }))
    }

    pub fn finish_run(round: &Round, jobs: &Jobs) -> Self {
        let solved = Arc::clone(round.solved());
        let run = Arc::clone(round.run());
        Self(jobs.start("Finishing the run", move |_| Answer::FinishedRun(solved.finish(&run))))
    }

    pub fn level_so_far(round: &Round, jobs: &Jobs) -> Self {
        let solved = Arc::clone(round.solved());
        let now = round.state().now();
        Self(jobs.start("Ending the run", move |_| Answer::LevelSoFar(solved.up_to(now))))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    pub fn take(&mut self) -> Option<Answer> {
        self.0.take()
    }
}
