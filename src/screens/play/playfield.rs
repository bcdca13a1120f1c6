//! A run on a field, in the player's hands. Levels and drills are both played on one.

use super::aim::Aim;
use crate::active_run::{ActiveRun, RunEvent};
use crate::canvas::{Canvas, Point};
use crate::level::Column;
use crate::round::{Command, Event, Pace, Phase, Round};
use crate::rules::Move;
use crate::scene::{Layout, Motion, Scene, cues_for};
use crate::ui::{Button, Context, Device, Input, Intent, Keymap};
use crate::world::World;

pub struct Playfield {
    pub run: ActiveRun,
    pub scene: Scene,
    /// The basket's place that the mouse or the finger last pointed at.
    pointed_place: Option<Column>,
    /// The egg that is aimed at, egg by egg. It is None while the basket is on its way.
    aim: Option<Aim>,
}

/// What the player's input does to the round at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    ChoosingStart,
    /// Before the count, until a key comes or the advice has been read.
    Ready,
    RealTime,
    Turns,
    /// Choosing the next egg to go for.
    Aiming,
    /// Every move is made, and it only remains to see them.
    PlayingOut,
}

impl Playfield {
    pub fn new(run: ActiveRun, world: World, layout: Layout, context: &Context) -> Self {
        let motion = Motion::chosen(context.settings(), run.round().pace());
        let scene = Scene::new(run.round(), world, motion, layout);
        Self { run, scene, pointed_place: None, aim: None }
    }

    pub fn round(&self) -> &Round {
        self.run.round()
    }

    pub fn input_mode(&self) -> InputMode {
        let round = self.round();
        match (round.phase(), round.pace()) {
            (Phase::Choosing, _) => InputMode::ChoosingStart,
            (Phase::AwaitingKey { .. }, _) => InputMode::Ready,
            _ if round.is_playing_out() => InputMode::PlayingOut,
            (_, Pace::EggByEgg) => InputMode::Aiming,
            (_, Pace::Turns) => InputMode::Turns,
            (_, Pace::Scaled(_) | Pace::Steady(_) | Pace::Hurried(_)) => InputMode::RealTime,
        }
    }

    /// Whether the player is aiming, and no egg is in reach.
    pub fn has_nothing_to_aim_at(&self) -> bool {
        self.aim.as_ref().is_some_and(|aim| aim.egg().is_none())
    }

    /// The keys that move the basket. Each has the action `steer`, which should lead to `handle`.
    pub fn keymap<A: Copy>(&self, steer: A) -> Keymap<A> {
        let left_right = [Move::Left, Move::Right].map(|step| (Intent::Steer(step), steer));
        let wait = [(Intent::Steer(Move::Stay), steer)];
        let arrows = Intent::ARROWS.map(|arrow| (arrow, steer));
        let keymap = Keymap::default();
        match self.input_mode() {
            InputMode::ChoosingStart => keymap
                .keys("choose a start", left_right)
                .key(Intent::Confirm, "start here", steer)
                .hidden(wait),
            InputMode::Ready => {
                keymap.keys("move", left_right).key(Intent::Confirm, "start", steer).hidden(wait)
            }
            InputMode::RealTime => keymap.keys("move", left_right).hidden(wait),
            InputMode::Turns => keymap.keys("move", left_right).keys("wait", wait),
            InputMode::Aiming if self.has_nothing_to_aim_at() => {
                keymap.keys("aim", arrows).key(Intent::Choose, "wait", steer)
            }
            InputMode::Aiming => {
                keymap.keys("aim", arrows).key_without_button(Intent::Choose, "catch", steer)
            }
            InputMode::PlayingOut => keymap.key(Intent::Choose, "to the end", steer),
        }
    }

    /// Takes the keys of `keymap`, the mouse and a finger.
    pub fn handle(&mut self, input: Input, context: &mut Context) {
        match (self.input_mode(), input) {
            (_, Input::Hold(Intent::Steer(step))) => self.run.apply(Command::Hold(step)),
            (_, Input::Release(Intent::Steer(step))) => self.run.apply(Command::Release(step)),
            (_, Input::Release(Intent::Rewind)) => self.run.apply(Command::StopRewinding),
            (_, Input::Wheel(_)) => {}

            (InputMode::Aiming, _) => self.handle_aiming(input, context),
            (InputMode::PlayingOut, Input::Press(_) | Input::Click(Button::Main, _)) => {
                self.run.apply(Command::Arrive)
            }

            (_, Input::Press(Intent::Confirm)) => self.run.steer(Move::Stay, context),
            // In real time the round itself moves the basket for as long as a key is held.
            (_, Input::Press(Intent::Steer(step)))
            | (InputMode::Turns, Input::Repeat(Intent::Steer(step))) => {
                self.pointed_place = None;
                self.run.steer(step, context)
            }

            (InputMode::ChoosingStart, Input::Click(Button::Main, point))
                if self.scene.camera.basket_at(self.round().state().basket()).contains(point) =>
            {
                self.run.steer(Move::Stay, context)
            }
            (InputMode::ChoosingStart, Input::Click(Button::Main, point) | Input::Drag(point)) => {
                self.choose_start_at(point, context.device)
            }
            (_, Input::Click(Button::Main, point)) => self.head_for(point, context.device),
            (InputMode::RealTime, Input::Hover(point) | Input::Drag(point)) => {
                self.follow_pointer(point, context.device)
            }
            _ => {}
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused != self.round().is_paused() {
            self.run.apply(if is_paused { Command::Pause } else { Command::Resume });
            self.pointed_place = None;
        }
    }

    pub fn restart(&mut self, context: &mut Context) {
        self.run.restart(context);
        if self.scene.far_span.is_some() {
            self.reset_view();
        }
    }

    /// Steers for where the pointer rests, if it was the last to steer.
    pub fn head_for_pointer(&mut self) {
        if let Some(place) = self.pointed_place.filter(|_| self.input_mode() == InputMode::RealTime)
        {
            self.run.apply(Command::HeadFor(place));
        }
    }

    /// Chooses the zoom and the camera's place afresh.
    pub fn reset_view(&mut self) {
        let Scene { world, motion, layout, .. } = self.scene;
        self.scene = Scene::new(self.round(), world, motion, layout);
    }

    /// Shows and sounds what the round has done in the last `seconds`, and returns it.
    pub fn sync(
        &mut self,
        seconds: f64,
        layout: Layout,
        context: &mut Context,
    ) -> (Vec<Event>, Option<RunEvent>) {
        let (events, run_event) = self.run.sync(context);
        let motion = Motion::chosen(context.settings(), self.round().pace());
        if self.scene.motion != motion {
            self.scene.motion = motion;
            self.reset_view();
        }
        self.scene.fit(layout, self.run.round());
        self.scene.follow(self.run.round(), &events, seconds);
        context.output.cues.extend(cues_for(&events));
        self.update_aim();
        (events, run_event)
    }

    pub fn draw_aim(&self, canvas: &mut Canvas) {
        let round = self.round();
        if let Some(aim) = &self.aim
            && !round.is_paused()
            && !round.is_over()
        {
            aim.draw(canvas, round, &self.scene);
        }
    }

    fn update_aim(&mut self) {
        let round = self.run.round();
        let is_aiming = self.input_mode() == InputMode::Aiming && !round.is_rushing();
        let is_up_to_date =
            self.aim.as_ref().is_some_and(|aim| aim.is_from(round.state().basket()));
        if !is_aiming {
            self.aim = None;
        } else if !is_up_to_date {
            self.aim = Some(Aim::new(round, &mut self.scene));
        }
    }

    fn handle_aiming(&mut self, input: Input, context: &mut Context) {
        // A quick player need not wait for the basket to get to the last egg.
        if matches!(input, Input::Press(_) | Input::Repeat(_) | Input::Click(..)) {
            self.run.apply(Command::Arrive);
            self.scene.look_at(self.run.round());
            self.update_aim();
        }
        if let Some(aim) = &mut self.aim
            && let Some(command) = aim.handle(input, self.run.round(), &mut self.scene, context)
        {
            self.run.apply(command);
        }
    }

    fn choose_start_at(&mut self, point: Point, device: Device) {
        match self.scene.inset(self.round()).and_then(|overview| overview.spot_under(point)) {
            Some(spot) => self.run.apply(Command::HeadFor(spot.column())),
            None => self.head_for(point, device),
        }
    }

    fn head_for(&mut self, point: Point, device: Device) {
        if let Some(place) = self.place_at(point, device) {
            self.pointed_place = Some(place);
            self.run.apply(Command::HeadFor(place));
        }
    }

    /// The pointer steers only as it crosses into another column, so a nudged mouse does nothing.
    fn follow_pointer(&mut self, point: Point, device: Device) {
        let Some(place) = self.place_at(point, device) else { return };
        if self.pointed_place.is_some_and(|before| before != place) {
            self.run.apply(Command::HeadFor(place));
        }
        self.pointed_place = Some(place);
    }

    /// A mouse steers from beside the field. A finger steers from anywhere, so that it hides no egg.
    fn place_at(&self, point: Point, device: Device) -> Option<Column> {
        let field = self.scene.layout.field.inset(-4);
        let is_beside_field = (field.y..field.bottom()).contains(&point.y)
            && !self.scene.layout.panel.contains(point);
        if device == Device::Touch || is_beside_field {
            Some(self.scene.place_under(point.x, self.round()))
        } else {
            None
        }
    }
}
