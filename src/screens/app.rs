//! Runs a stack of screens. The window, the benchmarks and the tests all drive the game here.

use std::path::PathBuf;

use super::frame::{
    Button, Destination, Event, Input, Next, Options, Output, Press, Purpose, Screen, Shell,
};
use super::router;
use super::widgets::{Notices, key_bar, words};
use crate::canvas::{Canvas, Palette};
use crate::files;
use crate::input::Key;
use crate::play::Playlist;
use crate::sound::Music;
use crate::store::{Settings, Store};

const TRANSITION_SECONDS: f64 = 0.16;

pub struct App {
    /// Empty once the game is over.
    stack: Vec<Box<dyn Screen>>,
    shell: Shell,
    canvas: Canvas,
    /// The picture that is dissolving, and the seconds that it has left.
    transition: Option<(Canvas, f64)>,
    notices: Notices,
    /// Tracked here because the window sends no key-up after losing focus.
    held: Vec<Key>,
    dragging: bool,
    /// Focus as screens last heard of it. One lost and regained within a frame never reaches them.
    seemed_focused: bool,
}

impl App {
    /// Opens `screens`, each above the one before.
    pub fn new(store: Store, options: Options, screens: Vec<Destination>) -> Self {
        let mut shell =
            Shell { store, options, output: Output::default(), notices: Vec::new(), focused: true };
        Self {
            stack: screens.into_iter().map(|screen| router::open(screen, &mut shell)).collect(),
            shell,
            canvas: Canvas::default(),
            transition: None,
            notices: Notices::default(),
            held: Vec::new(),
            dragging: false,
            seemed_focused: true,
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::KeyDown(key) => self.press(key),
            Event::KeyUp(key) => self.release(key),
            Event::Shortcut(..) => {}
            Event::Typed(letter) if letter.is_control() => {}
            Event::Typed(letter) => self.send(Input::Typed(letter)),
            Event::PointerMoved(point) if self.dragging => self.send(Input::Drag(point)),
            Event::PointerMoved(point) => self.send(Input::Hover(point)),
            Event::ButtonDown(button, point) => {
                self.notices.dismiss();
                let tips =
                    self.stack.last().map(|screen| screen.tips(&self.shell)).unwrap_or_default();
                if let (Button::Main, Some(key)) = (button, key_bar::key_at(&tips, point)) {
                    self.press(key);
                    self.release(key);
                } else {
                    self.dragging = true;
                    self.send(Input::Click(button, point));
                }
            }
            Event::ButtonUp => self.dragging = false,
            Event::Wheel(notches) => self.send(Input::Wheel(notches)),
            Event::Focus(focused) => {
                self.shell.focused = focused;
                if !focused {
                    self.dragging = false;
                    self.held.clone().into_iter().for_each(|key| self.release(key));
                }
            }
            Event::CloseRequested => self.close(),
            Event::Dropped(paths) => self.open_dropped(&paths),
        }
    }

    pub fn update(&mut self, seconds: f64) {
        if std::mem::replace(&mut self.seemed_focused, self.shell.focused) && !self.shell.focused {
            self.send(Input::FocusLost);
        }
        self.transition.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        if let Some(screen) = self.stack.last_mut() {
            let next = screen.update(seconds, &mut self.shell);
            self.go(next);
        }
        self.notices.update(seconds);
        for trouble in self.shell.store.take_troubles() {
            self.notices.warn(trouble.to_string());
        }
        self.shell.notices.drain(..).for_each(|notice| self.notices.tell(notice));
    }

    pub fn draw(&mut self) -> &Canvas {
        if let Some(screen) = self.stack.last() {
            screen.draw(&mut self.canvas, &self.shell);
            key_bar::draw(&mut self.canvas, &screen.tips(&self.shell));
        }
        if let Some((old, left)) = &self.transition {
            self.canvas.blend(old, (16.0 * left / TRANSITION_SECONDS) as u8);
        }
        self.notices.draw(&mut self.canvas);
        &self.canvas
    }

    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.shell.output)
    }

    pub fn settings(&self) -> &Settings {
        self.shell.settings()
    }

    pub fn palette(&self) -> Palette {
        if self.settings().high_contrast { Palette::HighContrast } else { Palette::Normal }
    }

    pub fn music(&self) -> Option<Music> {
        self.stack.iter().rev().find_map(|screen| screen.track()).map(Music::from)
    }

    pub fn is_focused(&self) -> bool {
        self.shell.focused
    }

    pub fn is_moving(&self) -> bool {
        self.transition.is_some()
            || self.is_busy()
            || self.stack.last().is_some_and(|screen| screen.is_moving(&self.shell))
    }

    /// Whether the screen waits for work on another thread.
    pub fn is_busy(&self) -> bool {
        self.stack.last().is_some_and(|screen| screen.is_busy())
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }

    fn press(&mut self, key: Key) {
        let repeat = self.held.contains(&key);
        if !repeat {
            self.held.push(key);
            self.notices.dismiss();
        }
        if key != Key::F11 {
            self.send(Input::Press(Press {
                key,
                action: self.settings().keys.action(key),
                repeat,
            }));
        } else if !repeat {
            let full_screen = !self.settings().full_screen;
            self.shell.store.settings.change(move |settings| settings.full_screen = full_screen);
        }
    }

    fn release(&mut self, key: Key) {
        if self.held.contains(&key) {
            self.held.retain(|&held| held != key);
            self.send(Input::Release(key));
        }
    }

    fn send(&mut self, input: Input) {
        if let Some(screen) = self.stack.last_mut() {
            let next = screen.handle(input, &mut self.shell);
            self.go(next);
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Push(destination) => self.stack.push(router::open(destination, &mut self.shell)),
            Next::Replace(destination) => {
                self.stack.pop();
                self.stack.push(router::open(destination, &mut self.shell));
            }
            Next::Pop(reply) => {
                self.stack.pop();
                if let Some(screen) = self.stack.last_mut() {
                    screen.resume(reply, &mut self.shell);
                }
            }
            Next::Quit => {
                self.stack.pop();
                self.close();
            }
        }
        self.dragging = false;
        if !self.settings().reduced_motion {
            self.transition = Some((self.canvas.clone(), TRANSITION_SECONDS));
        }
    }

    /// Ends the game, unless some screen has work to ask about first.
    fn close(&mut self) {
        match self.stack.iter().rposition(|screen| screen.has_unsaved_work()) {
            Some(index) => {
                self.stack.truncate(index + 1);
                self.send(Input::CloseRequested);
            }
            None => self.stack.clear(),
        }
    }

    fn open_dropped(&mut self, paths: &[PathBuf]) {
        let destination = match paths {
            [folder] if files::levels_in(folder).is_ok_and(|levels| !levels.is_empty()) => {
                Some(Destination::Folder(folder.clone()))
            }
            _ => match files::expand(paths) {
                Ok(paths) => Playlist::of_files(paths, None)
                    .map(|playlist| Destination::load(playlist, Purpose::PLAY)),
                Err(error) => return self.shell.refuse(words::short_error(&error)),
            },
        };
        if let Some(destination) = destination {
            // A run in progress waits underneath.
            self.send(Input::FocusLost);
            self.go(Next::Push(destination));
        }
    }
}
