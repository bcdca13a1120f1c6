//! Turns the devices' events into input for the screen that is listening.

use super::finger::Fingers;
use super::intent::Gesture;
use super::{Bindings, Button, Event, FingerId, Intent, Key, Modifiers};
use crate::canvas::Point;

/// The system repeats only keys, so the game times the repeats of a pad's button or a finger.
const SECONDS_BEFORE_REPEAT: f64 = 0.5;
const SECONDS_BETWEEN_REPEATS: f64 = 0.1;
const SECONDS_TO_FIND_POINTER: f64 = 1.0;
const ROWS_IN_A_PAGE: i64 = 10;

/// Input as screens receive it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Intent),
    Repeat(Intent),
    /// The intent's key was already down when the screen began to listen for it.
    Hold(Intent),
    Release(Intent),
    /// The answer to `Intent::NameKey`.
    Captured(Key),
    Typed(char),
    Hover(Point),
    Click(Button, Point),
    /// The pointer moved with a button down.
    Drag(Point),
    Wheel(i32),
    /// A finger has moved this many dots down a list.
    Swipe(i32),
    /// The player has gone: the focus is lost, or the pad pulled out.
    FocusLost,
    CloseRequested,
}

impl Input {
    /// The intent of a press or of its repeat.
    pub fn intent(self) -> Option<Intent> {
        match self {
            Self::Press(intent) | Self::Repeat(intent) => Some(intent),
            _ => None,
        }
    }

    /// Columns to the right and rows upwards that this input scrolls or steps by.
    pub fn direction(self) -> Option<(i64, i64)> {
        if let Self::Wheel(notches) = self {
            return Some((0, notches.into()));
        }
        match self.intent()? {
            Intent::Left => Some((-1, 0)),
            Intent::Right => Some((1, 0)),
            Intent::Up => Some((0, 1)),
            Intent::Down => Some((0, -1)),
            Intent::PageUp => Some((0, ROWS_IN_A_PAGE)),
            Intent::PageDown => Some((0, -ROWS_IN_A_PAGE)),
            _ => None,
        }
    }

    /// 1 to zoom in, -1 to zoom out.
    pub fn zoom(self) -> Option<i32> {
        match self.intent()? {
            Intent::ZoomIn => Some(1),
            Intent::ZoomOut => Some(-1),
            _ => None,
        }
    }
}

#[derive(Debug, Default)]
pub struct Controls {
    listened_for: Vec<Intent>,
    /// Each key or button that is down, with what it means now.
    held: Vec<(Gesture, Option<Intent>)>,
    /// Only the latest press repeats.
    repeating: Option<Repeating>,
    is_dragging: bool,
    fingers: Fingers,
    pointer: Pointer,
}

#[derive(Clone, Copy, Debug)]
struct Repeating {
    gesture: Gesture,
    intent: Intent,
    timer: RepeatTimer,
}

#[derive(Clone, Copy, Debug)]
enum RepeatTimer {
    /// The system times a key. One repeat a frame is enough, so a stall ends in no burst of them.
    System { has_repeated_this_frame: bool },
    /// The game times a pad's button or a finger.
    Game { seconds_left: f64 },
}

/// A browser reports a pointer that has not moved when its tab comes back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Pointer {
    #[default]
    Unseen,
    At(Point),
    /// For this many seconds more, the next report gives the position but does not count as a move.
    Lost(f64),
}

impl Controls {
    /// Sets the intents that the screen listens for, and returns `None` if they have not changed.
    ///
    /// A key that is down takes its new meaning, by a `Release` and a `Hold`, but stops repeating.
    pub fn listen_for(&mut self, intents: Vec<Intent>, bindings: &Bindings) -> Option<Vec<Input>> {
        if intents == self.listened_for {
            return None;
        }
        self.listened_for = intents;
        self.repeating = None;
        let mut inputs = Vec::new();
        for index in 0..self.held.len() {
            let (gesture, before) = self.held[index];
            let meaning = self.meaning(gesture, bindings);
            if meaning == before {
                continue;
            }
            self.held[index] = (gesture, meaning);
            if let Some(intent) = before {
                inputs.push(Input::Release(intent));
            }
            if let Some(intent) = meaning {
                inputs.push(Input::Hold(intent));
            }
        }
        Some(inputs)
    }

    /// Starts afresh for a new screen. Keys that are down stay down, with no meaning yet.
    pub fn change_screen(&mut self) {
        let held = self.held.iter().map(|&(gesture, _)| (gesture, None)).collect();
        *self = Self { held, pointer: self.pointer, ..Self::default() };
    }

    pub fn translate(
        &mut self,
        event: &Event,
        bindings: &Bindings,
        follows_finger: bool,
    ) -> Vec<Input> {
        let input = match *event {
            Event::KeyDown(key) => self.press(Gesture::Key(key), bindings),
            Event::KeyRepeat(key) => self.repeat_key(key),
            Event::KeyUp(key) => return self.release(|held| held == Gesture::Key(key)),
            Event::PadDown(button) => self.press(Gesture::Pad(button), bindings),
            Event::PadUp(button) => return self.release(|held| held == Gesture::Pad(button)),
            Event::FingerDown(id, point) => self.fingers.land(id, point, follows_finger),
            Event::FingerMoved(id, point) => self.fingers.slide(id, point),
            Event::FingerUp(id) => match self.fingers.lift(id) {
                Some(tap) => return [vec![tap], self.release_finger(id)].concat(),
                None => return self.release_finger(id),
            },
            Event::FingerLost(id) => {
                self.fingers.lift(id);
                return self.release_finger(id);
            }
            Event::Shortcut(modifiers, key) => {
                return self.tap(Gesture::Shortcut(modifiers, key), bindings);
            }
            Event::Back => return self.tap(Gesture::Key(Key::Escape), bindings),
            Event::Typed(letter) if !letter.is_control() => Some(Input::Typed(letter)),
            Event::PointerMoved(point) => self.move_pointer(point),
            Event::ButtonDown(button, point) => {
                self.is_dragging = true;
                self.pointer = Pointer::At(point);
                Some(Input::Click(button, point))
            }
            Event::ButtonUp => {
                self.is_dragging = false;
                None
            }
            Event::Wheel(notches) => Some(Input::Wheel(notches)),
            Event::Focus(false) => return self.lose_focus(),
            Event::Focus(true) | Event::FullScreen(_) => {
                self.pointer = Pointer::Lost(SECONDS_TO_FIND_POINTER);
                None
            }
            _ => None,
        };
        match input {
            Some(input) => vec![input],
            None => Vec::new(),
        }
    }

    /// What pasting means now.
    pub fn meaning_of_paste(&self, bindings: &Bindings) -> Option<Intent> {
        self.meaning(Gesture::Shortcut(Modifiers::Control, Key::Char('v')), bindings)
    }

    /// A finger has come down on the button for `intent`, which it holds until it is lifted.
    pub fn press_button(
        &mut self,
        id: FingerId,
        intent: Intent,
        bindings: &Bindings,
    ) -> Option<Input> {
        self.press(Gesture::Finger(id, intent), bindings)
    }

    pub fn holds_button(&self, intent: Intent) -> bool {
        self.held
            .iter()
            .any(|(held, _)| matches!(held, Gesture::Finger(_, button) if *button == intent))
    }

    pub fn is_pointing(&self) -> bool {
        !self.fingers.are_lifted()
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    /// Lets a frame's time pass, and returns the repeat of a pad's button or a finger if one is due.
    pub fn pass(&mut self, seconds: f64) -> Option<Input> {
        if let Pointer::Lost(left) = &mut self.pointer {
            *left -= seconds;
        }
        let repeating = self.repeating.as_mut()?;
        match &mut repeating.timer {
            RepeatTimer::System { has_repeated_this_frame } => {
                *has_repeated_this_frame = false;
                None
            }
            RepeatTimer::Game { seconds_left } => {
                *seconds_left -= seconds;
                if *seconds_left > 0.0 {
                    return None;
                }
                // The lower bound keeps a slow frame from causing a burst of repeats.
                *seconds_left =
                    (*seconds_left + SECONDS_BETWEEN_REPEATS).max(SECONDS_BETWEEN_REPEATS / 2.0);
                Some(Input::Repeat(repeating.intent))
            }
        }
    }

    fn move_pointer(&mut self, point: Point) -> Option<Input> {
        let before = self.pointer;
        self.pointer = Pointer::At(point);
        match before {
            Pointer::Lost(seconds_left) if seconds_left > 0.0 => None,
            Pointer::At(last) if last == point => None,
            _ if self.is_dragging => Some(Input::Drag(point)),
            _ => Some(Input::Hover(point)),
        }
    }

    fn lose_focus(&mut self) -> Vec<Input> {
        self.is_dragging = false;
        self.fingers = Fingers::default();
        self.pointer = Pointer::Lost(f64::INFINITY);
        self.release(|_| true)
    }

    fn repeat_key(&mut self, key: Key) -> Option<Input> {
        if let Some(Repeating { gesture, intent, timer }) = &mut self.repeating
            && *gesture == Gesture::Key(key)
            && let RepeatTimer::System { has_repeated_this_frame: false } = timer
        {
            *timer = RepeatTimer::System { has_repeated_this_frame: true };
            return Some(Input::Repeat(*intent));
        }
        None
    }

    fn press(&mut self, gesture: Gesture, bindings: &Bindings) -> Option<Input> {
        if self.held.iter().any(|&(held, _)| held == gesture) {
            return None;
        }
        let meaning = self.meaning(gesture, bindings);
        self.held.push((gesture, meaning));
        self.repeating = None;
        let intent = meaning?;
        if intent.repeats() {
            let timer = match gesture {
                Gesture::Key(_) => RepeatTimer::System { has_repeated_this_frame: false },
                _ => RepeatTimer::Game { seconds_left: SECONDS_BEFORE_REPEAT },
            };
            self.repeating = Some(Repeating { gesture, intent, timer });
        }
        Some(match (intent, gesture) {
            (Intent::NameKey, Gesture::Key(key)) => Input::Captured(key),
            (intent, _) => Input::Press(intent),
        })
    }

    /// A press and its release at once, for a gesture that cannot be held.
    fn tap(&self, gesture: Gesture, bindings: &Bindings) -> Vec<Input> {
        match self.meaning(gesture, bindings) {
            Some(intent) => vec![Input::Press(intent), Input::Release(intent)],
            None => Vec::new(),
        }
    }

    fn release_finger(&mut self, id: FingerId) -> Vec<Input> {
        self.release(|held| matches!(held, Gesture::Finger(finger, _) if finger == id))
    }

    fn release(&mut self, is_up: impl Fn(Gesture) -> bool) -> Vec<Input> {
        self.repeating.take_if(|repeating| is_up(repeating.gesture));
        let released = self.held.extract_if(.., |(key, _)| is_up(*key));
        released.filter_map(|(_, meaning)| meaning.map(Input::Release)).collect()
    }

    fn meaning(&self, gesture: Gesture, bindings: &Bindings) -> Option<Intent> {
        let intent_of = |gesture| {
            self.listened_for
                .iter()
                .copied()
                .find(|intent| intent.is_triggered_by(gesture, bindings))
        };
        match gesture {
            // A button counts as its key too: one for Confirm works where Choose is listened for.
            Gesture::Finger(_, intent) => {
                intent_of(gesture).or(intent_of(intent.gestures(bindings)[0]))
            }
            _ => intent_of(gesture),
        }
    }
}
