//! What a run adds to the player's progress.

use jiff::civil::Date;

use crate::catalog::{LevelKind, LoadedLevel, MadePuzzle, journey};
use crate::round::{Mode, Round};
use crate::rules::RunKind;
use crate::store::{Day, HighScore, Record, ResultSoFar, Revision, Store};
use crate::world::World;

/// What the results screen needs to know of a run that has been recorded.
#[derive(Default)]
pub struct Recorded {
    /// The level's record before this run.
    pub previous: Record,
    /// The date, if this was a day's try.
    pub day: Option<Date>,
    /// The world whose egg the run has won back.
    pub egg: Option<World>,
}

/// How a day's try or an endless game stands. Other runs count only when they are finished.
pub fn result_so_far(
    round: &Round,
    revision: Revision,
    is_under_way: bool,
    today: Date,
) -> Option<ResultSoFar> {
    let score = round.state().score();
    let kind = round.kind();
    match round.mode() {
        Mode::Daily(date) => {
            let day = Day {
                score,
                optimum: round.solved().optimum(),
                kind,
                segments: round.segments(),
                try_id: revision.run,
                is_under_way,
                revision: revision.number,
            };
            Some(ResultSoFar::Day { date: date.to_string(), day })
        }
        Mode::Endless(endless) if score > 0 => Some(ResultSoFar::Endless(HighScore {
            points: endless.points(),
            caught: score,
            wave: endless.wave_number(),
            date: today.to_string(),
            assisted: kind == RunKind::Assisted,
            by_turns: kind == RunKind::ByTurns,
            seed: endless.seed().into(),
        })),
        _ => None,
    }
}

/// Enters a run that has reached its end in its level's record.
pub fn record(round: &Round, loaded: &LoadedLevel, store: &mut Store) -> Recorded {
    // An endless game has a high score in place of a record.
    if !round.rules().is_saved || round.mode().endless().is_some() {
        return Recorded::default();
    }
    let previous = store.progress.record(loaded.id()).cloned().unwrap_or_default();
    let eggs_before = journey::eggs_won(&store.progress);

    let identity = loaded.identity.clone();
    let name = loaded.name.clone();
    let best = round.as_best();
    let kind = round.kind();
    store.progress.change(move |progress| {
        progress.add_run(&identity.id, &name, &best, kind);
        journey::store_prizes(progress);
        if best.is_perfect() {
            // A gold won with help shows nothing of what the player has learnt.
            if kind != RunKind::Assisted {
                progress.mistakes.retire_level(&identity.id);
            }
            if let LevelKind::Puzzle(Some(MadePuzzle::Numbered(difficulty, number))) = identity.kind
            {
                progress.add_number_solved(difficulty, number);
            }
        }
    });

    Recorded {
        previous,
        day: if let &Mode::Daily(date) = round.mode() { Some(date) } else { None },
        egg: journey::eggs_won(&store.progress).into_iter().find(|egg| !eggs_before.contains(egg)),
    }
}
