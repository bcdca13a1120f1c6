//! What the player can do in a level besides steering. Keys and menu items both lead here.

use std::sync::Arc;

use super::coach::Coach;
use super::ghost::Ghost;
use super::next_step::NextStep;
use super::solver_job::SolverJob;
use super::{Play, Stage, menus};
use crate::catalog::{Excerpt, LevelKind, Playlist};
use crate::round::Command;
use crate::rules::Assist;
use crate::sound::Cue;
use crate::ui::{Context, Destination, Next, Purpose, Reply, WatchMode, share};

impl Play {
    pub(super) fn resume(&mut self, _context: &mut Context) {
        self.stage = Stage::Playing;
    }

    pub(super) fn look_ahead(&mut self, _context: &mut Context) {
        self.stage = Stage::Looking;
    }

    pub(super) fn zoom(&mut self, direction: i32) {
        self.field.scene.zoom(direction, self.field.run.round());
    }

    pub(super) fn switch_egg_by_egg(&mut self, _context: &mut Context) {
        if self.round().is_long() {
            self.field.run.apply(Command::SwitchEggByEgg);
            self.stage = Stage::Playing;
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if !self.round().rules().has_undo {
            context.refuse("Endless has no undo.");
            return;
        }
        let is_daily = matches!(self.loaded().identity.kind, LevelKind::Daily(_));
        if is_daily && self.round().is_over() {
            context.notify("Your try has been counted. This is practice.");
        }
        self.stage = Stage::Playing;
        self.field.run.undo(context);
    }

    pub(super) fn show_hint(&mut self, context: &mut Context) {
        self.field.run.apply(Command::TakeHelp(Assist::Hints));
        self.hints.show_more();
        context.cue(Cue::Hint);
    }

    /// Only a player's own file can have long stretches with nothing to catch.
    pub(super) fn can_skip(&self) -> bool {
        self.loaded().shows_figures() && !self.round().level().is_duel()
    }

    pub(super) fn skip(&mut self, context: &mut Context) {
        if !self.can_skip() {
            return;
        }
        self.stage = Stage::Playing;
        self.solver_job = SolverJob::skip(self.round(), &context.jobs);
    }

    /// Marks the run as one whose player has seen the answer.
    pub(super) fn take_solution(&mut self) {
        self.field.run.apply(Command::TakeHelp(Assist::Solution));
    }

    pub(super) fn watch_solution(&mut self, _context: &mut Context) -> Next {
        Next::Push(self.same_level_for(Purpose::Watch(WatchMode::Solution)))
    }

    pub(super) fn show_table(&mut self, _context: &mut Context) -> Next {
        let now = if self.round().is_over() { 0 } else { self.round().state().now() };
        let table = Destination::table(Arc::clone(self.loaded()), now, self.field.scene.world);
        table.map_or(Next::Stay, Next::Push)
    }

    pub(super) fn ask_to_let_solver_finish(&mut self, context: &mut Context) -> Next {
        if self.field.run.has_much_to_lose() {
            return Next::dialog(menus::solver_question(self.round()));
        }
        self.let_solver_finish(context);
        Next::CloseDialogs
    }

    pub(super) fn let_solver_finish(&mut self, context: &mut Context) {
        self.field.run.apply(Command::Arrive);
        // Marked now, as a player who leaves before the end has still seen the best route.
        self.field.run.apply(Command::TakeHelp(Assist::Solver));
        self.stage = Stage::Looking;
        self.solver_job = SolverJob::finish_run(self.round(), &context.jobs);
    }

    pub(super) fn show_score_so_far(&mut self, context: &mut Context) {
        self.field.run.apply(Command::Arrive);
        self.stage = Stage::Looking;
        self.solver_job = SolverJob::level_so_far(self.round(), &context.jobs);
    }

    pub(super) fn ask_to_restart(&mut self, context: &mut Context) -> Next {
        if self.field.run.has_much_to_lose() {
            Next::dialog(menus::restart_question(self.round()))
        } else {
            self.restart(context)
        }
    }

    pub(super) fn restart(&mut self, context: &mut Context) -> Next {
        if self.round().mode().endless().is_some() {
            self.field.run.give_up(context);
            return Next::Replace(Destination::new_endless_game(context));
        }
        self.field.restart(context);
        self.ghost = Ghost::of(self.loaded(), context);
        self.coach = Coach::for_newcomer(self.loaded(), context);
        self.stage = Stage::Playing;
        self.solver_job = SolverJob::default();
        self.hints.hide();
        Next::CloseDialogs
    }

    pub(super) fn ask_to_end_game(&mut self, context: &mut Context) -> Next {
        if self.field.run.has_much_to_lose() {
            return Next::dialog(menus::end_game_question());
        }
        self.end_game(context);
        Next::CloseDialogs
    }

    pub(super) fn end_game(&mut self, _context: &mut Context) {
        self.field.run.apply(Command::GiveUp);
    }

    pub(super) fn leave(&mut self, _context: &mut Context) -> Next {
        Next::Pop(Some(Reply::Reached(self.playlist.index())))
    }

    pub(super) fn go_to_next_level(&mut self, context: &mut Context) -> Next {
        match NextStep::after(self.loaded(), &self.playlist, context) {
            Some(step) => Next::Replace(step.destination()),
            None => Next::Stay,
        }
    }

    pub(super) fn move_to_board(&mut self, _context: &mut Context) -> Next {
        let level = Arc::clone(self.loaded());
        Next::Replace(Destination::loaded(level, self.playlist.clone(), Purpose::Board))
    }

    pub(super) fn edit(&mut self, _context: &mut Context) -> Next {
        Next::Push(self.same_level_for(Purpose::Edit))
    }

    pub(super) fn fix_mistakes(&mut self, context: &mut Context) -> Next {
        let Stage::Results(results) = &self.stage else { return Next::Stay };
        results.mistakes_screen(context).map_or(Next::Stay, Next::Push)
    }

    /// Copies the run once it has its results, and until then the level.
    pub(super) fn copy_code(&mut self, context: &mut Context) {
        match &self.stage {
            Stage::Results(results) => share::copy_code(results.excerpt(), context),
            _ if self.round().rules().offers_solution => {
                share::copy_code(Excerpt::of_level(self.loaded()), context)
            }
            _ => context.refuse("This game has a code once it is over."),
        }
    }

    pub(super) fn save_run(&mut self, context: &mut Context) {
        if let Stage::Results(results) = &self.stage {
            share::save_run(results.excerpt(), &self.loaded().name, context);
        }
    }

    fn same_level_for(&self, purpose: Purpose) -> Destination {
        let level = Arc::clone(self.loaded());
        let playlist = Playlist::single(level.origin.clone(), self.field.scene.world);
        Destination::loaded(level, playlist, purpose)
    }
}
