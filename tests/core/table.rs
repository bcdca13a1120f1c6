//! Slices of the row table, held to the method as it is taught.

use eggfall::level::{Basket, Field, Level, MAX_TICK, Score, Sight, Spot, Start};
use eggfall::solver::{Table, TooLarge};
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
        let (rows, whole) = (taught(&level), Table::new(&level).unwrap());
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
        let route = slice.trace_back();
        prop_assert_eq!(route.start().tick()..=route.end().tick(), first..=last);
        prop_assert_eq!(slice.get(route.end()), Some(slice.greatest()));
        prop_assert_eq!(rows[last as usize].iter().max(), Some(&Some(slice.greatest())));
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
