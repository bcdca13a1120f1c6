//! Waves joined into one fall, with points, and lives to lose and win back.

use std::sync::Arc;

use super::Mode;
use crate::generate;
use crate::level::{Egg, Level, Score, Speed, Tick};
use crate::round::{Event, Round, Run, SolvedLevel};

/// From each of these streaks, an egg is worth one point more.
const MULTIPLYING_STREAKS: [Score; 4] = [10, 25, 50, 100];
/// With so many to come, the best play never depends on where the level happens to end for now.
const WAVES_NEEDED_AHEAD: usize = 3;
const WAVES_MADE_AT_ONCE: usize = 4;

#[derive(Clone, Debug)]
pub struct Wave {
    /// It begins at the last tick of the wave before.
    pub first_tick: Tick,
    pub last_tick: Tick,
    pub speed: Speed,
    pub advice: Option<String>,
}

/// How a wave went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveEnd {
    Flawed,
    Perfect,
    /// Perfect, with a life to win back.
    LifeBack,
}

#[derive(Clone, Debug)]
pub struct Endless {
    seed: String,
    waves: Vec<Wave>,
    current: usize,
    last_wave_end: Option<WaveEnd>,
    points: u64,
    longest_streak: Score,
    lives_won: Score,
    mistakes_before_wave: Score,
}

/// The level with more waves on top, and all its waves.
pub struct MoreWaves(Arc<SolvedLevel>, Vec<Wave>);

impl Endless {
    pub const LIVES: Score = 15;

    /// `first` is the seed's first wave.
    pub fn new(seed: String, first: &Level) -> Self {
        Self {
            seed,
            waves: vec![Wave::after(0, first)],
            current: 0,
            last_wave_end: None,
            points: 0,
            longest_streak: 0,
            lives_won: 0,
            mistakes_before_wave: 0,
        }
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

    pub fn last_wave_end(&self) -> Option<WaveEnd> {
        self.last_wave_end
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

    fn waves_ahead(&self) -> usize {
        self.waves.len() - self.current - 1
    }

    fn count(&mut self, event: Event) {
        if let Event::Caught { eggs, streak, .. } = event {
            self.points += (streak - eggs + 1..=streak).map(Self::multiplier).sum::<u64>();
            self.longest_streak = self.longest_streak.max(streak);
        }
    }

    /// `mistakes` are the eggs that they have lost in the whole game.
    fn end_wave(&mut self, mistakes: Score) -> WaveEnd {
        self.current += 1;
        let end = match std::mem::replace(&mut self.mistakes_before_wave, mistakes) {
            before if before < mistakes => WaveEnd::Flawed,
            _ if self.lives_won >= mistakes => WaveEnd::Perfect,
            _ => WaveEnd::LifeBack,
        };
        self.lives_won += Score::from(end == WaveEnd::LifeBack);
        *self.last_wave_end.insert(end)
    }

    fn lengthened(mut self, level: &Level) -> MoreWaves {
        let mut eggs = level.eggs().to_vec();
        let mut end = level.last_tick();
        for _ in 0..WAVES_MADE_AT_ONCE {
            let next = generate::wave(&self.seed, self.waves.len() as u32 + 1);
            eggs.extend(next.eggs().iter().map(|egg| Egg::new(end + egg.tick(), egg.column())));
            self.waves.push(Wave::after(end, &next));
            end += next.last_tick();
        }
        let longer = Level::new(level.field(), eggs).and_then(|longer| longer.ending_at(end));
        let mut longer = longer.expect("all waves share one field");
        longer.about.speed = level.about.speed;
        MoreWaves(Arc::new(SolvedLevel::new(Arc::new(longer))), self.waves)
    }
}

impl Wave {
    fn after(first_tick: Tick, level: &Level) -> Self {
        let speed = level.about.speed;
        let advice = level.about.advice.clone();
        Self { first_tick, last_tick: first_tick + level.last_tick(), speed, advice }
    }
}

impl Round {
    /// The slow work of making more waves, from a wave before they are needed.
    pub fn work_for_waves(&self) -> Option<impl FnOnce() -> MoreWaves + Send + use<>> {
        let endless = self.mode.endless().filter(|it| it.waves_ahead() <= WAVES_NEEDED_AHEAD)?;
        let endless = endless.clone();
        let level = Arc::clone(&self.solved.level);
        (!self.is_over()).then_some(move || endless.lengthened(&level))
    }

    /// Whether play should wait for that work.
    pub fn is_short_of_waves(&self) -> bool {
        self.mode.endless().is_some_and(|endless| endless.waves_ahead() < WAVES_NEEDED_AHEAD)
    }

    pub fn add_waves(&mut self, MoreWaves(solved, waves): MoreWaves) {
        let (false, Mode::Endless(endless)) = (self.is_over(), &mut self.mode) else { return };
        endless.waves = waves;
        self.run = Arc::new(Run::along(Arc::clone(&solved.level), self.run.route().clone()));
        self.referee.lengthen(Arc::clone(&solved));
        self.solved = solved;
    }

    /// Counts one tick, whose events begin at `first_event`.
    pub(in crate::round) fn follow_waves(&mut self, first_event: usize) {
        let Mode::Endless(endless) = &mut self.mode else { return };
        for &event in &self.events[first_event..] {
            endless.count(event);
        }
        let goes_on = !self.events[first_event..].contains(&Event::Finished);
        if goes_on && self.state.now() == endless.wave().last_tick {
            self.events.push(Event::WaveEnded(endless.end_wave(self.referee.lost_by_mistake())));
        }
    }
}
