//! Leading a route on to one more egg.

use std::cmp::Reverse;

use crate::level::{Column, Egg, Level, Spot, Tick};
use crate::rules::Route;

/// The leftmost and the rightmost of some places.
type Span = (Column, Column);

/// `route`, and then straight on to `egg`. Which pixel should take an egg is known only when the
/// next is chosen, so the route is shifted if it must be. Of its catches only `spare` may be lost.
pub fn through(level: &Level, route: &Route, egg: Egg, spare: Option<Egg>) -> Option<Route> {
    let field = level.field();
    let end = route.end();
    let rows = Column::try_from(egg.tick().checked_sub(end.tick())?).ok()?;
    let spans = leeway(level, route, spare);
    let (left, right) = widened(spans[spans.len() - 1], rows);
    let landing = level.eggs_landing(egg.tick()..=egg.tick());
    let haul =
        |place| landing.iter().filter(|it| field.covered(place).contains(&it.column())).count();
    let places = field.places_under(egg.column()).filter(|place| (left..=right).contains(place));
    let goal = places.min_by_key(|&place| (Reverse(haul(place)), place.abs_diff(end.column())))?;

    let mut near = widened((goal, goal), rows);
    let mut steps = Vec::new();
    for (tick, &span) in spans.iter().enumerate().rev() {
        let (left, right) = shared(span, near);
        let place = route.place_at(tick as Tick).clamp(left, right);
        steps.push(Spot::new(tick as Tick, place));
        near = widened((place, place), 1);
    }
    let mut shifted = Route::new(steps.pop()?);
    steps.into_iter().rev().for_each(|step| shifted.go_to(step));
    shifted.go_to(Spot::new(egg.tick(), goal));
    Some(shifted)
}

/// For each tick of `route`, where a basket can be that has made all of its catches so far.
fn leeway(level: &Level, route: &Route, spare: Option<Egg>) -> Vec<Span> {
    let field = level.field();
    let mut span = field.starts().into_inner();
    let at = |tick| {
        for &egg in level
            .eggs_landing(tick..=tick)
            .iter()
            .filter(|&&it| Some(it) != spare && route.catches(level.field(), it))
        {
            span = shared(span, field.places_under(egg.column()).into_inner());
        }
        let onward = shared(widened(span, 1), (0, field.last_place()));
        std::mem::replace(&mut span, onward)
    };
    (0..=route.end().tick()).map(at).collect()
}

fn widened((left, right): Span, by: Column) -> Span {
    (left.saturating_sub(by), right.saturating_add(by))
}

fn shared(one: Span, other: Span) -> Span {
    (one.0.max(other.0), one.1.min(other.1))
}
