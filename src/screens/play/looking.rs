//! Looking ahead while time stands still.

use crate::round::Round;
use crate::scene::Scene;
use crate::ui::{Button, Input};

/// Moves the view, as far as the level is in sight.
pub fn look(input: Input, round: &Round, scene: &mut Scene) {
    let now = round.state().now();
    let in_sight = now..=round.level().last_in_sight(now);
    if let Some((right, up)) = input.direction() {
        let stride = (scene.rows_in_view() as i64 / 6).max(1);
        scene.camera = scene.camera.scrolled(right * stride, up * stride, in_sight);
    } else if let Input::Click(Button::Main, point) | Input::Drag(point) = input
        && let Some(spot) = scene.inset(round).and_then(|overview| overview.spot_under(point))
    {
        scene.camera = scene.camera.centred_on(spot, in_sight);
    }
}
