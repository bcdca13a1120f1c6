//! What a run adds to the player's progress: as it goes, and at its end.

use jiff::civil::Date;

use crate::catalog::{LevelKind, LoadedLevel, MadePuzzle, journey};
use crate::round::{Mode, Round, Stake};
use crate::rules::RunKind;
use crate::store::{Best, Day, HighScore, Overwrite, Record, Revision, Store};
use crate::world::World;

/// What a finished run was set against.
pub struct Filed {
    /// The level's record before it.
    pub previous: Record,
    /// The day whose try it was.
    pub day: Option<Date>,
    /// The world whose egg it won back.
    pub egg: Option<World>,
}

/// A day's try and an endless game count as they stand, whether or not they are ever finished.
pub fn so_far(
    round: &Round,
    revision: Revision,
    is_under_way: bool,
    store: &mut Store,
    today: Date,
) {
    let (score, kind) = (round.state().score(), round.kind());
    let overwrite = Overwrite { subject: revision.run, matters: true };
    match round.mode() {
        Mode::Ordinary | Mode::Trial | Mode::Puzzle | Mode::Drill(_) => {}
        &Mode::Daily(date) => {
            let (optimum, parts) = (round.solved().optimum(), round.parts());
            let (try_id, revision) = (revision.run, revision.number);
            let day = Day { score, optimum, kind, parts, try_id, is_under_way, revision };
            if store.progress.day(date) != Some(&day) {
                store.progress.overwrite(overwrite, move |progress| progress.set_day(date, &day));
            }
        }
        Mode::Endless(endless) => {
            let game = [HighScore {
                points: endless.points(),
                caught: score,
                wave: endless.wave_number(),
                date: today.to_string(),
                assisted: kind == RunKind::Assisted,
                by_turns: kind == RunKind::ByTurns,
                seed: endless.seed().into(),
            }];
            if score > 0 && !store.progress.high_scores.all().contains(&game[0]) {
                store
                    .progress
                    .overwrite(overwrite, move |progress| progress.high_scores.add(&game));
            }
        }
    }
}

pub fn finished(
    round: &Round,
    loaded: &LoadedLevel,
    revision: Revision,
    store: &mut Store,
    today: Date,
) -> Filed {
    so_far(round, revision, false, store, today);
    let eggs_before = journey::eggs_won(&store.progress);
    let previous = match round.rules().stake {
        Stake::Nothing | Stake::HighScore => None,
        Stake::Record | Stake::DaysTry => add_record(round, loaded, store),
    };
    let day = if let &Mode::Daily(date) = round.mode() { Some(date) } else { None };
    let egg =
        journey::eggs_won(&store.progress).into_iter().find(|world| !eggs_before.contains(world));
    Filed { previous: previous.unwrap_or_default(), day, egg }
}

/// Returns the record as it was.
fn add_record(round: &Round, loaded: &LoadedLevel, store: &mut Store) -> Option<Record> {
    let (level, name, kind) = (loaded.id().clone(), loaded.name.clone(), round.kind());
    let previous = store.progress.record(&level).cloned();
    let best = Best::new(round.run().route(), round.state().score(), round.solved().optimum());
    let role = loaded.identity.kind.clone();
    store.progress.change(move |progress| {
        progress.add_run(&level, &name, &best, kind);
        if best.is_perfect() {
            progress.mistakes.retire_level(&level);
            if let LevelKind::Puzzle(Some(MadePuzzle::Numbered(difficulty, number))) = role {
                progress.add_number_solved(difficulty, number);
            }
        }
    });
    previous
}
