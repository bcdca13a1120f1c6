//! The keys of the play screen, and what each does.

use super::playfield::InputMode;
use super::{Play, Stage, menus};
use crate::ui::{Button, Context, Input, Intent, Keymap, Next};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    /// The input is for whatever the stage shows: the field, the view ahead or the results' menu.
    PassOn,
    Undo,
    Hint,
    /// The player has asked for help in a run that has it only in the pause menu.
    PointToHelp,
    Skip,
    ZoomIn,
    ZoomOut,
    SwitchEggByEgg,
    LookAhead,
    Resume,
    Pause,
    Restart,
    CopyCode,
    FixMistakes,
}

const UNDO: (Intent, KeyAction) = (Intent::Rewind, KeyAction::Undo);
const RESTART: (Intent, KeyAction) = (Intent::Restart, KeyAction::Restart);
const COPY_CODE: (Intent, KeyAction) = (Intent::CopyCode, KeyAction::CopyCode);
const EGG_BY_EGG: (Intent, KeyAction) = (Intent::EggByEgg, KeyAction::SwitchEggByEgg);
const ZOOM: [(Intent, KeyAction); 2] =
    [(Intent::ZoomIn, KeyAction::ZoomIn), (Intent::ZoomOut, KeyAction::ZoomOut)];

impl Play {
    pub(super) fn keymap(&self) -> Keymap<KeyAction> {
        let keymap = match self.stage {
            Stage::Playing => self.playing_keys(),
            Stage::Looking => self.looking_keys(),
            Stage::Results(_) => return results_keys(),
        };
        keymap
            .key(Intent::Back, "menu", KeyAction::Pause)
            .hidden([self.hint_key(), self.skip_key(), RESTART, EGG_BY_EGG, COPY_CODE])
            .hidden([(Intent::LookAhead, KeyAction::LookAhead)])
            .hidden(ZOOM)
    }

    fn playing_keys(&self) -> Keymap<KeyAction> {
        let round = self.round();
        let is_long = round.is_long();
        let shows_hint = !round.rules().is_one_try;
        let keymap = self.field.keymap(KeyAction::PassOn);
        match self.field.input_mode() {
            InputMode::ChoosingStart | InputMode::Ready => {
                keymap.keys_shown_if(shows_hint, "hint", [self.hint_key()])
            }
            InputMode::RealTime if is_long => keymap
                .keys("egg by egg", [EGG_BY_EGG])
                .keys("skip", [self.skip_key()])
                .keys("zoom", ZOOM)
                .hidden([UNDO]),
            InputMode::RealTime | InputMode::Turns => self
                .with_undo_key(keymap)
                .keys_shown_if(is_long, "skip", [self.skip_key()])
                .keys_shown_if(shows_hint && !is_long, "hint", [self.hint_key()])
                .keys_shown_if(is_long || self.is_worth_zooming(), "zoom", ZOOM),
            InputMode::Aiming => self
                .with_undo_key(keymap)
                .keys_shown_if(!self.field.has_nothing_to_aim_at(), "hint", [self.hint_key()])
                .keys("zoom", ZOOM),
            InputMode::PlayingOut => keymap.keys("zoom", ZOOM).keys("take it back", [UNDO]),
        }
    }

    fn looking_keys(&self) -> Keymap<KeyAction> {
        Keymap::default()
            .keys("look", Intent::ARROWS.map(|arrow| (arrow, KeyAction::PassOn)))
            .keys_shown_if(self.is_worth_zooming(), "zoom", ZOOM)
            .keys_shown_if(!self.round().rules().is_one_try, "hint", [self.hint_key()])
            .key(Intent::Choose, "resume", KeyAction::Resume)
            .hidden([(Intent::LookAhead, KeyAction::Resume)])
            .hidden(Intent::PAGING.map(|intent| (intent, KeyAction::PassOn)))
    }

    fn with_undo_key(&self, keymap: Keymap<KeyAction>) -> Keymap<KeyAction> {
        let rules = self.round().rules();
        let label = if self.round().pace().waits() { "undo" } else { "rewind" };
        if !rules.has_undo {
            keymap.hidden([UNDO])
        } else if rules.is_one_try {
            // A button would lie just under the basket, where a finger that steers could hit it.
            keymap.key_without_button(Intent::Rewind, label, KeyAction::Undo)
        } else {
            keymap.keys(label, [UNDO])
        }
    }

    fn hint_key(&self) -> (Intent, KeyAction) {
        (Intent::Hint, self.unless_one_try(KeyAction::Hint))
    }

    fn skip_key(&self) -> (Intent, KeyAction) {
        (Intent::Skip, self.unless_one_try(KeyAction::Skip))
    }

    fn unless_one_try(&self, help: KeyAction) -> KeyAction {
        if self.round().rules().is_one_try { KeyAction::PointToHelp } else { help }
    }

    pub(super) fn handle_input(&mut self, input: Input, context: &mut Context) -> Next {
        let action = input.intent().and_then(|intent| self.keymap().action(intent));
        let is_held_rewind = input == Input::Repeat(Intent::Rewind) && !self.round().pace().waits();
        match action.unwrap_or(KeyAction::PassOn) {
            KeyAction::PassOn => return self.pass_on(input, context),
            // In real time the round rewinds by itself until the key comes up.
            KeyAction::Undo if is_held_rewind => {}
            KeyAction::Undo => self.undo(context),
            KeyAction::Hint => self.show_hint(context),
            KeyAction::PointToHelp => context.refuse("In this run, help is in the pause menu."),
            KeyAction::Skip => self.skip(context),
            KeyAction::ZoomIn => self.zoom(1),
            KeyAction::ZoomOut => self.zoom(-1),
            KeyAction::SwitchEggByEgg => self.switch_egg_by_egg(context),
            KeyAction::LookAhead => self.look_ahead(context),
            KeyAction::Resume => self.resume(context),
            KeyAction::Pause => return self.open_pause_menu(context),
            KeyAction::Restart => return self.ask_to_restart(context),
            KeyAction::CopyCode => self.copy_code(context),
            KeyAction::FixMistakes => return self.fix_mistakes(context),
        }
        Next::Stay
    }

    pub(super) fn open_pause_menu(&mut self, context: &Context) -> Next {
        self.stage = Stage::Playing;
        Next::dialog(menus::pause(self, context))
    }

    fn pass_on(&mut self, input: Input, context: &mut Context) -> Next {
        let time_waits = matches!(
            self.field.input_mode(),
            InputMode::ChoosingStart | InputMode::Turns | InputMode::Aiming
        );
        let is_ticking = self.round().is_ticking();
        match (&mut self.stage, input) {
            // The round must know which keys are down, even while it is paused.
            (_, Input::Hold(_) | Input::Release(_)) => self.field.handle(input, context),
            (Stage::Results(results), _) => {
                if let Some(action) = results.handle(input, context) {
                    return action.run(self, context);
                }
            }
            // The mouse can pause where the key bar would be.
            (Stage::Playing, Input::Click(_, point))
                if context.viewport.bar().contains(point) && is_ticking =>
            {
                return self.open_pause_menu(context);
            }
            (Stage::Looking, _) => self.move_view(input),
            (Stage::Playing, Input::Wheel(1..)) if time_waits => self.look_ahead(context),
            (Stage::Playing, _) => {
                if let Some(coach) = &mut self.coach {
                    coach.notice(input, self.field.round());
                }
                self.field.handle(input, context);
            }
        }
        Next::Stay
    }

    /// Scrolls the field, as far as the level is in sight.
    fn move_view(&mut self, input: Input) {
        let round = self.field.run.round();
        let scene = &mut self.field.scene;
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
}

/// Space is left out, since it may still be being pressed for the run.
fn results_keys() -> Keymap<KeyAction> {
    use KeyAction::PassOn;
    Keymap::default()
        .keys("choose", [(Intent::Up, PassOn), (Intent::Down, PassOn)])
        .key_without_button(Intent::Confirm, "confirm", PassOn)
        .key(Intent::Back, "leave", PassOn)
        .hidden([UNDO, RESTART, COPY_CODE, (Intent::Practise, KeyAction::FixMistakes)])
        .hidden([(Intent::Left, PassOn), (Intent::Right, PassOn)])
        .hidden(Intent::PAGING.map(|intent| (intent, PassOn)))
}
