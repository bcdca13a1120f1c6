//! Patience sorting: the longest sequence that never falls, among numbers dealt one by one.

use std::hint::select_unpredictable;

/// How many numbers are dealt together.
const BATCH: usize = 8;

/// Pile `k` takes the numbers that end a longest sequence of `k + 1`.
#[derive(Default)]
pub struct Piles {
    /// The least number on each pile, so these never fall.
    tops: Vec<i64>,
}

impl Piles {
    pub fn tops(&self) -> &[i64] {
        &self.tops
    }

    pub fn into_count(self) -> usize {
        self.tops.len()
    }

    /// Puts each number on the first pile whose top is greater, and tells `dealt` which it was.
    pub fn deal(&mut self, mut numbers: impl Iterator<Item = i64>, mut dealt: impl FnMut(usize)) {
        loop {
            let mut batch = [i64::MAX; BATCH];
            let mut batch_size = 0;
            for slot in &mut batch {
                let Some(number) = numbers.next() else { break };
                *slot = number;
                batch_size += 1;
            }
            if batch_size == 0 {
                return;
            }
            let mut piles = self.search(&batch);
            // A number also goes beyond the pile of each earlier number in the batch that is no
            // greater. Working that out here is faster than reading back each new top.
            for later in 1..BATCH {
                for earlier in 0..later {
                    let can_follow = batch[earlier] <= batch[later];
                    let least = select_unpredictable(can_follow, piles[earlier] + 1, 0);
                    piles[later] = piles[later].max(least);
                }
            }
            let mut count = self.tops.len();
            // Each number may start a pile.
            self.tops.extend([i64::MAX; BATCH]);
            for (&number, pile) in batch[..batch_size].iter().zip(piles) {
                self.tops[pile] = number;
                count = count.max(pile + 1);
                dealt(pile);
            }
            self.tops.truncate(count);
        }
    }

    /// For each number, the pile that it would go on if it were dealt first.
    ///
    /// The searches run side by side without a branch, and keep to the last piles where they can.
    #[inline(always)]
    fn search(&self, batch: &[i64; BATCH]) -> [usize; BATCH] {
        let least = batch.iter().fold(i64::MAX, |least, &it| least.min(it));
        let mut size = BATCH;
        while size < self.tops.len() && self.tops[self.tops.len() - size] > least {
            size *= 2;
        }
        size = size.min(self.tops.len());
        let mut piles = [self.tops.len() - size; BATCH];
        while size > 1 {
            let half = size / 2;
            for (pile, &number) in piles.iter_mut().zip(batch) {
                *pile =
                    select_unpredictable(self.tops[*pile + half] <= number, *pile + half, *pile);
            }
            size -= half;
        }
        if size == 1 {
            for (pile, &number) in piles.iter_mut().zip(batch) {
                *pile += usize::from(self.tops[*pile] <= number);
            }
        }
        piles
    }
}
