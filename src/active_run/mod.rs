//! The run that a screen is playing: a round, joined to the store and to its level's file.
//!
//! Two rules hold for every run. It is assisted only by what the player does inside it, and leaving
//! never throws it away: only starting again does.
//!
//! The store holds one run for each level. Several windows may have that level open, and each
//! follows the copy that has been played furthest.

mod autosave;
mod choose_mode;
mod recording;

use std::sync::Arc;

pub use recording::Recorded;

use crate::catalog::{LoadedLevel, Reloader};
use crate::host::Job;
use crate::round::{Command, Event, Mode, MoreWaves, Pace, Round, SubmitError};
use crate::rules::Move;
use crate::sound::Cue;
use crate::store::SavedRun;
use crate::ui::{Context, Purpose};
use autosave::Autosave;

/// The player is asked before a run with more play than this is thrown away.
const SECONDS_WORTH_ASKING: f64 = 60.0;

pub struct ActiveRun {
    /// The level as it was opened. An endless round's own level grows.
    loaded: Arc<LoadedLevel>,
    purpose: Purpose,
    round: Round,
    autosave: Autosave,
    /// A saved run being played back into a round. One that cannot be gives no round.
    resuming: Job<(SavedRun, Option<Round>)>,
    making_waves: Job<MoreWaves>,
    reloader: Reloader,
    /// True until it is known whether there is a saved run, and that has been resumed.
    is_opening: bool,
}

/// What has happened to the run as a whole, besides the round's own events.
pub enum RunEvent {
    /// The level was opened with a saved run, at which the round now stands.
    OpenedSaved,
    /// Another window has played the run further, and the round now stands there.
    MovedElsewhere,
    /// Another window has finished the run or given it up. It can only be started again.
    EndedElsewhere,
    Recorded(Recorded),
}

impl ActiveRun {
    /// The first `sync` resumes any saved run of the level.
    pub fn open(loaded: Arc<LoadedLevel>, purpose: Purpose, context: &mut Context) -> Self {
        let mode = choose_mode::mode(&loaded, purpose, None, context);
        Self::in_mode(loaded, purpose, mode, context)
    }

    /// For a mode that no level calls for by itself, such as a drill.
    pub fn in_mode(
        loaded: Arc<LoadedLevel>,
        purpose: Purpose,
        mode: Mode,
        context: &mut Context,
    ) -> Self {
        let knowledge = choose_mode::knowledge(&loaded, &mode, context);
        Self {
            is_opening: mode.rules().is_saved,
            round: Round::new(Arc::clone(&loaded.solved), mode, context.pace(), knowledge),
            autosave: Autosave::new(context.fresh_number()),
            resuming: Job::default(),
            making_waves: Job::default(),
            reloader: Reloader::of(&loaded),
            loaded,
            purpose,
        }
    }

    pub fn loaded(&self) -> &Arc<LoadedLevel> {
        &self.loaded
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn reloader(&self) -> &Reloader {
        &self.reloader
    }

    /// Whether there is nothing to show yet.
    pub fn is_opening(&self) -> bool {
        self.is_opening
    }

    /// Whether the round is about to change, so that time and input must wait for it.
    pub fn is_busy(&self) -> bool {
        self.is_opening
            || self.resuming.is_running()
            || (self.making_waves.is_running() && self.round.is_short_of_waves())
    }

    /// Whether the run will be there to resume after the screen has closed.
    pub fn is_saved(&self) -> bool {
        self.autosave.is_under_way() && self.round.rules().is_saved
    }

    /// Whether the player should be asked before starting again.
    pub fn has_much_to_lose(&self) -> bool {
        let has_scored = self.round.state().score() > 0;
        let is_precious = match self.round.mode() {
            Mode::Daily(_) => true,
            Mode::Endless(_) => has_scored,
            // Egg by egg, hours of a level go by in seconds.
            _ => has_scored && self.round.is_long(),
        };
        let is_long_play = self.autosave.seconds_played() > SECONDS_WORTH_ASKING;
        self.autosave.is_under_way() && (is_precious || is_long_play)
    }

    pub fn apply(&mut self, command: Command) {
        self.round.apply(command);
    }

    /// A press of a steering key, with its sound.
    pub fn steer(&mut self, step: Move, context: &mut Context) {
        if step != Move::Stay {
            context.cue(Cue::Move);
        }
        self.round.apply(Command::Press(step));
    }

    /// A press of the undo key, with its sound.
    pub fn undo(&mut self, context: &mut Context) {
        if self.round.state().now() > 0 {
            context.cue(Cue::Undo);
        }
        self.round.apply(Command::Undo);
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.round.set_pace(pace);
    }

    pub fn add_second_player(&mut self) {
        self.round.add_second_player();
    }

    pub fn set_egg_by_egg(&mut self, is_on: bool) {
        self.round.set_egg_by_egg(is_on);
    }

    /// Lets time pass. The time to the next save passes even while the round `is_frozen`.
    pub fn pass(&mut self, seconds: f64, is_frozen: bool) {
        if !is_frozen && !self.is_busy() {
            self.round.pass(seconds);
        }
        self.autosave.pass(seconds, &self.round);
    }

    /// The level anew, once its file has changed on disk.
    pub fn poll_file(&mut self, seconds: f64, context: &Context) -> Option<Arc<LoadedLevel>> {
        self.reloader.update(seconds, &context.jobs)
    }

    /// Brings the round and the store into step, and returns what has happened. Call it after each
    /// command and each `pass`.
    pub fn sync(&mut self, context: &mut Context) -> (Vec<Event>, Option<RunEvent>) {
        let mut run_event = self.finish_resuming(context).or_else(|| self.follow_store(context));
        if matches!(run_event, Some(RunEvent::MovedElsewhere | RunEvent::EndedElsewhere))
            && !self.is_opening
        {
            context.input_guard.note_surprise();
        }
        if !self.resuming.is_running() && !context.store.is_reading() {
            self.is_opening = false;
        }
        self.make_waves(context);

        let events = self.round.take_events();
        let has_just_ended = events.contains(&Event::Finished);
        if self.is_complete() {
            if has_just_ended || self.autosave.is_under_way() {
                run_event = Some(RunEvent::Recorded(self.finish(context)));
            }
            return (events, run_event);
        }
        // A route that falls short on the board is a best try, but the run goes on.
        if has_just_ended && self.round.target().is_some() {
            let recorded = recording::record(&self.round, &self.loaded, &mut context.store);
            run_event = Some(RunEvent::Recorded(recorded));
        }
        self.autosave.note_beginning(&self.round);
        if self.round.is_paused() {
            self.save_now(context);
        } else if self.autosave.is_due(&self.round) && !self.resuming.is_running() {
            self.autosave.save(&self.round, &self.loaded, context);
        }
        (events, run_event)
    }

    /// Saves everything, for when play stops or the player looks away.
    pub fn save_now(&mut self, context: &mut Context) {
        if self.autosave.is_under_way() && !self.resuming.is_running() {
            self.autosave.save(&self.round, &self.loaded, context);
            self.autosave.record_result(&self.round, true, context);
        }
    }

    /// The screen is closing. The run stays saved, unless it is back where a new one would begin.
    pub fn leave(&mut self, context: &mut Context) {
        if autosave::has_anything_to_save(&self.round) {
            self.save_now(context);
        } else if !self.resuming.is_running() {
            self.autosave.end(&self.loaded, &mut context.store);
        }
    }

    /// Takes the run off the board, so that it opens as a falling level again. One that has reached
    /// the top has nothing left to play, and ends.
    pub fn leave_board(&mut self, context: &mut Context) {
        if self.round.is_over() {
            self.give_up(context);
        } else {
            self.round.set_mode(Mode::Ordinary);
        }
    }

    /// Throws the run away. A day's try or an endless game counts as it stands.
    pub fn give_up(&mut self, context: &mut Context) {
        if self.autosave.is_under_way() {
            self.autosave.record_result(&self.round, false, context);
        }
        self.autosave.end(&self.loaded, &mut context.store);
    }

    /// Throws the run away and begins another. An endless game needs a new level instead.
    pub fn restart(&mut self, context: &mut Context) {
        self.give_up(context);
        let mode = match self.round.mode() {
            drill @ Mode::Drill(_) => drill.clone(),
            _ => choose_mode::mode(&self.loaded, self.purpose, None, context),
        };
        let knowledge = choose_mode::knowledge(&self.loaded, &mode, context);
        self.round.restart(mode, knowledge);
        self.autosave = self.autosave.for_next_run();
    }

    /// Submits the route for the puzzle of the day, and says whether it is a best one.
    pub fn submit(&mut self, context: &mut Context) -> Result<bool, SubmitError> {
        let &Mode::DailyPuzzle(date, _) = self.round.mode() else {
            return Err(SubmitError::Closed);
        };
        let route = self.round.route_to_submit()?;
        let is_best = route.is_perfect();
        let kind = self.round.kind();
        context.store.progress.change(move |progress| progress.submit(date, &route, kind));
        self.follow_submitted_routes(context);
        Ok(is_best)
    }

    /// Whether the run has come to its end. On the board that takes solving the level.
    fn is_complete(&self) -> bool {
        if self.round.rules().is_on_board { self.round.is_solved() } else { self.round.is_over() }
    }

    fn finish(&mut self, context: &mut Context) -> Recorded {
        self.autosave.record_result(&self.round, false, context);
        let recorded = recording::record(&self.round, &self.loaded, &mut context.store);
        self.autosave.end(&self.loaded, &mut context.store);
        // Undo can go back from the results, and what follows is a run of its own.
        self.autosave = self.autosave.for_next_run();
        if recorded.day.is_some() {
            self.round.set_mode(Mode::Ordinary);
        }
        recorded
    }

    /// Takes in whatever another window has done with this level's run.
    fn follow_store(&mut self, context: &mut Context) -> Option<RunEvent> {
        if !self.round.rules().is_saved || self.autosave.is_given_up() || self.resuming.is_running()
        {
            return None;
        }
        self.follow_submitted_routes(context);
        let is_gone = match context.store.runs.run(self.loaded.id()) {
            Some(run) if self.autosave.is_own_copy(run) => {
                self.round.add_assists(&run.assists);
                false
            }
            // The files are read one by one, and may not agree until all have been.
            _ if self.is_complete() || context.store.is_reading() => return None,
            Some(run) => {
                self.start_resuming(run.clone(), context);
                return None;
            }
            None => self.autosave.is_saved(),
        };
        if is_gone || self.has_lost_the_days_try(context) {
            self.autosave.end(&self.loaded, &mut context.store);
            return Some(RunEvent::EndedElsewhere);
        }
        None
    }

    fn follow_submitted_routes(&mut self, context: &Context) {
        if let Mode::DailyPuzzle(date, known) = self.round.mode()
            && let Some(day) = context.store.progress.puzzle_day(*date)
            && day != known
        {
            self.round.set_mode(Mode::DailyPuzzle(*date, day.clone()));
        }
    }

    /// Whether this run passes for a day's try that another run has taken, or that has been ended.
    fn has_lost_the_days_try(&self, context: &Context) -> bool {
        let &Mode::Daily(date) = self.round.mode() else { return false };
        let Some(day) = context.store.progress.day(date) else { return false };
        !day.is_under_way || day.try_id != self.autosave.run_id()
    }

    fn start_resuming(&mut self, run: SavedRun, context: &Context) {
        let mode = choose_mode::mode(&self.loaded, self.purpose, Some(run.revision.run), context);
        let knowledge = choose_mode::knowledge(&self.loaded, &mode, context);
        let solved = Arc::clone(&self.loaded.solved);
        let pace = context.pace();
        self.making_waves = Job::default();
        self.resuming = context.jobs.start("Resuming the run", move |_| {
            let route = run.route(&solved.level);
            let round = Round::new(solved, mode, pace, knowledge);
            let resumed =
                route.and_then(|route| round.resume(route, run.assists.clone(), run.stats));
            (run, resumed)
        });
    }

    fn finish_resuming(&mut self, context: &mut Context) -> Option<RunEvent> {
        let (run, round) = self.resuming.take()?;
        let Some(round) = round else {
            // A run that cannot be played back is of no use to anyone.
            context.store.runs.end(self.loaded.id(), run.revision);
            return None;
        };
        context.jobs.discard(std::mem::replace(&mut self.round, round));
        self.autosave = self.autosave.for_resumed(&run, &self.round);
        Some(if self.is_opening { RunEvent::OpenedSaved } else { RunEvent::MovedElsewhere })
    }

    /// Fetches an endless game's next waves. If that fails the player is told, and the game ends.
    fn make_waves(&mut self, context: &Context) {
        match self.making_waves.poll() {
            Some(Ok(waves)) => self.round.add_waves(waves),
            Some(Err(_)) => self.round.apply(Command::GiveUp),
            None if self.making_waves.is_running() || self.resuming.is_running() => {}
            None => {
                if let Some(work) = self.round.work_for_waves() {
                    self.making_waves = context.jobs.start("Making waves", |_| work());
                }
            }
        }
    }
}
