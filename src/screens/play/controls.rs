//! What each intent and click does in play.

use super::{Choice, Mode, Overlay, Play};
use crate::canvas::{Point, Rect};
use crate::round::{Command, Pace, Phase};
use crate::rules::{Assist, Move};
use crate::screens::scene::FIELD_ROOM;
use crate::screens::screen::{Button, Context, Device, Input, Intent, Tip};
use crate::screens::widgets::MENU_INTENTS;
use crate::sound::Cue;

/// The mouse steers from anywhere over or beside the field.
const STEERING_AREA: Rect = Rect { x: 0, width: FIELD_ROOM.right() + 3, ..FIELD_ROOM.inset(-4) };
const STEERING: [Intent; 2] = [Intent::Steer(Move::Left), Intent::Steer(Move::Right)];

impl Play {
    pub(super) fn intents(&self) -> Vec<Intent> {
        use Intent::*;
        let anywhere = [Restart, Hint, Skip, LookAhead, EggByEgg, ZoomIn, ZoomOut, CopyCode];
        let own: &[&[Intent]] = match &self.overlay {
            // A Space that is still arriving from the run must not choose anything.
            Some(Overlay::Results(_)) => &[&[Rewind, Confirm, Back, Up, Down], &Intent::PAGING],
            Some(Overlay::Menu(_) | Overlay::HelpMenu(_) | Overlay::Looking) => &[&MENU_INTENTS],
            None if self.round.phase() == Phase::Choosing => {
                &[&STEERING, &[Steer(Move::Stay), Confirm, Back]]
            }
            None if self.goes_egg_by_egg() || self.round.is_rushing() => {
                &[&Intent::ARROWS, &[Choose, Rewind, Back]]
            }
            None if self.round.phase() == Phase::AwaitingKey => {
                &[&STEERING, &[Steer(Move::Stay), Confirm, Back]]
            }
            None => &[&STEERING, &[Steer(Move::Stay), Rewind, Back]],
        };
        [own.concat(), anywhere.into()].concat()
    }

    /// Acts on input that stays within the run, and returns any that asks for more.
    pub(super) fn interpret(&mut self, input: Input, context: &mut Context) -> Option<Choice> {
        if let Some(direction) = input.zoom() {
            self.scene.zoom(direction, &self.round);
        }
        let is_live = matches!(self.overlay, None | Some(Overlay::Looking));
        let must_ask = is_live && self.has_much_to_lose();
        let is_long = self.is_long();
        match (input, &mut self.overlay) {
            (Input::Release(Intent::Steer(step)), _) => self.round.obey(Command::Release(step)),
            (Input::Release(Intent::Rewind), _) => self.round.obey(Command::StopRewinding),
            (Input::Press(Intent::Restart), _) if must_ask => self.ask_before_restarting(context),
            (Input::Press(Intent::EggByEgg), None | Some(Overlay::Menu(_))) if is_long => {
                return Some(Choice::EggByEgg);
            }
            (Input::Press(Intent::Restart), _) => return Some(Choice::Restart),
            (Input::Press(Intent::CopyCode), _) => return Some(Choice::Copy),
            (Input::Press(Intent::Rewind), _) => self.undo(context),
            (_, Some(Overlay::Results(results))) => return results.handle(input, context),
            (_, Some(Overlay::Menu(_) | Overlay::HelpMenu(_))) => {
                return self.interpret_menu(input, context);
            }
            (_, Some(Overlay::Looking)) => return self.look(input, context),
            (_, None) => self.interpret_playing(input, context),
        }
        None
    }

    fn has_much_to_lose(&self) -> bool {
        match &self.mode {
            _ if self.round.is_over() => false,
            Mode::Endless(_) => true,
            Mode::Daily(daily) => daily.is_under_way(),
            _ => self.keeper.has_much_to_lose(&self.round),
        }
    }

    fn interpret_playing(&mut self, input: Input, context: &mut Context) {
        if (self.goes_egg_by_egg() || self.round.is_rushing())
            && self.interpret_aiming(input, context)
        {
            return;
        }
        let is_choosing = self.round.phase() == Phase::Choosing;
        let takes_turns = self.round.pace().waits() && !is_choosing;
        let is_steered_live =
            !takes_turns && !is_choosing && self.round.phase() != Phase::AwaitingKey;
        match input {
            Input::Press(Intent::Steer(step)) => self.steer(step, context),
            Input::Repeat(Intent::Steer(step)) if takes_turns => self.steer(step, context),
            Input::Hold(Intent::Steer(step)) => self.round.obey(Command::Hold(step)),
            Input::Repeat(Intent::Rewind) if takes_turns => self.undo(context),
            Input::Press(Intent::Confirm) => self.round.obey(Command::Press(Move::Stay)),
            Input::Press(Intent::Skip) | Input::Repeat(Intent::Skip) => self.plan_skip(context),
            Input::Press(Intent::Hint) => self.show_hint(context),
            Input::Press(Intent::Back) => self.open_pause_menu(context),
            Input::Press(Intent::LookAhead) => self.pause_with(Overlay::Looking),
            Input::FocusLost if !self.round.pace().waits() => self.open_pause_menu(context),
            Input::Wheel(1..) if takes_turns || is_choosing => self.pause_with(Overlay::Looking),
            Input::Click(Button::Main, point) | Input::Drag(point) if is_choosing => {
                self.point_at_start(point, matches!(input, Input::Click(..)), context.device)
            }
            Input::Click(Button::Main, point) => self.point_at(point, true, context.device),
            Input::Hover(point) | Input::Drag(point) if is_steered_live => {
                self.point_at(point, false, context.device)
            }
            _ => {}
        }
    }

    fn steer(&mut self, step: Move, context: &mut Context) {
        if let (Some(coach), Phase::Running) = (&mut self.coach, self.round.phase()) {
            coach.notice(step);
        }
        if step != Move::Stay {
            context.cue(Cue::Move);
        }
        self.round.obey(Command::Press(step));
    }

    /// Without a click, the pointer must cross into another column: a nudged mouse steers nothing.
    fn point_at(&mut self, point: Point, is_click: bool, device: Device) {
        // A finger steers from anywhere, so that it need not hide the field.
        if device != Device::Touch && !STEERING_AREA.contains(point) {
            return;
        }
        let place = self.scene.place_under(point.x, &self.round);
        let before = self.pointed_at.replace(place);
        if is_click || before.is_some_and(|before| before != place) {
            self.coach.iter_mut().for_each(|coach| coach.notice_mouse());
            self.round.obey(Command::HeadFor(place));
        }
    }

    /// A click on the basket itself starts from there.
    fn point_at_start(&mut self, point: Point, is_click: bool, device: Device) {
        let (camera, basket) = (self.scene.camera, self.round.state().basket());
        if is_click && camera.basket_at(basket).contains(point) {
            self.round.obey(Command::Press(Move::Stay));
        } else if let Some(spot) = self.overview().and_then(|overview| overview.spot_under(point)) {
            self.round.obey(Command::HeadFor(spot.column()));
        } else {
            self.point_at(point, true, device);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        if self.is_endless() {
            return context.refuse("Endless has no undo.");
        }
        if self.round.state().now() > 0 {
            context.cue(Cue::Undo);
        }
        self.round.obey(Command::Undo);
    }

    pub(super) fn show_hint(&mut self, context: &mut Context) {
        self.round.obey(Command::Note(Assist::Hints));
        self.guidance.show_more();
        context.cue(Cue::Hint);
    }

    pub(super) fn key_tips(&self) -> Vec<Tip> {
        let (hint, menu) = (Tip::new(Intent::Hint, "hint"), Tip::new(Intent::Back, "menu"));
        let (takes_turns, zoom) = (self.round.pace().waits(), Tip::several(Intent::ZOOM, "zoom"));
        let undo = Tip::new(Intent::Rewind, if takes_turns { "undo" } else { "rewind" });
        match &self.overlay {
            Some(Overlay::Results(_)) if !self.is_endless() => {
                [Tip::for_menu(), vec![undo]].concat()
            }
            Some(Overlay::Results(_) | Overlay::Menu(_) | Overlay::HelpMenu(_)) => Tip::for_menu(),
            Some(Overlay::Looking) => vec![
                Tip::several(Intent::ARROWS, "look"),
                zoom,
                hint,
                Tip::new(Intent::Choose, "resume"),
                menu,
            ],
            None if self.round.phase() == Phase::Choosing => {
                let start = Tip::new(Intent::Confirm, "start here");
                vec![Tip::several(STEERING, "choose a start"), start, hint, menu]
            }
            None if self.round.phase() == Phase::AwaitingKey => {
                vec![Tip::several(STEERING, "move"), Tip::new(Intent::Confirm, "start"), hint, menu]
            }
            None if self.round.is_playing_out() => {
                vec![
                    Tip::new(Intent::Choose, "to the end"),
                    zoom,
                    Tip::new(Intent::Rewind, "take it back"),
                    menu,
                ]
            }
            None if self.round.pace() == Pace::EggByEgg => {
                let go = Tip::new(
                    Intent::Choose,
                    if self.has_egg_in_reach() { "catch" } else { "wait" },
                );
                vec![Tip::several(Intent::ARROWS, "aim"), go, undo, zoom, menu]
            }
            None => {
                let mut tips = vec![Tip::several(STEERING, "move")];
                tips.extend(takes_turns.then(|| Tip::new(Intent::Steer(Move::Stay), "wait")));
                if self.is_long() {
                    let by_eggs = Tip::new(Intent::EggByEgg, "egg by egg");
                    let first = if takes_turns { undo } else { by_eggs };
                    tips.extend([first, Tip::new(Intent::Skip, "skip"), zoom]);
                } else if self.is_endless() {
                    tips.push(hint);
                } else if self.scene.is_worth_zooming(self.round.level()) {
                    tips.extend([undo, zoom, hint]);
                } else {
                    tips.extend([undo, Tip::new(Intent::Restart, "restart"), hint]);
                }
                [tips, vec![menu]].concat()
            }
        }
    }
}
