//! A run in progress, in any mode. Its owner keeps it as it goes, takes it up again, gives way to
//! a copy that has gone further, and files it at the end.
//!
//! The store holds one run for each level. Any number of owners, in one game or several, may have
//! that level open, and each follows what the store holds.

mod filing;
pub mod help;
mod opening;
mod worth;

use std::sync::Arc;

pub use filing::Filed;
pub use opening::{Request, endless_under_way, give_up_endless, try_goes_on};

use crate::canvas::scatter;
use crate::catalog::LoadedLevel;
use crate::host::{Job, Jobs};
use crate::round::{Command, Event, HelpLasts, Mode, MoreWaves, Round, Stake, Tempo};
use crate::rules::{Assist, State};
use crate::store::{Overwrite, Revision, Store, UnfinishedRun};
use worth::Worth;

const SECONDS_BETWEEN_SAVES: f64 = 1.0;

pub struct RunOwner {
    /// As it was opened. The round's own level may have grown since.
    loaded: Arc<LoadedLevel>,
    request: Request,
    tempo: Tempo,
    round: Round,
    /// The revision that was saved last, or else the one that the first save will have.
    revision: Revision,
    custody: Custody,
    worth: Worth,
    /// The round as it was last looked at, and what of that the store has yet to hear.
    seen: Glimpse,
    unkept: Unkept,
    since_save: f64,
    /// The number by which this owner signs its revisions, and the last number that it gave to a run.
    writer: u32,
    last_id: u32,
    taking_up: Job<Option<Round>>,
    making_waves: Job<MoreWaves>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Custody {
    /// No move has been made since the start, or since the run was filed.
    Unbegun,
    Begun,
    Kept,
    GivenUp,
}

/// Enough to tell that a round has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glimpse {
    shown: State,
    end_of_run: State,
    assists: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unkept {
    Nothing,
    /// These make no new revision, so they can never outrank another owner's moves.
    Figures,
    Moves,
}

/// What has become of the run, beside the round's own events.
pub enum RunEvent {
    /// The round is now the run that was in the store.
    TakenUp,
    /// Another owner has finished the run or given it up. It can only be started again.
    EndedElsewhere,
    Filed(Filed),
}

impl RunOwner {
    /// `fresh_number` must differ from any other owner's.
    pub fn open(
        loaded: Arc<LoadedLevel>,
        request: Request,
        tempo: Tempo,
        fresh_number: u32,
        store: &Store,
        jobs: &Jobs,
    ) -> Self {
        let (mode, knowledge) =
            opening::mode_and_knowledge(&loaded, request, None, store, jobs.host().today());
        let round = Round::new(Arc::clone(&loaded.solved), mode, tempo, knowledge);
        let mut owner = Self {
            seen: glimpse(&round),
            revision: Revision::default(),
            custody: Custody::Unbegun,
            worth: Worth::default(),
            unkept: Unkept::Nothing,
            since_save: 0.0,
            writer: fresh_number,
            last_id: fresh_number,
            taking_up: Job::default(),
            making_waves: Job::default(),
            loaded,
            request,
            tempo,
            round,
        };
        owner.begin_another_run();
        owner.mark_for_ghost(store);
        owner
    }

    pub fn loaded(&self) -> &Arc<LoadedLevel> {
        &self.loaded
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether a job is about to change the round, so that time and input must wait for it.
    pub fn is_busy(&self) -> bool {
        self.taking_up.is_running()
            || (self.making_waves.is_running() && self.round.is_short_of_waves())
    }

    /// Whether the player should be asked before the run is given up.
    pub fn has_much_to_lose(&self) -> bool {
        self.is_under_way() && self.worth.is_much(&self.round)
    }

    /// Whether the run will be there to go on with after `leave`.
    pub fn outlasts_leaving(&self) -> bool {
        self.is_under_way() && self.worth.is_worth_keeping(&self.round)
    }

    pub fn obey(&mut self, command: Command) {
        self.round.obey(command);
    }

    pub fn set_tempo(&mut self, tempo: Tempo) {
        self.tempo = tempo;
        self.round.set_tempo(tempo);
    }

    /// The time to the next save passes even while the round `stands_still`.
    pub fn pass(&mut self, seconds: f64, stands_still: bool) {
        if !stands_still && !self.is_busy() {
            self.round.pass(seconds);
        }
        if self.is_under_way() && !self.round.is_paused() {
            self.worth.pass(seconds);
        }
        self.since_save += seconds;
    }

    /// Brings the store and the round into step. Call it after each command and each `pass`.
    pub fn follow(&mut self, store: &mut Store, jobs: &Jobs) -> (Vec<Event>, Option<RunEvent>) {
        let taken_up = self.finish_taking_up(store, jobs);
        self.make_waves(jobs);
        let (events, today) = (self.round.take_events(), jobs.host().today());
        for event in &events {
            if let Event::Helped(assist) = *event {
                help::remember(store, &self.loaded.identity, assist, today);
            }
        }
        let news = taken_up.or_else(|| self.follow_store(store, jobs));
        let before = std::mem::replace(&mut self.seen, glimpse(&self.round));
        if before.end_of_run != self.seen.end_of_run {
            self.unkept = Unkept::Moves;
            self.worth.note_play();
        } else if before != self.seen {
            self.unkept = self.unkept.max(Unkept::Figures);
        }
        if events.contains(&Event::Finished) {
            return (events, Some(RunEvent::Filed(self.finish(store, jobs))));
        }
        if self.custody == Custody::Unbegun
            && !self.round.is_over()
            && self.seen.end_of_run.now() > 0
        {
            self.custody = Custody::Begun;
        }
        // Help is kept at once, or a kill straight after a hint would take it back.
        let is_urgent = self.round.is_paused() || before.assists != self.seen.assists;
        if is_urgent || self.since_save >= SECONDS_BETWEEN_SAVES {
            self.keep(store, jobs);
        }
        (events, news)
    }

    /// Keeps the run now, as when the player looks away.
    pub fn keep(&mut self, store: &mut Store, jobs: &Jobs) {
        // While the solver plays out the rest, what is kept is the run as the player left it.
        let is_players = !self.round.is_playing_out() && !self.taking_up.is_running();
        if !(self.unkept > Unkept::Nothing && self.is_under_way() && is_players && self.has_stake())
        {
            return;
        }
        let has_moved = std::mem::replace(&mut self.unkept, Unkept::Nothing) == Unkept::Moves;
        if has_moved {
            (self.revision.number, self.revision.writer) = (self.revision.number + 1, self.writer);
        }
        (self.custody, self.since_save) = (Custody::Kept, 0.0);
        let (level, route) = (self.loaded.id().clone(), self.round.run().route());
        let run = UnfinishedRun {
            name: self.loaded.name.clone(),
            start: route.start().column(),
            moves: route.to_string(),
            assists: self.round.assists().clone(),
            standing: self.round.standing(),
            seconds: self.worth.seconds(),
            revision: self.revision,
        };
        if has_moved {
            store.unfinished.overwrite(self.overwrite(), move |runs| runs.keep(&level, &run));
        } else {
            // Under a subject of its own, so as not to replace moves that have yet to be saved.
            let overwrite = Overwrite { subject: !self.revision.run, ..self.overwrite() };
            store.unfinished.overwrite(overwrite, move |runs| runs.update(&level, &run));
        }
        filing::so_far(&self.round, self.revision, true, store, jobs.host().today());
    }

    /// Its screen is closing. A run of a few seconds goes with it.
    pub fn leave(&mut self, store: &mut Store, jobs: &Jobs) {
        if self.outlasts_leaving() { self.keep(store, jobs) } else { self.give_up(store, jobs) }
    }

    /// Ends the run for good. A day's try or an endless game counts as it stands.
    pub fn give_up(&mut self, store: &mut Store, jobs: &Jobs) {
        if self.is_under_way() {
            filing::so_far(&self.round, self.revision, false, store, jobs.host().today());
        }
        self.end(store);
        self.custody = Custody::GivenUp;
    }

    /// Gives the run up and begins another on the same level, which must not be one of waves.
    pub fn restart(&mut self, store: &mut Store, jobs: &Jobs) {
        self.give_up(store, jobs);
        let today = jobs.host().today();
        let (mode, knowledge) =
            opening::mode_and_knowledge(&self.loaded, self.request, None, store, today);
        self.round.restart(mode, knowledge);
        self.worth = Worth::default();
        self.begin_another_run();
        self.mark_for_ghost(store);
    }

    fn is_under_way(&self) -> bool {
        matches!(self.custody, Custody::Begun | Custody::Kept)
    }

    fn has_stake(&self) -> bool {
        self.round.rules().stake != Stake::Nothing
    }

    fn overwrite(&self) -> Overwrite {
        Overwrite { subject: self.revision.run, matters: self.outlasts_leaving() }
    }

    fn begin_another_run(&mut self) {
        self.last_id = scatter(self.last_id);
        self.revision = Revision { run: self.last_id, number: 0, writer: self.writer };
        (self.custody, self.since_save) = (Custody::Unbegun, SECONDS_BETWEEN_SAVES);
    }

    fn mark_for_ghost(&mut self, store: &Store) {
        if help::ghost_is_help(&self.loaded, &store.progress) {
            self.round.obey(Command::TakeHelp(Assist::Ghost));
        }
    }

    fn end(&mut self, store: &mut Store) {
        if self.custody == Custody::Kept {
            let (level, seen) = (self.loaded.id().clone(), self.revision);
            store.unfinished.overwrite(self.overwrite(), move |runs| runs.end(&level, seen));
        }
    }

    fn finish(&mut self, store: &mut Store, jobs: &Jobs) -> Filed {
        let today = jobs.host().today();
        let filed = filing::finished(&self.round, &self.loaded, self.revision, store, today);
        self.end(store);
        self.begin_another_run();
        if filed.day.is_some() {
            self.round.go_on_as(Mode::Ordinary);
        }
        filed
    }

    /// Takes in the help that the level has had, and whatever another owner has done with its run.
    fn follow_store(&mut self, store: &mut Store, jobs: &Jobs) -> Option<RunEvent> {
        if !self.has_stake() || self.custody == Custody::GivenUp || self.taking_up.is_running() {
            return None;
        }
        if self.round.rules().help_lasts == HelpLasts::ForTheDay {
            self.round.mark(&store.progress.help(self.loaded.id(), jobs.host().today()));
        }
        let is_gone = match store.unfinished.run(self.loaded.id()) {
            Some(run) if self.custody == Custody::Kept && run.revision == self.revision => {
                self.round.mark(&run.assists);
                false
            }
            // The files are read one by one, and may not yet agree.
            _ if self.round.is_over() || store.is_reading() => return None,
            Some(run) => {
                self.take_up(run.clone(), store, jobs);
                return None;
            }
            None => self.custody == Custody::Kept,
        };
        (is_gone || opening::is_too_late(self.round.mode(), self.revision.run, store)).then(|| {
            self.end(store);
            self.custody = Custody::GivenUp;
            RunEvent::EndedElsewhere
        })
    }

    fn take_up(&mut self, run: UnfinishedRun, store: &Store, jobs: &Jobs) {
        let (id, today) = (Some(run.revision.run), jobs.host().today());
        let (mode, knowledge) =
            opening::mode_and_knowledge(&self.loaded, self.request, id, store, today);
        let (solved, tempo) = (Arc::clone(&self.loaded.solved), self.tempo);
        (self.revision, self.custody, self.unkept) = (run.revision, Custody::Kept, Unkept::Nothing);
        (self.worth, self.making_waves) = (Worth::taken_up(run.seconds), Job::default());
        self.taking_up = jobs.start("Going on with the run", move |_| {
            let route = run.route(solved.level.field())?;
            Round::new(solved, mode, tempo, knowledge).take_up(route, run.assists, run.standing)
        });
    }

    /// A kept run that cannot be played again gives way to the first move that is made here.
    fn finish_taking_up(&mut self, store: &mut Store, jobs: &Jobs) -> Option<RunEvent> {
        jobs.discard(std::mem::replace(&mut self.round, self.taking_up.take()??));
        self.seen = glimpse(&self.round);
        self.mark_for_ghost(store);
        filing::so_far(&self.round, self.revision, true, store, jobs.host().today());
        Some(RunEvent::TakenUp)
    }

    /// Fetches an endless game's next waves. If that fails the player is told, and the game ends.
    fn make_waves(&mut self, jobs: &Jobs) {
        match self.making_waves.poll() {
            Some(Ok(waves)) => self.round.add_waves(waves),
            Some(Err(_)) => self.round.obey(Command::GiveUp),
            None if self.making_waves.is_running() || self.taking_up.is_running() => {}
            None => {
                if let Some(work) = self.round.work_for_waves() {
                    self.making_waves = jobs.start("Making waves", |_| work());
                }
            }
        }
    }
}

fn glimpse(round: &Round) -> Glimpse {
    Glimpse {
        shown: round.state(),
        end_of_run: round.run().state(),
        assists: round.assists().len(),
    }
}
