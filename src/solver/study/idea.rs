//! Names a puzzle's trick, by comparing its answer with what a greedy player catches.

use std::fmt;

use super::{Greed, Study};
use crate::level::{Egg, Tick};

/// From the rarest to the commonest, which is the order in which they are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// No cell with this many eggs, the most that any has, is caught.
    PileIsBait { eggs: usize },
    /// The answer catches an egg in the last column, and later one in the first.
    ThereAndBack,
    /// This many eggs land before the answer's first.
    LateStart { eggs: usize },
    /// The one longest upright or slanting line has this many eggs, and none is caught.
    LineIsBait { eggs: usize },
    /// Between two catches lie this many rows with none, in which a greedy player has at least two.
    EmptyRun { rows: Tick },
    /// The answer is on a line whose next egg, at this tick, a greedy player takes. The answer
    /// turns off to one side.
    LeaveLine { tick: Tick, side: Side },
    /// From this tick a greedy player catches this many wrong eggs in a row. The answer is to one
    /// side.
    PassUp { tick: Tick, eggs: usize, side: Side },
    /// The fallback, for when a greedy player catches no wrong egg but still too few.
    LookAhead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Study<'_> {
    /// `None` unless the best routes all catch the same eggs, and a greedy player catches fewer.
    pub fn idea(&self) -> Option<Idea> {
        let best: Vec<_> = self.best_eggs().collect();
        let greedy = self.chase(Greed::Soonest);
        if best.len() != self.best as usize || greedy.len() >= best.len() {
            return None;
        }
        let found = self
            .pile(&best)
            .or_else(|| self.journey(&best))
            .or_else(|| self.line(&best))
            .or_else(|| empty_run(&best, &greedy))
            .or_else(|| self.detour(&best, &greedy));
        Some(found.unwrap_or(Idea::LookAhead))
    }

    fn pile(&self, best: &[Egg]) -> Option<Idea> {
        let biggest = |eggs: &[Egg]| eggs.chunk_by(Egg::eq).map(<[Egg]>::len).max();
        let eggs = biggest(self.level.eggs())?;
        (biggest(best)? < eggs).then_some(Idea::PileIsBait { eggs })
    }

    fn journey(&self, best: &[Egg]) -> Option<Idea> {
        let far_wall = self.level.field().width() - 1;
        if best.iter().skip_while(|egg| egg.column() < far_wall).any(|egg| egg.column() == 0) {
            return Some(Idea::ThereAndBack);
        }
        let eggs = self.level.eggs_landing(0..=best.first()?.tick() - 1).len();
        (eggs >= 3).then_some(Idea::LateStart { eggs })
    }

    fn line(&self, best: &[Egg]) -> Option<Idea> {
        let from = |egg, slope| std::iter::successors(Some(egg), move |&it| self.next(it, slope));
        let lines = self.level.eggs().iter().flat_map(|&egg| SLOPES.map(|slope| from(egg, slope)));
        let mut lines: Vec<Vec<_>> = lines.map(Iterator::collect).collect();
        lines.sort_by_key(Vec::len);
        let [.., second, longest] = &lines[..] else { return None };
        let is_bait = second.len() < longest.len() && !longest.iter().any(|it| best.contains(it));
        (is_bait && longest.len() >= 4).then_some(Idea::LineIsBait { eggs: longest.len() })
    }

    /// The longest stretch in which a greedy player catches only wrong eggs.
    fn detour(&self, best: &[Egg], greedy: &[Egg]) -> Option<Idea> {
        let wrong = greedy.split(|egg| best.contains(egg)).rev().max_by_key(|eggs| eggs.len())?;
        let (bait, tick) = wrong.first().map(|&bait| (bait, bait.tick()))?;
        let onward = best.iter().find(|egg| egg.tick() >= tick && egg.column() != bait.column())?;
        let side = if onward.column() < bait.column() { Side::Left } else { Side::Right };
        let leads_to_bait = |&egg: &Egg, slope| {
            self.next(egg, slope)
                .is_some_and(|it| best.contains(&it) && self.next(it, slope) == Some(bait))
        };
        if best.iter().any(|egg| SLOPES.iter().any(|&slope| leads_to_bait(egg, slope))) {
            Some(Idea::LeaveLine { tick, side })
        } else {
            Some(Idea::PassUp { tick, eggs: wrong.len(), side })
        }
    }

    /// The egg that carries a line on from `egg`.
    fn next(&self, egg: Egg, slope: i32) -> Option<Egg> {
        let next = Egg::new(egg.tick() + 1, egg.column().checked_add_signed(slope)?);
        self.level.eggs().binary_search(&next).is_ok().then_some(next)
    }
}

const SLOPES: [i32; 3] = [-1, 0, 1];

fn empty_run(best: &[Egg], greedy: &[Egg]) -> Option<Idea> {
    let gaps = best.windows(2).map(|pair| pair[0].tick() + 1..pair[1].tick());
    let tempting =
        gaps.filter(|gap| greedy.iter().filter(|it| gap.contains(&it.tick())).count() > 1);
    let rows = tempting.map(|gap| gap.end - gap.start).max()?;
    (rows >= 4).then_some(Idea::EmptyRun { rows })
}

/// One sentence for a player.
impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |side| if side == Side::Left { "left" } else { "right" };
        match *self {
            Self::PileIsBait { eggs } => {
                write!(f, "A pile of {eggs} is only bait: the way round it pays more.")
            }
            Self::ThereAndBack => {
                write!(f, "Go all the way to the far wall, and then come all the way home.")
            }
            Self::LateStart { eggs } => {
                write!(f, "Set out with an empty basket: the first {eggs} eggs are all bait.")
            }
            Self::LineIsBait { eggs } => {
                write!(f, "The longest line is bait: take none of its {eggs} eggs.")
            }
            Self::EmptyRun { rows } => write!(
                f,
                "Catch nothing for {rows} rows, past easy eggs, to reach better ones beyond."
            ),
            Self::LeaveLine { tick, side } => write!(
                f,
                "Leave the line before its egg in row {tick}, and make for the {}.",
                word(side)
            ),
            Self::PassUp { tick, eggs: 1, side } => write!(
                f,
                "Let the easy egg in row {tick} go: the better way lies to its {}.",
                word(side)
            ),
            Self::PassUp { tick, eggs, side } => write!(
                f,
                "Pass up {eggs} easy eggs from row {tick} on: the better way starts to their {}.",
                word(side)
            ),
            Self::LookAhead => {
                write!(f, "How you take each egg decides which ones you can reach next.")
            }
        }
    }
}
