//! What a round sounds like.

use crate::level::Score;
use crate::round::{Event, Round, WaveEnd};
use crate::solver::Blame;
use crate::sound::{Cue, Music, Pulse, Track};
use crate::world::World;

/// A streak is celebrated at each ten up to a hundred, each hundred up to a thousand, and so on.
pub fn passes_a_milestone(eggs: Score, streak: Score) -> bool {
    let step = Score::pow(10, streak.max(10).ilog10());
    streak / step > (streak - eggs) / step
}

pub fn cues_for(events: &[Event]) -> impl Iterator<Item = Cue> {
    let mut cues = Vec::new();
    for &event in events {
        match event {
            Event::Count { .. } => cues.push(Cue::Count),
            Event::WaveEnded(WaveEnd::Perfect | WaveEnd::LifeBack) => cues.push(Cue::Streak),
            Event::Go | Event::WaveEnded(WaveEnd::Flawed) => cues.push(Cue::Go),
            Event::Caught { egg, eggs, streak } => {
                cues.push(Cue::Catch { tick: egg.tick(), streak });
                if passes_a_milestone(eggs, streak) {
                    cues.push(Cue::Streak);
                }
            }
            Event::RivalCaught { .. } => cues.push(Cue::RivalCatch),
            Event::Bumped => cues.push(Cue::Bump),
            Event::GoodTrade(_) => cues.push(Cue::GoodTrade),
            Event::Lost { blame: Blame::Mistake, .. } => cues.push(Cue::Lost),
            Event::Lost { blame: Blame::BadLuck, .. } => cues.push(Cue::BadLuck),
            Event::LetGo { .. } | Event::Jumped | Event::Finished => {}
        }
    }
    cues.into_iter()
}

/// The world's tune, locked to the round's ticks for as long as it has any.
pub fn music_for(round: &Round, world: World) -> Music {
    let pulse = Pulse {
        tick: round.time(),
        ticks_per_second: if round.is_ticking() { round.speed() } else { 0.0 },
        streak: round.streak(),
    };
    let has_ticks = !round.pace().waits() && !round.is_over();
    let track = if round.level().is_duel() { Track::Duel } else { world.into() };
    Music { track, pulse: has_ticks.then_some(pulse) }
}
