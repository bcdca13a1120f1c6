//! The window's input as the game's events, in order and with nothing merged.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::viewport::Viewport;
use crate::input::{Button, Event, Key};

pub struct Listener {
    subscriber: usize,
}

impl Listener {
    pub fn new() -> Self {
        prevent_quit();
        Self { subscriber: register_input_subscriber() }
    }

    /// What has happened since the last frame.
    pub fn take(&self, viewport: Viewport) -> Vec<Event> {
        let mut collector = Collector { viewport, events: Vec::new() };
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        let dropped: Vec<_> = macroquad::input::get_dropped_files()
            .into_iter()
            .filter_map(|file| file.path)
            .collect();
        collector.events.extend((!dropped.is_empty()).then_some(Event::Dropped(dropped)));
        collector.events.extend(is_quit_requested().then_some(Event::CloseRequested));
        collector.events
    }
}

struct Collector {
    viewport: Viewport,
    events: Vec<Event>,
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.events.extend(key_of(code).map(Event::KeyDown));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.extend(key_of(code).map(Event::KeyUp));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        // macOS sends arrows and function keys as characters of this private range.
        if !('\u{F700}'..='\u{F8FF}').contains(&letter) {
            self.events.push(Event::Typed(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::PointerMoved(self.viewport.point_at(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let button = match button {
            MouseButton::Left => Button::Main,
            MouseButton::Right => Button::Other,
            MouseButton::Middle | MouseButton::Unknown => return,
        };
        self.events.push(Event::ButtonDown(button, self.viewport.point_at(x, y)));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.events.push(Event::ButtonUp);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Platforms disagree on the size of a notch, so only its direction is used.
        self.events.extend((y != 0.0).then_some(Event::Wheel(y.signum() as i32)));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F11 => Key::F11,
        KeyCode::Tab => Key::Tab,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KpAdd => Key::Char('='),
        KeyCode::KpSubtract => Key::Char('-'),
        // The code of a printable key is its character.
        _ => Key::Char(
            char::from_u32(code as u32).filter(char::is_ascii_graphic)?.to_ascii_lowercase(),
        ),
    })
}
