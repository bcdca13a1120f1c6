//! An endless game: waves joined into one fall, with points, and lives to lose and win back.

use super::{Command, Event, Round};
use crate::generate;
use crate::level::{Egg, Level, Score, Speed, Tick};

/// From each of these streaks, an egg is worth one point more.
const MULTIPLYING_STREAKS: [Score; 4] = [10, 25, 50, 100];
/// The best play then never depends on where the level happens to end for now.
const WAVES_KEPT_AHEAD: usize = 3;

#[derive(Clone, Debug)]
pub struct Wave {
    /// It begins at the last tick of the wave before.
    pub first_tick: Tick,
    pub last_tick: Tick,
    pub speed: Speed,
    pub advice: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Endless {
    seed: String,
    waves: Vec<Wave>,
    current: usize,
    points: u64,
    longest_streak: Score,
    lives_won: Score,
    mistakes_before_wave: Score,
}

/// How a wave went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveEnd {
    Flawed,
    Perfect,
    /// Perfect, with a life to win back.
    LifeBack,
}

impl Endless {
    pub const LIVES: Score = 15;

    /// `first` is the seed's first wave.
    pub fn new(seed: String, first: &Level) -> Self {
        let (current, points, longest_streak, lives_won, mistakes_before_wave) = Default::default();
        let waves = vec![Wave::after(0, first)];
        Self { seed, waves, current, points, longest_streak, lives_won, mistakes_before_wave }
    }

    pub fn multiplier(streak: Score) -> u64 {
        1 + MULTIPLYING_STREAKS.iter().filter(|&&needed| streak >= needed).count() as u64
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn wave(&self) -> &Wave {
        &self.waves[self.current]
    }

    /// From 1.
    pub fn wave_number(&self) -> u32 {
        self.current as u32 + 1
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn longest_streak(&self) -> Score {
        self.longest_streak
    }

    pub fn lives_won(&self) -> Score {
        self.lives_won
    }

    pub fn lives_lost(&self, round: &Round) -> Score {
        Self::LIVES + self.lives_won - round.lives().unwrap_or(0)
    }

    pub fn needs_more_waves(&self) -> bool {
        self.waves.len() <= self.current + WAVES_KEPT_AHEAD
    }

    /// `level` with the next waves on top, and all its waves. Making them is slow.
    pub fn lengthened(&self, level: &Level) -> (Level, Vec<Wave>) {
        let (mut eggs, mut waves, mut end) =
            (level.eggs().to_vec(), self.waves.clone(), level.last_tick());
        for _ in 0..=WAVES_KEPT_AHEAD {
            let next = generate::wave(&self.seed, waves.len() as u32 + 1);
            eggs.extend(next.eggs().iter().map(|egg| Egg::new(end + egg.tick(), egg.column())));
            waves.push(Wave::after(end, &next));
            end += next.last_tick();
        }
        let longer = Level::new(level.field(), eggs).and_then(|longer| longer.ending_at(end));
        let mut longer = longer.expect("all waves share one field");
        longer.about.speed = level.about.speed;
        (longer, waves)
    }

    /// Takes the waves that `lengthened` gave, once the round has their level.
    pub fn set_waves(&mut self, waves: Vec<Wave>) {
        self.waves = waves;
    }

    /// Counts what has happened in `round`, and says how a wave went if one has just ended.
    pub fn follow(&mut self, round: &mut Round, events: &[Event]) -> Option<WaveEnd> {
        for event in events {
            if let Event::Caught { eggs, streak, .. } = *event {
                self.points += (streak - eggs + 1..=streak).map(Self::multiplier).sum::<u64>();
                self.longest_streak = self.longest_streak.max(streak);
            }
        }
        if round.is_over() || round.state().now() < self.wave().last_tick {
            return None;
        }
        self.current += 1;
        let mistakes = round.lost_by_mistake();
        Some(if std::mem::replace(&mut self.mistakes_before_wave, mistakes) < mistakes {
            WaveEnd::Flawed
        } else if round.lives() >= Some(Self::LIVES) {
            WaveEnd::Perfect
        } else {
            self.lives_won += 1;
            round.obey(Command::GiveLife);
            WaveEnd::LifeBack
        })
    }
}

impl Wave {
    fn after(first_tick: Tick, level: &Level) -> Self {
        let (speed, advice) = (level.about.speed, level.about.advice.clone());
        Self { first_tick, last_tick: first_tick + level.last_tick(), speed, advice }
    }
}
