//! A radix sort, for the millions of eggs and catches that a level may hold.

use crate::machine;

/// Up to here, comparing is as quick.
const FEW: usize = 128;

/// So many items and their copies fit in a core's own cache.
const CACHED: usize = 1 << 16;

/// The most bits sorted in one pass. More would scatter to more places than a cache can follow.
const DIGIT_BITS: u32 = 10;

/// Items are read this many at a time before any is written. A read that follows a write to a
/// computed address may otherwise have to wait for that address.
const GROUP: usize = 8;

/// An order in which most items can be told apart by a number.
pub trait Order<T>: Copy + Sync {
    /// Never falls along the order.
    fn rank(self, item: T) -> u64;

    /// The whole order, for items that the rank does not part.
    fn key(self, item: T) -> impl Ord;
}

/// A rank by `major`, which is below 2^34, and then by as much as fits of the `bits` of `minor`.
pub fn joined(major: u64, minor: u32, bits: u32) -> u64 {
    let kept = bits.min(30);
    major << kept | u64::from(minor) >> (bits - kept)
}

/// A key by `major` and then `minor`, which unlike a tuple is compared without a branch.
pub fn pair(major: u64, minor: u64) -> u128 {
    u128::from(major) << 64 | u128::from(minor)
}

/// Sorts `items`. `scratch` is working space, worth keeping between calls.
pub fn sort<T: Copy + Send>(items: &mut [T], scratch: &mut Vec<T>, order: impl Order<T>) {
    if items.len() <= FEW {
        return items.sort_unstable_by_key(|&item| order.key(item));
    }
    if items.is_sorted_by_key(|&item| order.key(item)) {
        return;
    }
    let ranks = items.iter().map(|&item| order.rank(item));
    let (low, high) = ranks.fold((u64::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
    let Some(bits) = (high - low).checked_ilog2().map(|top| top + 1) else {
        return items.sort_unstable_by_key(|&item| order.key(item));
    };

    // The leading bits only: enough to cut a large input into cached parts, or to leave few ties
    // in a small one.
    let is_large = items.len() > CACHED;
    let digit_bits = if is_large { 8 } else { (items.len().ilog2() / 2 + 3).min(DIGIT_BITS) };
    let shift = bits.saturating_sub(if is_large { digit_bits } else { 2 * digit_bits });
    let prefix = |item: T| ((order.rank(item) - low) >> shift) as usize;
    if is_large {
        scratch.clear();
        scratch.extend_from_slice(items);
        let [mut starts] = starts(scratch, |item| [prefix(item)]);
        scatter(scratch, items, &mut starts, prefix);
        let middle = prefix(items[items.len() / 2]);
        let (early, late) = items.split_at_mut(starts[middle] as usize);
        machine::join(
            late.len() > CACHED / 4,
            || sort_ties(early, scratch, order, prefix),
            || sort_ties(late, &mut Vec::new(), order, prefix),
        );
    } else {
        let digits = |item: T| [prefix(item) & ((1 << digit_bits) - 1), prefix(item) >> digit_bits];
        scratch.resize(scratch.len().max(items.len()), items[0]);
        let spare = &mut scratch[..items.len()];
        let [mut low, mut high] = starts(items, digits);
        scatter(items, spare, &mut low, |item| digits(item)[0]);
        scatter(spare, items, &mut high, |item| digits(item)[1]);
        sort_ties(items, scratch, order, prefix);
    }
}

/// Finishes the sorting of `items` that are in the order of their `prefix`.
pub fn sort_ties<T: Copy + Send, P: Eq>(
    items: &mut [T],
    scratch: &mut Vec<T>,
    order: impl Order<T>,
    prefix: impl Fn(T) -> P,
) {
    let mut rest = items;
    while let Some(first) = rest.windows(2).position(|pair| order.key(pair[0]) > order.key(pair[1]))
    {
        let is_tied = |&&item: &&T| prefix(item) == prefix(rest[first]);
        let start = first - rest[..first].iter().rev().take_while(is_tied).count();
        let end = first + rest[first..].iter().take_while(is_tied).count();
        sort(&mut rest[start..end], scratch, order);
        rest = &mut rest[end..];
    }
}

/// Where the items with each value of a digit go next.
type Starts = [u32; 1 << DIGIT_BITS];

fn starts<T: Copy, const N: usize>(items: &[T], digits: impl Fn(T) -> [usize; N]) -> [Starts; N] {
    let mut starts = [[0; _]; N];
    let mut count = |digits: [usize; N]| {
        for (counts, digit) in starts.iter_mut().zip(digits) {
            counts[digit % (1 << DIGIT_BITS)] += 1;
        }
    };
    let (groups, rest) = items.as_chunks::<GROUP>();
    for &group in groups {
        for item in group {
            count(digits(item));
        }
    }
    for &item in rest {
        count(digits(item));
    }
    starts.iter_mut().for_each(|counts| counts_to_starts(counts));
    starts
}

/// Copies items in the order of their `digit`, keeping ties as they are.
fn scatter<T: Copy>(from: &[T], to: &mut [T], starts: &mut Starts, digit: impl Fn(T) -> usize) {
    let mut take_slot = |digit: usize| {
        let next = &mut starts[digit % (1 << DIGIT_BITS)];
        *next += 1;
        *next as usize - 1
    };
    let (groups, rest) = from.as_chunks::<GROUP>();
    for &group in groups {
        let mut slots = [0; GROUP];
        for (slot, item) in slots.iter_mut().zip(group) {
            *slot = take_slot(digit(item));
        }
        for (item, slot) in group.into_iter().zip(slots) {
            to[slot] = item;
        }
    }
    for &item in rest {
        to[take_slot(digit(item))] = item;
    }
}

/// Turns the size of each group into its offset, with the groups laid end to end.
pub fn counts_to_starts(counts: &mut [u32]) {
    let mut total = 0;
    for count in counts {
        total += std::mem::replace(count, total);
    }
}
