//! Models of people who play a level: some think too little, and one has an unsteady hand.

use std::cmp::Reverse;
use std::f64::consts::TAU;
use std::sync::Arc;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::level::{Column, Egg, Level, Score, Spot, Tick};
use eggfall::round::{Command, Knowledge, Mode, Pace, Phase, Round, SolvedLevel};
use eggfall::rules::{self, Move, Route, State};
use eggfall::solver::Oracle;

/// The standard deviation of the clumsy player's presses.
const ERROR_SECONDS: f64 = 0.06;
const FRAME_SECONDS: f64 = 1.0 / 60.0;
const TAP_SECONDS: f64 = 0.08;

#[derive(Clone, Copy)]
pub enum Chaser {
    /// Runs for the next egg to land.
    Soonest,
    /// Runs for the most eggs that one tick can give, and of equal catches for the first.
    Biggest,
}

impl Chaser {
    /// The catches in sight and in reach that it wants most.
    pub fn targets(self, level: &Level, from: Spot) -> Vec<Spot> {
        let under = |egg: &Egg| {
            let tick = egg.tick();
            level.field().places_under(egg.column()).map(move |place| Spot::new(tick, place))
        };
        let rank = |catch: Spot| match self {
            Self::Soonest => (Reverse(0), catch.tick()),
            Self::Biggest => (Reverse(eggs_caught(level, catch)), catch.tick()),
        };
        let mut catches: Vec<_> =
            level.visible_at(from.tick()).eggs().iter().flat_map(under).collect();
        catches.retain(|&catch| catch.tick() > from.tick() && from.reaches(catch));
        let first = catches.iter().map(|&catch| rank(catch)).min();
        catches.retain(|&catch| Some(rank(catch)) == first);
        catches
    }

    /// Its score when every tie goes its way. It may keep to a target, or turn to a better one
    /// that comes into sight.
    pub fn score(self, level: &Level) -> Score {
        let mut runs: Vec<_> = starts(level).collect();
        for now in 0..level.last_tick() {
            let due = keep_best(runs.extract_if(.., |run| run.now() == now).collect());
            for run in due {
                let targets = self.targets(level, run.basket());
                if targets.is_empty() {
                    runs.push(rules::tick(level, run, Move::Stay));
                }
                for target in targets {
                    let mut chase = run;
                    while chase.now() < target.tick() {
                        let step = Move::towards(chase.place(), target.column());
                        chase = rules::tick(level, chase, step);
                        runs.push(chase);
                    }
                }
            }
        }
        best_score(&runs)
    }
}

fn eggs_caught(level: &Level, basket: Spot) -> usize {
    let covered = level.field().covered(basket.column());
    let landing = level.eggs_landing(basket.tick()..=basket.tick());
    landing.iter().filter(|egg| covered.contains(&egg.column())).count()
}

fn starts(level: &Level) -> impl Iterator<Item = State> {
    level.field().starts().map(|place| State::start(level, place))
}

/// Of runs at one tick, the best in each place.
fn keep_best(mut runs: Vec<State>) -> Vec<State> {
    runs.sort_by_key(|run| (run.place(), Reverse(run.score())));
    runs.dedup_by_key(|run| run.place());
    runs
}

fn best_score(runs: &[State]) -> Score {
    runs.iter().map(|run| run.score()).max().unwrap()
}

/// The score of a player whose every move is best for the next `rows` rows, when every tie goes
/// its way. With nothing in those rows, it walks to just the right place.
pub fn planner_score(level: &Level, rows: Tick) -> Score {
    let mut runs: Vec<_> = starts(level).collect();
    for now in 0..level.last_tick() {
        let near = Level::new(level.field(), level.eggs_landing(now..=now + rows).to_vec());
        let plan = Oracle::new(&near.unwrap());
        let onward = |run: State| {
            plan.best_moves(run.basket()).iter().map(move |step| rules::tick(level, run, step))
        };
        runs = keep_best(runs.into_iter().flat_map(onward).collect());
    }
    best_score(&runs)
}

/// The first catch after `from` of a best route.
fn next_best_catch(level: &Level, oracle: &Oracle, from: Spot) -> Option<Spot> {
    oracle.best_catches(from).nth(eggs_caught(level, from))
}

/// A fork is a catch of a best route, or its start, after which the next egg in reach is bait.
/// These are their ticks.
pub fn forks(level: &Level, oracle: &Oracle) -> Vec<Tick> {
    let start = Spot::new(0, oracle.best_start());
    let mut stops: Vec<_> = std::iter::once(start).chain(oracle.best_catches(start)).collect();
    stops.dedup();
    stops.retain(|&stop| {
        let baits = Chaser::Soonest.targets(level, stop);
        let best = baits.into_iter().map(|bait| oracle.best_including(bait)).max();
        best.is_some_and(|best| best < oracle.best_after(stop))
    });
    stops.into_iter().map(Spot::tick).collect()
}

/// A best route, except that from each fork in `wrong` it chases the eggs that land before the next.
pub fn route_with_mistakes(level: &Level, oracle: &Oracle, wrong: &[Tick]) -> Route {
    let forks = forks(level, oracle);
    let mut route = Route::new(Spot::new(0, oracle.best_start()));
    loop {
        let at = route.end();
        let fork = forks.iter().rfind(|&&fork| fork <= at.tick());
        let is_fooled = fork.is_some_and(|fork| wrong.contains(fork));
        let next_fork = forks.iter().copied().find(|&fork| fork > at.tick()).unwrap_or(Tick::MAX);
        let bait = Chaser::Soonest.targets(level, at).first().copied();
        let bait = bait.filter(|bait| is_fooled && bait.tick() <= next_fork);
        match bait.or_else(|| next_best_catch(level, oracle, at)) {
            Some(catch) => route.go_to(catch),
            None => return route,
        }
    }
}

/// A hand that plays in real time, with a tap for each step that is aimed at the beat of its tick.
pub struct ClumsyHand {
    pub round: Round,
    dice: ChaCha8Rng,
    seconds: f64,
}

impl ClumsyHand {
    pub fn new(solved: &Arc<SolvedLevel>, seed: u64) -> Self {
        let mut round = Round::new(
            Arc::clone(solved),
            Mode::Ordinary,
            Pace::Scaled(1.0),
            Knowledge::WholeLevel,
        );
        while let Phase::Counting { seconds_left } = round.phase() {
            round.pass(seconds_left);
        }
        Self { round, dice: ChaCha8Rng::seed_from_u64(seed), seconds: 0.0 }
    }

    /// It steers from where it sees the basket, so one late tap does not shift the whole route.
    pub fn steer(&mut self, tick: Tick, wanted: Column) {
        let moment = self.moment_of(tick) + timing_error(&mut self.dice);
        self.wait_until(moment);
        let step = Move::towards(self.round.goal().unwrap_or(self.round.basket_place()), wanted);
        if step != Move::Stay {
            self.round.apply(Command::Press(step));
            self.wait_until(self.seconds + TAP_SECONDS);
            self.round.apply(Command::Release(step));
        }
    }

    pub fn finish(mut self) -> State {
        self.wait_until(self.moment_of(self.round.level().last_tick()) + 2.0);
        assert!(self.round.is_over());
        self.round.state()
    }

    fn moment_of(&self, tick: Tick) -> f64 {
        tick as f64 / self.round.level().about.speed.ticks_per_second()
    }

    fn wait_until(&mut self, moment: f64) {
        while self.seconds < moment {
            self.round.pass(FRAME_SECONDS);
            self.seconds += FRAME_SECONDS;
        }
    }
}

pub fn clumsy_score(solved: &Arc<SolvedLevel>, route: &Route, seed: u64) -> Score {
    let mut hand = ClumsyHand::new(solved, seed);
    for tick in 1..=solved.level.last_tick() {
        hand.steer(tick, route.place_at(tick));
    }
    hand.finish().score()
}

/// Normal, by the Box-Muller transform.
fn timing_error(dice: &mut ChaCha8Rng) -> f64 {
    let mut uniform = || (f64::from(dice.next_u32()) + 0.5) / 2f64.powi(32);
    let radius = (-2.0 * uniform().ln()).sqrt();
    ERROR_SECONDS * radius * (TAU * uniform()).cos()
}
