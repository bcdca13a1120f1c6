//! The longest chain of catches, for fields of any size.
//!
//! A catch is one number: `tick - place` above, `place` below. In that order a chain is a
//! sequence along which `tick + place` never falls. Catches are put into buckets as they are read,
//! so each bucket can be sorted and dealt while it is in the cache.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::Mutex;

use fearless_simd::{Level as SimdLevel, dispatch};

use crate::level::sort::{Order, counts_to_starts, sort};
use crate::level::{Score, SmallEgg};
use crate::machine;
use crate::solver::piles::Piles;

/// Each doubling of `tick - place` is cut into 2^6 buckets, which suits a level of any height
/// before its height is known.
const BUCKET_BITS: u32 = 6;
const BUCKETS: usize = 32 << BUCKET_BITS;

/// A file that begins with so large a batch gets room for so many catches at once, as growing to
/// that in small pages costs hundreds of page faults.
const LARGE_BATCH: usize = 1 << 12;
const FIRST_CATCHES: usize = 1 << 18;

pub struct Catches {
    place_bits: u32,
    /// Batch after batch, each in the order of its buckets.
    catches: Vec<u64>,
    /// For each batch, where each bucket starts in `catches`, and where the last one ends.
    bounds: Vec<[u32; BUCKETS + 1]>,
    /// Working space: a batch's eggs that the start can reach, and the buckets of their catches.
    reachable: Vec<SmallEgg>,
    buckets: Vec<[u16; 2]>,
}

impl Catches {
    pub fn new(place_bits: u32) -> Self {
        Self {
            place_bits,
            catches: Vec::new(),
            bounds: Vec::new(),
            reachable: Vec::new(),
            buckets: Vec::new(),
        }
    }

    pub fn add(&mut self, batch: &[SmallEgg]) {
        self.find_buckets(batch);
        let mut next = [0; BUCKETS + 1];
        self.buckets.as_flattened().iter().for_each(|&bucket| next[usize::from(bucket)] += 1);
        counts_to_starts(&mut next);
        let start = self.catches.len();
        next.iter_mut().for_each(|next| *next += start as u32);
        self.bounds.push(next);

        // Catches out of reach are put last, and then cut off.
        let end = next[BUCKETS] as usize;
        if start == 0 && batch.len() >= LARGE_BATCH {
            self.catches.reserve(FIRST_CATCHES);
        }
        self.catches.resize(start + 2 * self.reachable.len(), 0);
        let catches = &mut self.catches[..];
        let place_bits = self.place_bits;
        for (buckets, egg) in self.buckets.iter().zip(&self.reachable) {
            let difference = u64::from(egg.tick).wrapping_sub(egg.column.into());
            let under = difference << place_bits | u64::from(egg.column);
            let one_place_left = under.wrapping_add((1 << place_bits) - 1);
            for (&bucket, catch) in buckets.iter().zip([under, one_place_left]) {
                let next = &mut next[usize::from(bucket)];
                catches[*next as usize] = catch;
                *next += 1;
            }
        }
        self.catches.truncate(end);
    }

    /// Fills the working space for `batch`.
    fn find_buckets(&mut self, batch: &[SmallEgg]) {
        // Written without a branch, as on a wide field half of the eggs may be out of reach.
        self.reachable.resize(batch.len(), SmallEgg::default());
        let mut count = 0;
        for &egg in batch {
            self.reachable[count] = egg;
            count += usize::from(egg.column.saturating_sub(1) <= egg.tick);
        }
        self.reachable.truncate(count);

        self.buckets.resize(count, [0; 2]);
        dispatch!(SimdLevel::new(), _ => {
            for (buckets, egg) in self.buckets.iter_mut().zip(&self.reachable) {
                let tick = egg.tick;
                let place = egg.column;
                *buckets = [bucket(tick, place), bucket(tick, place.wrapping_sub(1))];
            }
        });
    }

    fn copy_bucket(&self, bucket: usize, to: &mut Vec<u64>) {
        for bounds in &self.bounds {
            to.extend_from_slice(
                &self.catches[bounds[bucket] as usize..bounds[bucket + 1] as usize],
            );
        }
    }
}

/// The exponent and the leading digits of `tick - place` in floating point, or one past the last
/// bucket for a catch that the start cannot reach.
///
/// A place one past the right wall does no harm: it catches nothing that the last real place does
/// not. The place past the left wall has wrapped round to the greatest number.
#[inline(always)]
fn bucket(tick: u32, place: u32) -> u16 {
    let leading = |number: f32| number.to_bits() >> (f32::MANTISSA_DIGITS - 1 - BUCKET_BITS);
    let bucket = leading(((tick.wrapping_sub(place) / 2) | 1) as f32) - leading(1.0);
    select_unpredictable((place <= tick) & (place != u32::MAX), bucket as u16, BUCKETS as u16)
}

/// One thread deals buckets from the first and one from the last, until they meet.
pub fn optimum(shares: [&Catches; 2], in_parallel: bool) -> Score {
    let buckets = Mutex::new(0..BUCKETS);
    let take = |end: fn(&mut Range<usize>) -> Option<usize>| end(&mut *buckets.lock().ok()?);
    let (early, late) = machine::join(
        in_parallel,
        || deal::<false>(shares, || take(Range::next)),
        || deal::<true>(shares, || take(Range::next_back)),
    );
    // The early chain of each length, with the longest late chain that can follow it.
    let mut followers = late.tops().len();
    let mut best = followers;
    for (&end, length) in early.tops().iter().zip(1..) {
        while followers > 0 && -late.tops()[followers - 1] < end {
            followers -= 1;
        }
        best = best.max(length + followers);
    }
    best as Score
}

fn deal<const BACKWARDS: bool>(
    shares: [&Catches; 2],
    next_bucket: impl FnMut() -> Option<usize>,
) -> Piles {
    let place_bits = shares[0].place_bits;
    let sum =
        move |catch: u64| ((catch >> place_bits) + 2 * (catch & ((1 << place_bits) - 1))) as i64;
    let mut piles = Piles::default();
    let mut catches = Vec::new();
    let mut scratch = Vec::new();
    for bucket in std::iter::from_fn(next_bucket) {
        catches.clear();
        shares.iter().for_each(|share| share.copy_bucket(bucket, &mut catches));
        sort(&mut catches, &mut scratch, Ascending);
        if BACKWARDS {
            piles.deal(catches.iter().rev().map(move |&catch| -sum(catch)), |_| {});
        } else {
            piles.deal(catches.iter().map(move |&catch| sum(catch)), |_| {});
        }
    }
    piles
}

#[derive(Clone, Copy)]
struct Ascending;

impl Order<u64> for Ascending {
    fn rank(self, catch: u64) -> u64 {
        catch
    }

    fn key(self, catch: u64) -> impl Ord {
        catch
    }
}
