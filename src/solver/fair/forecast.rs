//! Learns where eggs tend to fall.
//!
//! Four guesses at the spread of the next egg are kept: an even one, and three averages of the eggs
//! seen, with memories from long to short. Each is trusted by how well it has foretold them.
//! Floats are only added, multiplied and divided, which gives the same bits on every platform.

use std::array;
use std::ops::RangeInclusive;

use crate::level::{Column, Egg, Field, Tick};

/// The field is cut into this many strips of equal width.
const STRIPS: usize = 32;

/// How far each average moves towards a new egg.
const RATES: [f32; 3] = [0.005, 0.12, 0.5];

/// Before any egg, the trust in the even guess and then in each average.
const FIRST_TRUST: [f32; 4] = [0.55, 0.15, 0.15, 0.15];

/// The share of all trust that is dealt out afresh after each egg, so that a guess can recover.
const FORGIVENESS: f32 = 0.003;

/// The share of an egg's weight that is spread evenly, since the next may be a stray.
const STRAYS: f32 = 0.1;

/// The share of its worth that a home loses by being a whole field away.
const TRAVEL: f32 = 0.03;

/// No more eggs than this are learnt from at one look.
const MOST_LESSONS: usize = 8;

/// After this many lessons, one egg from each row is enough. While the short memories are out of
/// favour nothing is changing, and one row in `STEADY_STRIDE` is enough.
const SCHOOLING: u32 = 2_000;
const STEADY_STRIDE: u32 = 8;
const STEADY_TRUST: f32 = 0.8;

/// For each edge of a strip, the share of eggs that fall to its left.
type Spread = [f32; STRIPS + 1];

#[derive(Debug)]
pub struct Forecast {
    last_place: Column,
    strips_per_column: f32,
    /// How many strips to each side of a home count towards its worth.
    reach: usize,
    /// What one egg in each strip suggests.
    blurs: [Spread; STRIPS],
    /// What the even guess is worth: more in the middle, from where both sides are near.
    even: Spread,
    averages: [Spread; 3],
    trust: [f32; 4],
    lessons: u32,
    /// Rows since the last that was learnt from.
    rows_passed: u32,
    blend: Spread,
    /// The best column of each strip. It follows the eggs if the strip is wider than the sight.
    centres: [Column; STRIPS],
    centres_move: bool,
    home: Column,
}

impl Forecast {
    pub fn new(field: Field, sight: Tick) -> Self {
        let width = u64::from(field.width());
        let strips_per_column = STRIPS as f32 / width as f32;
        let strips_in_sight = sight as f32 * strips_per_column;
        let radius = 0.6 + 0.2 * strips_in_sight.min(STRIPS as f32 / 2.0);
        let flat = spread(|_| 1.0);
        let blur = |centre: usize| {
            let peak = spread(|strip| {
                let distance = strip.abs_diff(centre) as f32 / radius;
                1.0 / (1.0 + distance * distance)
            });
            array::from_fn(|edge| peak[edge] + STRAYS * (flat[edge] - peak[edge]))
        };
        let even = spread(|strip| (STRIPS / 2 + strip.min(STRIPS - 1 - strip)) as f32);
        let centre = |strip: usize| (2 * strip as u64 + 1) * width / (2 * STRIPS as u64);
        Self {
            last_place: field.last_place(),
            strips_per_column,
            reach: ((0.7 * strips_in_sight) as usize).min(STRIPS / 4),
            blurs: array::from_fn(blur),
            even,
            averages: [flat; 3],
            trust: FIRST_TRUST,
            lessons: 0,
            rows_passed: 0,
            blend: even,
            centres: array::from_fn(|strip| centre(strip) as Column),
            centres_move: strips_in_sight < 0.5,
            home: field.last_place() / 2,
        }
    }

    /// The best place to wait.
    pub fn home(&self) -> Column {
        self.home
    }

    /// The share of the coming eggs that is expected in `columns`, which may pass the walls.
    pub fn share(&self, columns: RangeInclusive<i64>) -> f32 {
        let left_of = |column: i64| {
            let edge = (column as f32 * self.strips_per_column).clamp(0.0, STRIPS as f32);
            let strip = (edge as usize).min(STRIPS - 1);
            self.blend[strip] + (edge - strip as f32) * (self.blend[strip + 1] - self.blend[strip])
        };
        left_of(columns.end() + 1) - left_of(*columns.start())
    }

    /// Takes in eggs that have just come into sight, with the basket at `place`.
    pub fn learn(&mut self, eggs: &[Egg], place: Column) {
        let lessons = self.lessons_in(eggs);
        if lessons == 0 {
            return;
        }
        // A row is in order of column, so the eggs are picked by steps of the golden ratio.
        let offset = self.lessons.wrapping_mul(0x9E37_79B9);
        let first = ((u64::from(offset) * eggs.len() as u64) >> 32) as usize;
        for lesson in 0..lessons {
            self.learn_column(eggs[(first + lesson * eggs.len()) / lessons].column());
        }

        let ([even, long, medium, short], averages) = (self.trust, &self.averages);
        self.blend = array::from_fn(|edge| {
            even * self.even[edge]
                + long * averages[0][edge]
                + medium * averages[1][edge]
                + short * averages[2][edge]
        });
        self.home = self.centres[self.best_strip(self.strip_of(place))].min(self.last_place);
    }

    /// How many of `eggs` are worth the time to learn from.
    fn lessons_in(&mut self, eggs: &[Egg]) -> usize {
        let (Some(first), Some(last)) = (eggs.first(), eggs.last()) else { return 0 };
        let most = eggs.len().min(MOST_LESSONS);
        if self.lessons < SCHOOLING {
            return most;
        }
        let rows = (last.tick() - first.tick() + 1).min(most as Tick) as u32;
        let is_steady = self.trust[0] + self.trust[1] > STEADY_TRUST;
        let stride = if is_steady { STEADY_STRIDE } else { 1 };
        let due = self.rows_passed + rows;
        self.rows_passed = due % stride;
        ((due / stride) as usize).min(most)
    }

    fn learn_column(&mut self, column: Column) {
        let strip = self.strip_of(column);
        let [long, medium, short] = self.averages.each_ref().map(|it| it[strip + 1] - it[strip]);
        let foretold = [1.0 / STRIPS as f32, long, medium, short];
        let earned: [f32; 4] = array::from_fn(|guess| self.trust[guess] * foretold[guess]);
        let scale = (1.0 - FORGIVENESS) / earned.iter().sum::<f32>();
        self.trust = array::from_fn(|it| earned[it] * scale + FORGIVENESS * FIRST_TRUST[it]);

        self.lessons += 1;
        // Until an average has filled its memory, it is the plain mean.
        let least_rate = 1.0 / (self.lessons + 2) as f32;
        for (average, rate) in self.averages.iter_mut().zip(RATES) {
            let rate = rate.max(least_rate);
            for (share, blur) in average.iter_mut().zip(&self.blurs[strip]) {
                *share += rate * (blur - *share);
            }
        }
        if self.centres_move {
            self.centres[strip] = self.centres[strip].midpoint(column);
        }
    }

    fn best_strip(&self, from: usize) -> usize {
        let worth = |strip: usize| {
            let share = self.blend[(strip + self.reach + 1).min(STRIPS)]
                - self.blend[strip.saturating_sub(self.reach)];
            share * (1.0 - TRAVEL / STRIPS as f32 * strip.abs_diff(from) as f32)
        };
        // Floats above zero are in the order of their bits.
        (0..STRIPS).max_by_key(|&strip| worth(strip).to_bits()).unwrap_or(from)
    }

    fn strip_of(&self, column: Column) -> usize {
        (((column as f32 + 0.5) * self.strips_per_column) as usize).min(STRIPS - 1)
    }
}

/// The spread in which each strip has a share in proportion to its `weight`.
fn spread(weight: impl Fn(usize) -> f32) -> Spread {
    let mut spread = [0.0; STRIPS + 1];
    for strip in 0..STRIPS {
        spread[strip + 1] = spread[strip] + weight(strip);
    }
    spread.map(|sum| sum / spread[STRIPS])
}
