//! Steering by the mouse or a finger.

use crate::canvas::{Point, Rect};
use crate::level::Column;
use crate::round::{Command, Round};
use crate::rules::Move;
use crate::screens::scene::{FIELD_ROOM, Scene};
use crate::screens::screen::Device;

/// The mouse steers from anywhere over or beside the field.
const STEERING_AREA: Rect = Rect { x: 0, width: FIELD_ROOM.right() + 3, ..FIELD_ROOM.inset(-4) };

#[derive(Default)]
pub struct PointerSteering {
    /// The place that it last pointed at.
    place: Option<Column>,
}

impl PointerSteering {
    /// Without a click, it must cross into another column: a nudged mouse steers nothing.
    pub fn steer(
        &mut self,
        point: Point,
        is_click: bool,
        device: Device,
        scene: &Scene,
        round: &Round,
    ) -> Option<Command> {
        // A finger steers from anywhere, so that it need not hide the field.
        if device != Device::Touch && !STEERING_AREA.contains(point) {
            return None;
        }
        let place = scene.place_under(point.x, round);
        let has_crossed = self.place.replace(place).is_some_and(|before| before != place);
        (is_click || has_crossed).then_some(Command::HeadFor(place))
    }

    /// A click on the basket itself starts from there.
    pub fn choose_start(
        &mut self,
        point: Point,
        is_click: bool,
        device: Device,
        scene: &Scene,
        round: &Round,
    ) -> Option<Command> {
        if is_click && scene.camera.basket_at(round.state().basket()).contains(point) {
            return Some(Command::Press(Move::Stay));
        }
        match scene.inset(round).and_then(|overview| overview.spot_under(point)) {
            Some(spot) => Some(Command::HeadFor(spot.column())),
            None => self.steer(point, true, device, scene, round),
        }
    }
}
