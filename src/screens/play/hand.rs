//! The ways to play besides the steering keys: the mouse, a finger, and aiming egg by egg.

use super::aim::Aim;
use super::stage::Stage;
use crate::canvas::Point;
use crate::level::Column;
use crate::round::{Command, Pace, Round};
use crate::rules::Move;
use crate::scene::Scene;
use crate::ui::{Button, Context, Device, Input, Intent};

#[derive(Default)]
pub struct Hand {
    /// The place that it last pointed at.
    place: Option<Column>,
    /// None while the basket is on its way.
    pub aim: Option<Aim>,
}

/// For input that only says which keys are down.
pub fn holding(input: Input) -> Option<Command> {
    Some(match input {
        Input::Hold(Intent::Steer(step)) => Command::Hold(step),
        Input::Release(Intent::Steer(step)) => Command::Release(step),
        Input::Release(Intent::Rewind) => Command::StopRewinding,
        _ => return None,
    })
}

impl Hand {
    pub fn forget_pointer(&mut self) {
        self.place = None;
    }

    pub fn follow(&mut self, stage: &Stage, round: &Round, scene: &mut Scene) {
        let may_aim = round.pace() == Pace::EggByEgg && !round.is_rushing();
        self.aim.take_if(|aim| !may_aim || !aim.is_from(round.state().basket()));
        if may_aim && self.aim.is_none() && matches!(stage, Stage::Aiming) {
            self.aim = Some(Aim::new(round, scene));
        }
    }

    pub fn handle(
        &mut self,
        stage: &Stage,
        input: Input,
        round: &Round,
        scene: &mut Scene,
        context: &mut Context,
    ) -> Option<Command> {
        let (point, is_click) = match (stage, input) {
            (Stage::Aiming, _) => return self.aim.as_mut()?.handle(input, round, scene, context),
            (Stage::PlayingOut, Input::Click(Button::Main, _)) => return Some(Command::Arrive),
            (_, Input::Click(Button::Main, point)) => (point, true),
            (Stage::Choosing | Stage::Steering, Input::Drag(point)) => (point, false),
            (Stage::Steering, Input::Hover(point)) => (point, false),
            _ => return None,
        };
        if let Stage::Choosing = stage {
            // A click on the basket itself starts from there.
            if is_click && scene.camera.basket_at(round.state().basket()).contains(point) {
                return Some(Command::Press(Move::Stay));
            }
            if let Some(spot) = scene.inset(round).and_then(|overview| overview.spot_under(point)) {
                return Some(Command::HeadFor(spot.column()));
            }
        }
        self.steer(
            point,
            is_click || matches!(stage, Stage::Choosing),
            context.device,
            scene,
            round,
        )
    }

    /// Unless it `insists`, it must cross into another column: a nudged mouse steers nothing.
    fn steer(
        &mut self,
        point: Point,
        insists: bool,
        device: Device,
        scene: &Scene,
        round: &Round,
    ) -> Option<Command> {
        // A finger steers from anywhere, so that it need not hide the field.
        let (field, panel) = (scene.layout.field.inset(-4), scene.layout.panel);
        let is_near = (field.y..field.bottom()).contains(&point.y) && !panel.contains(point);
        if device != Device::Touch && !is_near {
            return None;
        }
        let place = scene.place_under(point.x, round);
        let has_crossed = self.place.replace(place).is_some_and(|before| before != place);
        (insists || has_crossed).then_some(Command::HeadFor(place))
    }
}
