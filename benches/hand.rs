//! The eggs that a model of a player loses over the campaign: a measure of the steering.
//!
//! `cargo bench --bench hand`. The model knows the best route and keeps the beat, but each press
//! and release is a little off, and it is slow to notice a slip. It knows nothing of how keys
//! become moves, so it tries many habits, and the steering is judged by the one that suits it best.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::sync::Arc;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::campaign;
use eggfall::level::{Column, Level, Score, Spot, Tick};
use eggfall::round::{Command, Knowledge, Mode, Pace, Phase, Round, SolvedLevel};
use eggfall::rules::{Move, Route};
use eggfall::solver::Oracle;
use eggfall::world::World;

const RUNS: usize = 100;
const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// The standard deviation of each press and each release.
const ERROR_SECONDS: f64 = 0.04;
const NOTICE_SECONDS: f64 = 0.25;
const TAP_SECONDS: f64 = 0.08;
const MOST_TAPS_A_SECOND: f64 = 7.0;

/// The moments tried for a press divide the tick into this many parts.
const MOMENTS: usize = 20;

/// A round from `place`, with its count over, so that tick 0 is at 0 seconds.
fn start(solved: &Arc<SolvedLevel>, place: Column) -> Round {
    let mut round =
        Round::new(Arc::clone(solved), Mode::Ordinary, Pace::Scaled(1.0), Knowledge::WholeLevel);
    if round.phase() == Phase::Choosing {
        round.apply(Command::HeadFor(place));
        round.apply(Command::Press(Move::Stay));
    }
    while let Phase::Counting { seconds_left } = round.phase() {
        round.pass(seconds_left);
    }
    round
}

#[derive(Clone, Copy, PartialEq)]
enum Keying {
    /// A tap for every column, as far as a finger can keep up.
    Taps,
    /// A tap for one column. For more, a hold that ends as a tap for the last would.
    ShortHolds,
    /// A tap for one column. For more, a hold of a tick for each.
    LongHolds,
    /// A hold of a tick for each column, even for one.
    OnlyHolds,
}

impl Keying {
    const ALL: [(Self, &str); 4] = [
        (Self::Taps, "taps only"),
        (Self::ShortHolds, "taps, short holds"),
        (Self::LongHolds, "taps, long holds"),
        (Self::OnlyHolds, "holds only"),
    ];
}

#[derive(Clone, Copy)]
struct Habit {
    keying: Keying,
    /// How long before its tick a press is aimed, in ticks. At 0 it is on the beat.
    lead: f64,
}

/// A key going down and up, meant to make the moves that lead to the ticks `first..=last`.
#[derive(Clone, Copy)]
struct Stroke {
    step: Move,
    first: Tick,
    last: Tick,
    down_at: f64,
    up_at: f64,
    is_down: bool,
}

struct Model<'a> {
    level: &'a Level,
    oracle: &'a Oracle,
    habit: Habit,
    dice: ChaCha8Rng,
    plan: Route,
    /// Those not yet over, in order.
    strokes: VecDeque<Stroke>,
    /// The tick that the latest press was meant for.
    pressed_for: Tick,
    off_plan_since: Option<f64>,
}

impl<'a> Model<'a> {
    fn new(level: &'a Level, oracle: &'a Oracle, habit: Habit, seed: u64) -> Self {
        let mut model = Self {
            level,
            oracle,
            habit,
            dice: ChaCha8Rng::seed_from_u64(seed),
            plan: Route::new(Spot::new(0, oracle.best_start())),
            strokes: VecDeque::new(),
            pressed_for: 0,
            off_plan_since: None,
        };
        model.plan_the_rest();
        model
    }

    /// As in the window, a frame hands over its keys and then its time.
    fn play(mut self, game: &mut Round) -> Score {
        let mut now = 0.0;
        while !game.state().is_over(self.level) {
            now += FRAME_SECONDS;
            self.work_keys(now, game);
            game.pass(FRAME_SECONDS);
            self.watch(now, game.state().basket());
        }
        game.state().score()
    }

    fn work_keys(&mut self, now: f64, game: &mut Round) {
        let next = self.strokes.iter().find(|stroke| !stroke.is_down);
        let due = next.filter(|stroke| stroke.down_at <= now).map(|stroke| stroke.step);
        // A key must come up before it goes down again.
        self.strokes.retain(|stroke| {
            let is_over = stroke.is_down && (stroke.up_at <= now || due == Some(stroke.step));
            if is_over {
                game.apply(Command::Release(stroke.step));
            }
            !is_over
        });
        if due.is_some()
            && let Some(stroke) = self.strokes.iter_mut().find(|stroke| !stroke.is_down)
        {
            game.apply(Command::Press(stroke.step));
            (stroke.is_down, self.pressed_for) = (true, stroke.first);
        }
    }

    fn watch(&mut self, now: f64, basket: Spot) {
        if basket == self.plan.spot_at(basket.tick()) {
            self.off_plan_since = None;
        } else if now - *self.off_plan_since.get_or_insert(now) >= NOTICE_SECONDS {
            self.off_plan_since = None;
            self.plan_again(now, basket);
        }
    }

    /// The moves whose moment has passed are expected to happen still. The rest are chosen anew.
    fn plan_again(&mut self, now: f64, basket: Spot) {
        let passed = (now * self.speed() + self.habit.lead) as Tick;
        let settled = passed.max(self.pressed_for).max(basket.tick());
        let old = std::mem::replace(&mut self.plan, Route::new(basket));
        for tick in basket.tick()..settled {
            self.plan.go_to(old.move_at(tick).repeated(self.level.field(), self.plan.end(), 1));
        }
        self.strokes.retain(|stroke| stroke.first <= settled);
        if let Some(&hold) = self.strokes.back().filter(|hold| hold.last > settled) {
            self.end_last_stroke(hold.first, settled);
        }
        self.plan_the_rest();
    }

    fn plan_the_rest(&mut self) {
        let mut rest = Route::new(self.plan.end());
        for catch in self.oracle.best_catches(rest.end()) {
            // With time to spare, nobody risks an egg by leaving the instant that it lands.
            let at = rest.end();
            if Spot::new(at.tick() + 2, at.column()).reaches(catch) {
                rest.wait_until(at.tick() + 1);
            }
            rest.go_to(catch);
        }
        for (step, ticks) in rest.runs() {
            let from = self.plan.end();
            self.plan.go_to(step.repeated(self.level.field(), from, ticks));
            if step != Move::Stay {
                (1..=ticks).for_each(|nth| self.add_move(step, from.tick() + nth));
            }
        }
    }

    /// Holds the last key for longer, or else adds a stroke.
    fn add_move(&mut self, step: Move, tick: Tick) {
        let holds = self.habit.keying != Keying::Taps || self.speed() > MOST_TAPS_A_SECOND;
        let held = self.strokes.back().filter(|it| holds && (it.step, it.last + 1) == (step, tick));
        let first = held.map_or(tick, |hold| hold.first);
        if first == tick {
            let down_at = self.moment_for(tick) + self.error();
            let up_at = down_at;
            self.strokes.push_back(Stroke {
                step,
                first,
                last: tick,
                down_at,
                up_at,
                is_down: false,
            });
        }
        self.end_last_stroke(first, tick);
    }

    fn end_last_stroke(&mut self, first: Tick, last: Tick) {
        let is_brief = match self.habit.keying {
            Keying::ShortHolds => true,
            Keying::Taps | Keying::LongHolds => first == last,
            Keying::OnlyHolds => false,
        };
        let aim =
            if is_brief { self.moment_for(last) + TAP_SECONDS } else { self.moment_for(last + 1) };
        let up_at = aim + self.error();
        if let Some(stroke) = self.strokes.back_mut() {
            (stroke.last, stroke.up_at) = (last, up_at);
        }
    }

    fn moment_for(&self, tick: Tick) -> f64 {
        (tick as f64 - self.habit.lead) / self.speed()
    }

    fn speed(&self) -> f64 {
        self.level.about.speed.ticks_per_second()
    }

    /// Normal, by the Box-Muller transform.
    fn error(&mut self) -> f64 {
        let [radius, turn] =
            [(); 2].map(|()| (f64::from(self.dice.next_u32()) + 0.5) / 2f64.powi(32));
        ERROR_SECONDS * (-2.0 * radius.ln()).sqrt() * (TAU * turn).cos()
    }
}

/// The mean eggs lost by one habit.
struct Trial {
    lead: f64,
    by_world: Vec<f64>,
    total: f64,
    standard_error: f64,
}

impl Trial {
    fn run(worlds: &[World], habit: Habit) -> Self {
        let (mut by_world, mut variance, mut seeds) = (vec![0.0; worlds.len()], 0.0, 0..);
        for (&world, world_lost) in worlds.iter().zip(&mut by_world) {
            for level in campaign::side_levels_of(world) {
                let solved = Arc::new(SolvedLevel::new(Arc::clone(level)));
                let oracle = &solved.oracle;
                let play = |seed| {
                    let mut game = start(&solved, oracle.best_start());
                    let score = Model::new(level, oracle, habit, seed).play(&mut game);
                    f64::from(oracle.optimum() - score)
                };
                let lost: Vec<_> = seeds.by_ref().take(RUNS).map(play).collect();
                let runs = RUNS as f64;
                let mean = lost.iter().sum::<f64>() / runs;
                let squares: f64 = lost.iter().map(|lost| (lost - mean).powi(2)).sum();
                *world_lost += mean;
                variance += squares / (runs - 1.0) / runs;
            }
        }
        let total = by_world.iter().sum();
        Self { lead: habit.lead, by_world, total, standard_error: variance.sqrt() }
    }

    fn print(&self, keys: &str, aim: &str) {
        print!("| {keys} | {aim} | {:.2} |", self.lead);
        self.by_world.iter().for_each(|lost| print!(" {lost:.1} |"));
        println!(" {:.1} ± {:.1} |", self.total, self.standard_error);
    }
}

fn main() {
    let worlds = &World::ALL;
    let names: Vec<_> = worlds.iter().map(|world| world.name()).collect();
    println!("Eggs lost by a model, not by a person: the mean of {RUNS} seeded runs a level.\n");
    println!("| keys | aim | ticks ahead | {} | campaign |", names.join(" | "));
    println!("|---|---|--:|{}--:|", "--:|".repeat(worlds.len()));

    let mut fewest = f64::INFINITY;
    for (keying, keys) in Keying::ALL {
        let mut trials: Vec<_> = (0..=MOMENTS)
            .map(|moment| Habit { keying, lead: moment as f64 / MOMENTS as f64 })
            .map(|habit| Trial::run(worlds, habit))
            .collect();
        trials[0].print(keys, "the beat");
        trials[MOMENTS / 2].print(keys, "mid-tick");
        trials.sort_by(|one, other| one.total.total_cmp(&other.total));
        trials[0].print(keys, "its best");
        fewest = fewest.min(trials[0].total);
    }

    let levels = worlds.iter().flat_map(|&world| campaign::side_levels_of(world));
    let optimum: Score = levels.map(|level| Oracle::new(level).optimum()).sum();
    println!("\nWith its best habit the model loses {fewest:.1} eggs of {optimum}.");
    println!("± is one standard error.");
}
