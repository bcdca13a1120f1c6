//! Keeps a long run as it goes, so that leaving or a kill does not lose it.

use super::Mode;
use crate::catalog::LoadedLevel;
use crate::round::{Round, is_long};
use crate::rules::State;
use crate::screens::screen::Context;
use crate::store::UnfinishedRun;

const SECONDS_BETWEEN_SAVES: f64 = 1.0;

pub struct Keeper {
    is_wanted: bool,
    /// The end of the run as it was last kept, and how many kinds of help it had had.
    kept: Option<(State, usize)>,
    since_save: f64,
}

impl Keeper {
    pub fn new(round: &Round, mode: &Mode) -> Self {
        let is_wanted = is_long(round.level()) && matches!(mode, Mode::Ordinary);
        Self { is_wanted, kept: Some(mark_of(round)), since_save: SECONDS_BETWEEN_SAVES }
    }

    pub fn kept<'a>(
        &self,
        loaded: &LoadedLevel,
        context: &'a Context,
    ) -> Option<&'a UnfinishedRun> {
        context.store.unfinished.run(&loaded.id).filter(|_| self.is_wanted)
    }

    /// Whether starting again would throw away a run that is being kept.
    pub fn has_much_to_lose(&self, round: &Round) -> bool {
        self.is_wanted && round.state().score() > 0 && !round.is_over()
    }

    pub fn update(
        &mut self,
        seconds: f64,
        loaded: &LoadedLevel,
        round: &Round,
        context: &mut Context,
    ) {
        self.since_save += seconds;
        // While the file cannot be written, more copies of the run would only pile up.
        if self.since_save >= SECONDS_BETWEEN_SAVES && !context.store.unfinished.is_behind() {
            self.keep(loaded, round, context);
        }
    }

    pub fn keep(&mut self, loaded: &LoadedLevel, round: &Round, context: &mut Context) {
        let (run, is_changed) = (round.run(), self.kept != Some(mark_of(round)));
        // While the solver plays out the rest, what is kept is the run as the player left it.
        if !self.is_wanted || !is_changed || round.is_playing_out() {
            return;
        }
        let is_under_way = run.state().now() > 0 && !run.is_over();
        let run = || {
            let assists = round.assists().clone();
            UnfinishedRun::new(loaded.name.clone(), run.route(), assists, round.standing())
        };
        (self.kept, self.since_save) = (Some(mark_of(round)), 0.0);
        self.save(is_under_way.then(run), loaded, context);
    }

    pub fn forget(&mut self, loaded: &LoadedLevel, context: &mut Context) {
        self.kept = None;
        self.save(None, loaded, context);
    }

    fn save(&self, run: Option<UnfinishedRun>, loaded: &LoadedLevel, context: &mut Context) {
        if run.as_ref() != self.kept(loaded, context) {
            let id = loaded.id.clone();
            context.store.unfinished.change(move |runs| runs.set_run(&id, run.as_ref()));
        }
    }
}

fn mark_of(round: &Round) -> (State, usize) {
    (round.run().state(), round.assists().len())
}
