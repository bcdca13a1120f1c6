//! What the solver works out for a run in the background. Time and input wait for it.

use std::sync::Arc;

use super::results::Results;
use super::{Overlay, Play};
use crate::host::Job;
use crate::round::{Command, Pace, Phase, Round, Run, Skip, SolvedLevel};
use crate::rules::{Assist, Assists, Standing};
use crate::screens::screen::Context;
use crate::screens::widgets::words::grouped;
use crate::sound::Cue;

pub enum Worked {
    Skip(Option<Skip>),
    /// A run that was left unfinished, played again up to there.
    Unfinished(Option<Run>, Assists, Standing),
    FinishedBySolver(Run),
    /// The level as far as the run has come.
    LevelSoFar(SolvedLevel),
}

impl Play {
    /// Finds where the player is next needed.
    pub(super) fn plan_skip(&mut self, context: &Context) {
        let (from, is_choosing) =
            (self.round.state().basket(), self.round.phase() == Phase::Choosing);
        self.work_out("Skipping", context, move |solved| {
            Worked::Skip(if is_choosing {
                Some(Skip::to_best_start(solved, from))
            } else {
                Skip::plan(solved, from)
            })
        });
    }

    pub(super) fn take_up_unfinished_run(&mut self, context: &Context) {
        let Some(kept) = self.keeper.kept(&self.loaded, context).cloned() else { return };
        self.work_out("Going on with the run", context, move |solved| {
            let level = &solved.level;
            let route =
                kept.route(level.field()).filter(|route| route.end().tick() < level.last_tick());
            Worked::Unfinished(
                route.map(|route| Run::along(Arc::clone(level), route)),
                kept.assists,
                kept.standing,
            )
        });
    }

    pub(super) fn leave_to_solver(&mut self, context: &mut Context) {
        self.round.obey(Command::Arrive);
        // Whoever leaves part of the way through has still seen the best route.
        self.round.obey(Command::Note(Assist::Solver));
        self.keeper.keep(&self.loaded, &self.round, context);
        let run = Arc::clone(self.round.run());
        self.work_out("Finishing the run", context, move |solved| {
            Worked::FinishedBySolver(solved.finish(&run))
        });
    }

    pub(super) fn end_here(&mut self, context: &Context) {
        if self.is_endless() {
            return self.round.obey(Command::GiveUp);
        }
        self.round.obey(Command::Arrive);
        let now = self.round.state().now();
        self.work_out("Ending the run", context, move |solved| {
            Worked::LevelSoFar(solved.up_to(now))
        });
    }

    pub(super) fn take_in_work(&mut self, context: &mut Context) {
        let Some(worked) = self.work.as_ref().and_then(Job::poll) else { return };
        self.work = None;
        match worked {
            Ok(Worked::Skip(Some(skip))) => self.round.obey(Command::Skip(skip)),
            Ok(Worked::Skip(None)) => context.cue(Cue::Denied),
            Ok(Worked::Unfinished(Some(run), assists, standing)) => {
                self.round.take_up(Arc::new(run), assists, standing);
                self.fit_scene();
                self.wait_for_the_player();
                context.notify(format!(
                    "Your run goes on from tick {}.",
                    grouped(self.round.state().now())
                ));
            }
            Ok(Worked::FinishedBySolver(run)) => {
                self.overlay = None;
                self.round.leave_to_solver(Arc::new(run));
                self.scene.suit_speed(&self.round);
            }
            Ok(Worked::LevelSoFar(solved)) if !self.round.is_over() => {
                self.show_results_so_far(solved, context)
            }
            Ok(Worked::Unfinished(None, ..) | Worked::LevelSoFar(_)) | Err(_) => {}
        }
    }

    fn show_results_so_far(&mut self, solved: SolvedLevel, context: &mut Context) {
        let solved = Arc::new(solved);
        let mut round =
            Round::replaying(Arc::clone(&solved), Arc::clone(self.round.run()), Pace::Turns);
        round.obey(Command::Seek(solved.level.last_tick()));
        let loaded = Arc::new(self.loaded.with(solved));
        context.print_result(&loaded, round.state().score());
        self.keeper.forget(&self.loaded, context);
        let results =
            Results::new(self, loaded, &round, self.summary_so_far(&round, context), context);
        self.overlay = Some(Overlay::Results(Box::new(results)));
    }

    fn work_out(
        &mut self,
        what: &'static str,
        context: &Context,
        work: impl FnOnce(&SolvedLevel) -> Worked + Send + 'static,
    ) {
        let solved = Arc::clone(self.round.solved());
        self.work = Some(context.jobs.start(what, move |_| work(&solved)));
    }
}
