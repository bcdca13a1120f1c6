//! Slices of the row table, held to the method as it is taught.

use eggfall::level::{Basket, Field, Level, MAX_TICK, Score, Sight, Spot, Start};
use eggfall::rules::{self, State};
use eggfall::solver::{Oracle, Table, TooLarge, fair};
use proptest::prelude::*;

use crate::support::{level, seeded, small_level, wider_level};

/// Every row, cell by cell.
fn taught(level: &Level) -> Vec<Vec<Option<Score>>> {
    let field = level.field();
    let mut rows: Vec<Vec<_>> = Vec::new();
    for tick in 0..=level.last_tick() {
        let cell = |place: u32| {
            let below = match rows.last() {
                None => field.starts().contains(&place).then_some(0),
                Some(row) => {
                    *row.iter().take(place as usize + 2).skip(place.max(1) as usize - 1).max()?
                }
            };
            let landing = level.eggs_landing(tick..=tick).iter();
            let caught = landing.filter(|egg| field.covered(place).contains(&egg.column()));
            Some(below? + caught.count() as Score)
        };
        rows.push((0..=field.last_place()).map(cell).collect());
    }
    rows
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_slice_has_the_numbers_and_sources_of_the_whole_table(
        level in prop_oneof![small_level(), wider_level()],
        ends in [0..600u64, 0..600u64],
    ) {
        let [one, other] = ends.map(|end| end % (level.last_tick() + 1));
        let (first, last) = (one.min(other), one.max(other));
        let rows = taught(&level);
        let whole = Table::new(&level).unwrap();
        let slice = Table::slice(&level, first..=last).unwrap();
        for (tick, row) in (0..).zip(&rows) {
            for (place, &best) in (0..).zip(row) {
                let spot = Spot::new(tick, place);
                let is_known = (first.saturating_sub(1)..=last).contains(&tick);
                prop_assert_eq!(whole.get(spot), best);
                prop_assert_eq!(slice.get(spot), best.filter(|_| is_known));
                if slice.ticks().contains(&tick) {
                    prop_assert_eq!(slice.best_source(spot), whole.best_source(spot));
                }
            }
        }
        prop_assert_eq!(rows[last as usize].iter().max(), Some(&Some(slice.greatest())));
    }

    #[test]
    fn the_table_traces_the_one_best_route_through_its_best_cells(
        level in prop_oneof![small_level(), wider_level()],
        end in 0..600u64,
    ) {
        let best = Oracle::new(&level).optimal_route(&level);
        if level.field().sight() == Sight::Full {
            prop_assert_eq!(&fair::route(&level), &best);
        }
        let table = Table::new(&level).unwrap();
        prop_assert_eq!(&table.trace_back(&best), &best);
        let start = State::start(&level, best.start().column());
        for tick in table.ticks() {
            let score = rules::follow(&level, &best, start, tick).score();
            prop_assert_eq!(table.get(best.spot_at(tick)), Some(score));
        }

        let last = end % (level.last_tick() + 1);
        let part = Table::slice(&level, last / 2..=last).unwrap().trace_back(&best);
        prop_assert_eq!(part.start().tick()..=part.end().tick(), last / 2..=last);
        prop_assert!((last / 2..=last).all(|tick| part.spot_at(tick) == best.spot_at(tick)));
    }
}

#[test]
fn a_slice_is_limited_by_its_own_size_and_not_by_the_ticks_beneath() {
    let of_width = |width| {
        let field = Field::new(width, Basket::Single, Start::At(0), Sight::Full).unwrap();
        level(field, &[(width - 1, 1 << 20), (0, MAX_TICK)])
    };
    let widest = of_width(10_000);
    let top = Table::slice(&widest, MAX_TICK - 1..=u64::MAX).unwrap();
    assert_eq!((top.ticks(), top.places(), top.greatest()), (MAX_TICK - 1..=MAX_TICK, 10_000, 2));
    assert_eq!(Table::most_rows(&widest), Ok(200));
    assert_eq!(
        Table::slice(&widest, 0..=200).unwrap_err(),
        TooLarge::TallSlice { rows: 201, most: 200 }
    );
    assert_eq!(
        Table::slice(&of_width(u32::MAX), 0..=0).unwrap_err(),
        TooLarge::WideSlice { places: u32::MAX }
    );
}
