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
    /// Its key was already down when the screen began to listen for it.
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
    /// For this many seconds more, the next report only says where it lies.
    Lost(f64),
}

impl Controls {
    /// Keys that are down take their new meanings, but none repeats into them. None if the
    /// intents are the same as before.
    pub fn listen_for(&mut self, intents: Vec<Intent>, bindings: &Bindings) -> Option<Vec<Input>> {
        if intents == self.listened_for {
            return None;
        }
        (self.listened_for, self.repeating) = (intents, None);
        let mut inputs = Vec::new();
        for index in 0..self.held.len() {
            let meaning = self.meaning(self.held[index].0, bindings);
            let before = std::mem::replace(&mut self.held[index].1, meaning);
            if before != meaning {
                inputs
                    .extend(before.map(Input::Release).into_iter().chain(meaning.map(Input::Hold)));
            }
        }
        Some(inputs)
    }

    /// Another screen is listening, which has heard of nothing so far.
    pub fn change_screen(&mut self) {
        self.held.iter_mut().for_each(|(_, meaning)| *meaning = None);
        let (held, pointer) = (std::mem::take(&mut self.held), self.pointer);
        *self = Self { held, pointer, ..Self::default() };
    }

    pub fn translate(
        &mut self,
        event: &Event,
        bindings: &Bindings,
        follows_finger: bool,
    ) -> Vec<Input> {
        match *event {
            Event::KeyDown(key) => self.press(Gesture::Key(key), bindings).into_iter().collect(),
            Event::KeyRepeat(key) => self.repeat_key(key),
            Event::KeyUp(key) => self.release(|held| held == Gesture::Key(key)),
            Event::PadDown(button) => {
                self.press(Gesture::Pad(button), bindings).into_iter().collect()
            }
            Event::PadUp(button) => self.release(|held| held == Gesture::Pad(button)),
            Event::FingerDown(id, point) => {
                Vec::from_iter(self.fingers.land(id, point, follows_finger))
            }
            Event::FingerMoved(id, point) => Vec::from_iter(self.fingers.slide(id, point)),
            Event::FingerUp(id) | Event::FingerLost(id) => {
                let tap = self.fingers.lift(id).filter(|_| *event == Event::FingerUp(id));
                let released =
                    self.release(|held| matches!(held, Gesture::Finger(it, _) if it == id));
                tap.into_iter().chain(released).collect()
            }
            Event::Shortcut(modifiers, key) => {
                self.tap(Gesture::Shortcut(modifiers, key), bindings)
            }
            Event::Back => self.tap(Gesture::Key(Key::Escape), bindings),
            Event::Typed(letter) if !letter.is_control() => vec![Input::Typed(letter)],
            Event::PointerMoved(point) => {
                match std::mem::replace(&mut self.pointer, Pointer::At(point)) {
                    Pointer::Lost(left) if left > 0.0 => Vec::new(),
                    Pointer::At(before) if before == point => Vec::new(),
                    _ if self.is_dragging => vec![Input::Drag(point)],
                    _ => vec![Input::Hover(point)],
                }
            }
            Event::ButtonDown(button, point) => {
                (self.is_dragging, self.pointer) = (true, Pointer::At(point));
                vec![Input::Click(button, point)]
            }
            Event::ButtonUp => {
                self.is_dragging = false;
                Vec::new()
            }
            Event::Wheel(notches) => vec![Input::Wheel(notches)],
            Event::Focus(false) => {
                (self.is_dragging, self.fingers) = (false, Fingers::default());
                self.pointer = Pointer::Lost(f64::INFINITY);
                self.release(|_| true)
            }
            Event::Focus(true) | Event::FullScreen(_) => {
                self.pointer = Pointer::Lost(SECONDS_TO_FIND_POINTER);
                Vec::new()
            }
            _ => Vec::new(),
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
        self.held.iter().any(|(held, _)| matches!(held, Gesture::Finger(_, it) if *it == intent))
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

    fn repeat_key(&mut self, key: Key) -> Vec<Input> {
        if let Some(Repeating { gesture, intent, timer }) = &mut self.repeating
            && *gesture == Gesture::Key(key)
            && let RepeatTimer::System { has_repeated_this_frame: false } = timer
        {
            *timer = RepeatTimer::System { has_repeated_this_frame: true };
            return vec![Input::Repeat(*intent)];
        }
        Vec::new()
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

    /// For what is never held.
    fn tap(&self, gesture: Gesture, bindings: &Bindings) -> Vec<Input> {
        let meaning = self.meaning(gesture, bindings);
        meaning.into_iter().flat_map(|it| [Input::Press(it), Input::Release(it)]).collect()
    }

    fn release(&mut self, is_up: impl Fn(Gesture) -> bool) -> Vec<Input> {
        self.repeating.take_if(|repeating| is_up(repeating.gesture));
        let released = self.held.extract_if(.., |(key, _)| is_up(*key));
        released.filter_map(|(_, meaning)| meaning.map(Input::Release)).collect()
    }

    fn meaning(&self, gesture: Gesture, bindings: &Bindings) -> Option<Intent> {
        let said_by =
            |gesture| self.listened_for.iter().copied().find(|it| it.is_said_by(gesture, bindings));
        match gesture {
            // A button counts as its key too: one for Confirm works where Choose is listened for.
            Gesture::Finger(_, intent) => {
                said_by(gesture).or(said_by(intent.gestures(bindings)[0]))
            }
            _ => said_by(gesture),
        }
    }
}
