//! Learns where eggs tend to fall.
//!
//! It keeps four estimates of where the next egg will fall: an even spread, and three moving
//! averages of the eggs seen, from slow to fast. Each is weighted by how well it has predicted the
//! eggs so far. Floats are only added, multiplied and divided, which gives the same bits on every
//! platform.

use std::array;
use std::ops::RangeInclusive;

use crate::level::{Column, Egg, Field, Tick};

/// The field is cut into this many strips of equal width.
const STRIPS: usize = 32;

/// How far each average moves towards a new egg.
const RATES: [f32; 3] = [0.005, 0.12, 0.5];

/// Before any egg, the weight of the even spread and then of each average.
const INITIAL_WEIGHTS: [f32; 4] = [0.55, 0.15, 0.15, 0.15];

/// After each egg the weights move this far back to their initial values, so that none stays at
/// zero.
const WEIGHT_RESET: f32 = 0.003;

/// The share of an egg's weight that is spread evenly, since the next egg may be an outlier.
const OUTLIER_SHARE: f32 = 0.1;

/// The share of its value that a place to wait loses if it is a whole field away.
const TRAVEL_PENALTY: f32 = 0.03;

/// No more eggs than this are learnt from at one look.
const MAX_SAMPLES_PER_LOOK: usize = 8;

/// After this many samples, one egg from each row is enough. While the fast averages have little
/// weight, the spread is not changing, and one row in `STEADY_STRIDE` is enough.
const WARM_UP_SAMPLES: u32 = 2_000;
const STEADY_STRIDE: u32 = 8;
const STEADY_WEIGHT: f32 = 0.8;

/// For each edge of a strip, the share of eggs that fall to its left.
type Spread = [f32; STRIPS + 1];

#[derive(Debug)]
pub struct Forecast {
    last_place: Column,
    strips_per_column: f32,
    /// How many strips to each side of a home count towards its worth.
    reach: usize,
    /// For each strip, the spread that one egg there suggests: a peak that falls off to both sides.
    blurs: [Spread; STRIPS],
    /// The value of each strip under an even spread: more in the middle, from where both sides are
    /// near.
    even: Spread,
    averages: [Spread; 3],
    weights: [f32; 4],
    samples: u32,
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
            array::from_fn(|edge| peak[edge] + OUTLIER_SHARE * (flat[edge] - peak[edge]))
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
            weights: INITIAL_WEIGHTS,
            samples: 0,
            rows_passed: 0,
            blend: even,
            centres: array::from_fn(|strip| centre(strip) as Column),
            centres_move: strips_in_sight < 0.5,
            home: field.last_place() / 2,
        }
    }

    /// The best place to wait for the next eggs, which the fair player calls "home".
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
        let samples = self.sample_count(eggs);
        if samples == 0 {
            return;
        }
        // A row is in order of column, so the eggs are picked by steps of the golden ratio.
        let offset = self.samples.wrapping_mul(0x9E37_79B9);
        let first = ((u64::from(offset) * eggs.len() as u64) >> 32) as usize;
        for sample in 0..samples {
            self.learn_column(eggs[(first + sample * eggs.len()) / samples].column());
        }

        let ([even, long, medium, short], averages) = (self.weights, &self.averages);
        self.blend = array::from_fn(|edge| {
            even * self.even[edge]
                + long * averages[0][edge]
                + medium * averages[1][edge]
                + short * averages[2][edge]
        });
        self.home = self.centres[self.best_strip(self.strip_of(place))].min(self.last_place);
    }

    /// How many of `eggs` are worth the time to learn from.
    fn sample_count(&mut self, eggs: &[Egg]) -> usize {
        let (Some(first), Some(last)) = (eggs.first(), eggs.last()) else { return 0 };
        let most = eggs.len().min(MAX_SAMPLES_PER_LOOK);
        if self.samples < WARM_UP_SAMPLES {
            return most;
        }
        let rows = (last.tick() - first.tick() + 1).min(most as Tick) as u32;
        let is_steady = self.weights[0] + self.weights[1] > STEADY_WEIGHT;
        let stride = if is_steady { STEADY_STRIDE } else { 1 };
        let due = self.rows_passed + rows;
        self.rows_passed = due % stride;
        ((due / stride) as usize).min(most)
    }

    fn learn_column(&mut self, column: Column) {
        let strip = self.strip_of(column);
        let [long, medium, short] = self.averages.each_ref().map(|it| it[strip + 1] - it[strip]);
        let predicted = [1.0 / STRIPS as f32, long, medium, short];
        let earned: [f32; 4] = array::from_fn(|guess| self.weights[guess] * predicted[guess]);
        let scale = (1.0 - WEIGHT_RESET) / earned.iter().sum::<f32>();
        self.weights = array::from_fn(|it| earned[it] * scale + WEIGHT_RESET * INITIAL_WEIGHTS[it]);

        self.samples += 1;
        // Until an average has filled its memory, it is the plain mean.
        let least_rate = 1.0 / (self.samples + 2) as f32;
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
            share * (1.0 - TRAVEL_PENALTY / STRIPS as f32 * strip.abs_diff(from) as f32)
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
