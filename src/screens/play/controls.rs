//! What each key and click does in play.

use super::{Command, Pause, Phase, Play, clock};
use crate::input::{Action, Key};
use crate::level::{Level, Spot, Start, Tick};
use crate::rules::{Move, State};
use crate::screens::frame::{Button, Input, Press, Shell, Tip};
use crate::sound::Cue;
use crate::store::Timing;

/// On a level longer than this, skipping is worth more room in the key bar than restarting.
const LONG_LEVEL: Tick = 1000;

fn move_of(action: Action) -> Option<Move> {
    match action {
        Action::Left => Some(Move::Left),
        Action::Right => Some(Move::Right),
        Action::Wait => Some(Move::Stay),
        _ => None,
    }
}

/// Crossing empty time is no help. Choosing which eggs to let go is.
fn gives_up_an_egg(level: &Level, state: State, ticks: Tick) -> bool {
    let (field, later) = (level.field(), Spot::new(state.now() + ticks, state.place()));
    let last_at_risk =
        field.sight().horizon(later.tick()).min(later.tick() + Tick::from(field.width()));
    level
        .eggs_landing(state.now() + 1..=last_at_risk)
        .iter()
        .any(|&egg| field.can_catch(state.basket(), egg) && !field.can_catch(later, egg))
}

impl Play {
    /// Acts on input that stays within the run, and returns any that asks for more.
    pub(super) fn interpret(&mut self, input: Input, shell: &mut Shell) -> Option<Command> {
        if let Input::Release(key) = input {
            self.release(shell.settings().keys.action(key)?, shell);
            return None;
        }
        if let Some(direction) = input.zoom() {
            self.zoom(direction);
        }
        if input.action() == Some(Action::Restart) && self.may_restart_by_key() {
            return Some(Command::Restart);
        }
        if let Phase::Over(results) = &mut self.phase {
            if input.action() != Some(Action::Undo) {
                return results.handle(input, shell);
            }
        } else if self.pause.is_some() {
            return self.interpret_paused(input, shell);
        }
        match input {
            Input::Press(press) => self.press(press, shell),
            Input::FocusLost if shell.timing() == Timing::RealTime => self.open_pause_menu(shell),
            Input::Click(Button::Main, point) | Input::Drag(point)
                if matches!(self.phase, Phase::Choosing(_)) =>
            {
                let on_overview = || self.overview()?.spot_under(point);
                let on_field =
                    self.scene.camera.spot_under(point).filter(|_| self.scene.far_span.is_none());
                let spot = on_field.or_else(on_overview)?;
                self.place_at_start(spot.column().min(self.stage.level.field().last_place()));
            }
            Input::Wheel(1..) => self.pause = Some(Pause::Looking),
            _ => {}
        }
        None
    }

    /// In an endless game one stray key would throw away every wave.
    fn may_restart_by_key(&self) -> bool {
        !self.is_endless() || matches!(&self.phase, Phase::Over(results) if results.ends_the_game())
    }

    fn press(&mut self, Press { key, action, repeat }: Press, shell: &mut Shell) {
        let is_turn_by_turn = shell.timing() == Timing::TurnByTurn;
        if let Some(step) = action.and_then(move_of) {
            return self.steer(step, repeat, shell);
        }
        match (action, key) {
            (Some(Action::Undo), _) if !repeat || is_turn_by_turn => self.undo(shell),
            (Some(Action::Skip), _) => self.skip(shell),
            _ if repeat => {}
            (Some(Action::Hint), _) => self.show_hint(shell),
            (Some(Action::Pause), Key::Escape) => self.open_pause_menu(shell),
            (Some(Action::Pause), _) => self.pause = Some(Pause::Looking),
            (_, Key::Enter) if matches!(self.phase, Phase::Choosing(_)) => {
                self.count_in(clock::FULL_COUNT, shell)
            }
            _ => {}
        }
    }

    fn steer(&mut self, step: Move, repeat: bool, shell: &mut Shell) {
        if matches!(self.phase, Phase::Choosing(_)) {
            match (step, repeat) {
                (_, true) => return,
                (Move::Stay, false) => self.count_in(clock::FULL_COUNT, shell),
                (_, false) => self.slide_start(step, 1),
            }
        }
        if let (Some(coach), Phase::Running) = (&mut self.coach, &self.phase) {
            coach.notice(step);
        }
        match (&self.phase, shell.timing()) {
            (Phase::Running, Timing::TurnByTurn) if repeat && self.repeatable != Some(step) => {}
            (Phase::Running, Timing::TurnByTurn) => {
                self.repeatable = Some(step);
                self.advance(step, 1, shell);
            }
            // In real time, waiting is what happens with no key down.
            _ if step == Move::Stay => {}
            _ if repeat => self.steering.hold(step),
            (Phase::Running, Timing::RealTime) => self.steering.press(step),
            // A tap in the last beat of the count is meant for the first tick.
            (Phase::Counting(left), _) if clock::beats_in(*left) <= 1 => self.steering.press(step),
            _ => {
                self.steering.press(step);
                self.steering.forget_taps();
            }
        }
    }

    fn release(&mut self, action: Action, shell: &mut Shell) {
        if let Some(step) = move_of(action) {
            self.steering.release(step);
        } else if action == Action::Undo && matches!(self.phase, Phase::Rewinding(_)) {
            self.count_in(clock::REWIND_COUNT, shell);
        }
    }

    fn undo(&mut self, shell: &mut Shell) {
        if self.is_endless() {
            return shell.refuse("Endless has no undo.");
        }
        let Some(tick) = self.run.state().now().checked_sub(1) else {
            if self.stage.level.field().start() == Start::Free {
                self.phase = Phase::Choosing(0.0);
            }
            return;
        };
        self.rewind_to(tick);
        shell.cue(Cue::Undo);
        self.phase = match shell.timing() {
            Timing::RealTime => Phase::Rewinding(0.0),
            Timing::TurnByTurn => Phase::Running,
        };
    }

    pub(super) fn show_hint(&mut self, shell: &mut Shell) {
        self.assists.hints = true;
        self.guidance.show_more();
        shell.cue(Cue::Hint);
    }

    /// Goes to where the player is next needed.
    pub(super) fn skip(&mut self, shell: &mut Shell) {
        let state = self.run.state();
        if matches!(self.phase, Phase::Choosing(_)) {
            self.assists.hints = true;
            let place = self.guidance.adviser.best_start(state.place());
            return self.place_at_start(place);
        }
        match self.guidance.adviser.idle_ticks(state) {
            0 => shell.cue(Cue::Denied),
            ticks => {
                self.assists.skips |= gives_up_an_egg(&self.stage.level, state, ticks);
                self.count_in(clock::RETRY_COUNT, shell);
                self.advance(Move::Stay, ticks, shell);
            }
        }
    }

    pub(super) fn zoom(&mut self, direction: i32) {
        self.scene.zoom(direction, &self.stage.level, self.run.state());
    }

    pub(super) fn key_tips(&self, shell: &Shell) -> Vec<Tip> {
        let hint = Tip::new(shell.key(Action::Hint), "hint");
        let menu = Tip::new(Key::Escape, "menu");
        match (&self.phase, &self.pause) {
            (Phase::Over(_), _) if self.is_endless() => Tip::for_menu(),
            (Phase::Over(_), _) => {
                [Tip::for_menu(), vec![Tip::new(Key::Backspace, "undo")]].concat()
            }
            (_, Some(Pause::Menu(_))) => Tip::for_menu(),
            (_, Some(Pause::Looking)) => {
                let zoom = Tip {
                    keys: vec![shell.key(Action::ZoomIn), shell.key(Action::ZoomOut)],
                    label: "zoom",
                };
                vec![Tip::arrows("look"), zoom, hint, Tip::new(Key::Enter, "resume"), menu]
            }
            (Phase::Choosing(_), None) => {
                vec![
                    Tip::sideways("choose a start"),
                    Tip::new(Key::Enter, "start here"),
                    hint,
                    menu,
                ]
            }
            (_, None) => {
                let is_turn_by_turn = shell.timing() == Timing::TurnByTurn;
                let mut tips = vec![Tip::sideways("move")];
                tips.extend(is_turn_by_turn.then(|| Tip::new(Key::Down, "wait")));
                if !self.is_endless() {
                    tips.push(Tip::new(
                        Key::Backspace,
                        if is_turn_by_turn { "undo" } else { "rewind" },
                    ));
                    let is_long = self.stage.level.last_tick() > LONG_LEVEL;
                    let (action, label) =
                        if is_long { (Action::Skip, "skip") } else { (Action::Restart, "restart") };
                    tips.push(Tip::new(shell.key(action), label));
                }
                [tips, vec![hint, menu]].concat()
            }
        }
    }
}
