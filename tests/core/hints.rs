//! Hints come soon enough to be followed.

#[path = "../../benches/hints/follower.rs"]
mod follower;

use eggfall::campaign::side_levels_of;
use eggfall::level::Score;
use eggfall::solver::Oracle;
use eggfall::world::World;
use follower::{Sign, follow_hints};

#[test]
fn a_quarter_second_late_the_marked_catches_can_be_followed_and_arrows_cannot() {
    let levels = || World::ALL.into_iter().flat_map(side_levels_of);
    let optimum: Score = levels().map(|level| Oracle::new(level).optimum()).sum();
    let percent =
        |sign| 100 * levels().map(|it| follow_hints(it, sign, 0.25)).sum::<Score>() / optimum;
    let (arrows, catches) = (percent(Sign::Arrows), percent(Sign::Catches));
    assert!(arrows < 70 && catches >= 95, "{arrows}% and {catches}%");
}
