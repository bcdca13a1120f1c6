//! Patience sorting: the longest sequence that never falls, among numbers dealt one by one.

use std::hint::select_unpredictable;

/// The numbers searched for together.
const BATCH: usize = 8;

/// The tops compared at once when a number moves on from the pile that the search gave.
const STRIDE: usize = 4;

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
            let batch_size =
                batch.iter_mut().zip(&mut numbers).map(|(slot, it)| *slot = it).count();
            if batch_size == 0 {
                return;
            }
            let firsts = self.search(&batch);
            let mut count = self.tops.len();
            // Each number may start a pile, and a stride may look beyond the last.
            self.tops.extend([i64::MAX; BATCH + STRIDE]);
            let tops = &mut self.tops[..];
            for (&number, mut pile) in batch[..batch_size].iter().zip(firsts) {
                // Tops only fall, so the true pile is the one found or a little later.
                let mut passed = STRIDE;
                while passed == STRIDE {
                    passed = tops[pile..pile + STRIDE].iter().filter(|&&top| top <= number).count();
                    pile += passed;
                }
                tops[pile] = number;
                count = count.max(pile + 1);
                dealt(pile);
            }
            self.tops.truncate(count);
        }
    }

    /// For each number, its pile or the one before, as the piles stand before any is dealt.
    ///
    /// The searches run side by side without a branch, and keep to the last piles where they can.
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
        piles
    }
}
