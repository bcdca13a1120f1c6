//! What is printed and kept of a finished round.

use crate::catalog::LoadedLevel;
use crate::level::Score;
use crate::round::{Endless, Round};
use crate::rules::Route;
use crate::screens::screen::{Context, PlayMode};
use crate::store::{Best, HighScore};

/// How a finished round stands among earlier ones.
pub enum Standing {
    /// With the best score of its kind before it.
    Level { previous_best: Option<Score> },
    /// It is set against the level so far, and makes no record.
    EndedEarly,
    /// The game with this wave counted.
    Endless(Endless),
}

pub fn record(
    loaded: &LoadedLevel,
    mode: &PlayMode,
    round: &Round,
    context: &mut Context,
) -> Standing {
    let (score, assisted) = (round.state().score(), !round.assists().is_empty());
    context.print_result(loaded, score);
    let progress = &mut context.store.progress;
    match mode {
        PlayMode::Test => Standing::Level { previous_best: None },
        PlayMode::Ordinary => {
            let (id, name) = (loaded.id.clone(), loaded.name.clone());
            let previous = progress.record(&id).and_then(|record| record.best(assisted));
            let previous_best = previous.map(|best| best.score);
            let run = Best::new(round.run().route(), score, loaded.solved.optimum());
            progress.change(move |progress| progress.add_run(&id, &name, &run, assisted));
            Standing::Level { previous_best }
        }
        PlayMode::Endless(before) => {
            let mut game = before.clone();
            game.end_wave(score, round.lost(), assisted);
            let Endless { seed, wave, caught, assisted, .. } = game.clone();
            let date = context.jobs.host().today().to_string();
            let entry = HighScore { caught, wave, date, assisted, seed };
            progress.change(move |progress| progress.add_high_score(&entry));
            Standing::Endless(game)
        }
    }
}

pub fn best<'a>(loaded: &LoadedLevel, context: &'a Context) -> Option<&'a Best> {
    Some(context.store.progress.record(&loaded.id)?.standing()?.0)
}

/// The run to race: the one that came with the level, or else the player's best.
pub fn ghost(loaded: &LoadedLevel, context: &Context) -> Option<Route> {
    let own_best = || best(loaded, context)?.route(loaded.level().field());
    loaded.run.as_ref().map(|run| run.route().clone()).or_else(own_best)
}
