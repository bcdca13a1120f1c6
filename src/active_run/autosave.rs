//! Saves a run as it is played, and tells whether the store's copy of it is still this window's.

use super::recording;
use crate::canvas::scatter;
use crate::catalog::LoadedLevel;
use crate::round::Round;
use crate::rules::RunKind;
use crate::store::{Revision, SavedRun, Store};
use crate::ui::Context;

const SECONDS_BETWEEN_SAVES: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    /// The run has had no move and no help yet, so there is nothing to save.
    NotBegun,
    /// The run has begun, and has never been saved.
    Begun,
    Saved,
    /// The run was given up, here or in another window.
    GivenUp,
}

pub struct Autosave {
    state: SaveState,
    /// The revision that was saved last, or else the one that the first save will build on.
    revision: Revision,
    /// This window's id, which it puts on each revision that it saves.
    writer: u32,
    /// The round's count of edits, and its number of assists, at the last save.
    saved_edits: Option<u64>,
    saved_assists: usize,
    seconds_since_save: f64,
    seconds_played: f64,
}

impl Autosave {
    /// For a new run. `writer` must differ from that of every other window.
    pub fn new(writer: u32) -> Self {
        Self::with_id(scatter(writer), writer)
    }

    /// For the run that follows this one on the same screen.
    pub fn for_next_run(&self) -> Self {
        Self::with_id(scatter(self.revision.run ^ self.writer), self.writer)
    }

    /// For a saved run that `round` has been brought to.
    pub fn for_resumed(&self, run: &SavedRun, round: &Round) -> Self {
        Self {
            state: SaveState::Saved,
            revision: run.revision,
            writer: self.writer,
            saved_edits: Some(round.edits()),
            saved_assists: run.assists.len(),
            seconds_since_save: 0.0,
            seconds_played: run.seconds.into(),
        }
    }

    fn with_id(run: u32, writer: u32) -> Self {
        Self {
            state: SaveState::NotBegun,
            revision: Revision { run, number: 0, writer },
            writer,
            saved_edits: None,
            saved_assists: 0,
            seconds_since_save: SECONDS_BETWEEN_SAVES,
            seconds_played: 0.0,
        }
    }

    pub fn run_id(&self) -> u32 {
        self.revision.run
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, SaveState::Begun | SaveState::Saved)
    }

    pub fn is_saved(&self) -> bool {
        self.state == SaveState::Saved
    }

    pub fn is_given_up(&self) -> bool {
        self.state == SaveState::GivenUp
    }

    /// Whether `run` is just what this window saved last.
    pub fn is_own_copy(&self, run: &SavedRun) -> bool {
        self.is_saved() && run.revision == self.revision
    }

    pub fn seconds_played(&self) -> f64 {
        self.seconds_played
    }

    pub fn pass(&mut self, seconds: f64, round: &Round) {
        self.seconds_since_save += seconds;
        if self.is_under_way() && !round.is_paused() {
            self.seconds_played += seconds;
        }
    }

    /// A run begins with its first move, or with help before that.
    pub fn note_beginning(&mut self, round: &Round) {
        if self.state == SaveState::NotBegun && has_anything_to_save(round) {
            self.state = SaveState::Begun;
        }
    }

    /// Help is saved at once, or a kill straight after a hint would take the hint back.
    pub fn is_due(&self, round: &Round) -> bool {
        self.seconds_since_save >= SECONDS_BETWEEN_SAVES
            || round.assists().len() != self.saved_assists
    }

    /// Writes the run's own small file, if anything has changed.
    pub fn save(&mut self, round: &Round, loaded: &LoadedLevel, context: &mut Context) {
        if !self.is_under_way() || !round.rules().is_saved {
            return;
        }
        let has_new_assist = round.assists().len() != self.saved_assists;
        if round.is_playing_out() && !has_new_assist {
            return;
        }
        let is_on_board = round.rules().is_on_board;
        let in_store = context.store.runs.run(loaded.id());
        let has_changed_screen = in_store.is_some_and(|run| run.is_on_board != is_on_board);
        let has_moved = self.saved_edits != Some(round.edits());
        if !has_moved && !has_changed_screen && !has_new_assist {
            return;
        }
        if has_moved {
            self.revision.number += 1;
            self.revision.writer = self.writer;
        }
        let mut route = round.run().route().clone();
        // While the solver plays out the rest, the run is saved as the player left it.
        if let Some(tick) = round.solver_took_over_at() {
            route.truncate(tick);
        }
        let run = SavedRun {
            name: loaded.name.clone(),
            start: route.start().column(),
            moves: route.to_string(),
            assists: round.assists().clone(),
            stats: round.stats(),
            seconds: self.seconds_played.ceil() as u32,
            revision: self.revision,
            is_on_board,
            result_so_far: recording::result_so_far(round, self.revision, true, context.today()),
        };
        if has_moved {
            context.store.runs.save_moves(loaded.id(), run);
        } else {
            context.store.runs.save_details(loaded.id(), run);
        }
        // Other windows must learn at once that this run has taken the day's one try.
        if self.state == SaveState::Begun {
            self.record_result(round, true, context);
        }
        self.state = SaveState::Saved;
        self.saved_edits = Some(round.edits());
        self.saved_assists = round.assists().len();
        self.seconds_since_save = 0.0;
    }

    /// Enters a day's try or an endless game in the progress as it stands. That file grows with the
    /// years, so this is done only when play stops.
    pub fn record_result(&self, round: &Round, is_under_way: bool, context: &mut Context) {
        let result = recording::result_so_far(round, self.revision, is_under_way, context.today());
        if let Some(result) = result {
            context.store.record_result(result);
        }
    }

    /// Deletes the saved run, and saves it no more.
    pub fn end(&mut self, loaded: &LoadedLevel, store: &mut Store) {
        if self.is_saved() {
            store.runs.end(loaded.id(), self.revision);
        }
        self.state = SaveState::GivenUp;
    }
}

/// Whether the run differs from a new one.
pub fn has_anything_to_save(round: &Round) -> bool {
    round.run().state().now() > 0 || round.kind() == RunKind::Assisted
}
