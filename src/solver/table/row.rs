//! One row of the table, which is advanced tick by tick through a level.
//!
//! Neighbours mostly hold the same number, so a row is kept as stretches of equal ones. Any number
//! of empty ticks is then crossed in one pass over them.

use crate::level::{Column, Egg, Field, Level, Score, Tick};

/// Places side by side that hold one number.
#[derive(Clone, Copy)]
struct Stretch {
    first: Column,
    last: Column,
    best: Score,
}

pub struct Row<'a> {
    field: Field,
    tick: Tick,
    falling: &'a [Egg],
    /// From left to right, with no gap. All other places are out of reach.
    stretches: Vec<Stretch>,
    /// Working space: the stretches just before the eggs of a tick land.
    spread: Vec<Stretch>,
}

impl<'a> Row<'a> {
    /// The row of tick 0.
    pub fn first(level: &'a Level) -> Self {
        let field = level.field();
        let falling = level.eggs();
        let (first, last) = field.starts().into_inner();
        let spread = vec![Stretch { first, last, best: 0 }];
        let mut row = Self { field, tick: 0, falling, stretches: Vec::new(), spread };
        row.land();
        row
    }

    pub fn advance_to(&mut self, tick: Tick) {
        while self.tick < tick {
            let next = self.falling.first().map_or(tick, |egg| egg.tick().min(tick));
            self.spread_by(Column::try_from(next - self.tick).unwrap_or(Column::MAX));
            self.tick = next;
            self.land();
        }
    }

    /// Fills those of `cells`, one for each place, that are in reach.
    pub fn write(&self, cells: &mut [Option<Score>]) {
        for stretch in &self.stretches {
            cells[stretch.first as usize..=stretch.last as usize].fill(Some(stretch.best));
        }
    }

    /// Each stretch grows by `distance` both ways, and the greater number wins where two meet.
    fn spread_by(&mut self, distance: Column) {
        let last_place = self.field.last_place();
        self.spread.clear();
        for &Stretch { first, last, best } in &self.stretches {
            let mut first = first.saturating_sub(distance);
            let last = last.saturating_add(distance).min(last_place);
            while let Some(left) = self.spread.last_mut() {
                if left.best > best {
                    first = left.last + 1;
                    break;
                } else if left.best < best && left.first < first {
                    left.last = first - 1;
                    break;
                }
                first = first.min(left.first);
                self.spread.pop();
            }
            if first <= last {
                self.spread.push(Stretch { first, last, best });
            }
        }
    }

    /// Each place under an egg of this tick becomes a stretch of its own.
    fn land(&mut self) {
        let landing = self.falling.iter().take_while(|egg| egg.tick() == self.tick).count();
        let mut eggs = &self.falling[..landing];
        self.falling = &self.falling[landing..];
        self.stretches.clear();
        for &(mut rest) in &self.spread {
            while rest.first <= rest.last {
                eggs = &eggs[eggs.iter().take_while(|egg| egg.column() < rest.first).count()..];
                let under = eggs.first().map(|egg| *self.field.places_under(egg.column()).start());
                let part = match under {
                    Some(under) if under <= rest.first => {
                        let covered = self.field.covered(rest.first);
                        let caught = eggs.iter().take_while(|egg| covered.contains(&egg.column()));
                        Stretch {
                            last: rest.first,
                            best: rest.best + caught.count() as Score,
                            ..rest
                        }
                    }
                    Some(under) => Stretch { last: rest.last.min(under - 1), ..rest },
                    None => rest,
                };
                self.stretches.push(part);
                rest.first = part.last + 1;
            }
        }
    }
}
