use eggfall::solver::{Oracle, fair};
use proptest::prelude::*;

use crate::support::{seeded, small_level};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_run_is_whole_and_never_beats_the_optimum(level in small_level()) {
        let route = fair::route(&level);
        prop_assert!(level.field().starts().contains(&route.start().column()));
        prop_assert_eq!((route.start().tick(), route.end().tick()), (0, level.last_tick()));
        let optimum = Oracle::new(&level).optimum();
        prop_assert!(fair::score(&level) <= optimum);
        if level.visible_at(0).eggs().len() == level.eggs().len() {
            prop_assert_eq!(fair::score(&level), optimum);
        }
    }
}
