//! From the window's events to the top screen's input.

use super::App;
use crate::canvas::Point;
use crate::input::Event;
use crate::ui::widgets::{key_bar, touch_bar};
use crate::ui::{Button, Device, Input, Intent, Purpose};

impl App {
    pub fn handle(&mut self, event: Event) {
        // However long a job takes, the window can be closed.
        if event == Event::CloseRequested {
            self.waiting.clear();
            return self.dispatch(event);
        }
        self.waiting.push_back(event);
        self.handle_waiting();
    }

    pub(super) fn handle_waiting(&mut self) {
        self.listen();
        while !self.holds_input()
            && let Some(event) = self.waiting.pop_front()
        {
            self.dispatch(event);
            self.listen();
        }
    }

    pub(super) fn holds_input(&self) -> bool {
        self.fetch.is_running()
            || self.awaits_store
            || self.stack.last().is_some_and(|screen| screen.holds_input())
    }

    /// Lets keys repeat, and gives the player time to take in what is drawn.
    pub(super) fn time_the_hand(&mut self, seconds: f64) {
        let seconds = if std::mem::take(&mut self.is_just_pressed) { 0.0 } else { seconds };
        self.context.input_guard.pass(seconds);
        if self.stack.last().is_some_and(|screen| screen.is_blank()) {
            self.context.input_guard.note_new_view();
        }
        if let Some(repeat) = self.controls.pass(seconds).filter(|_| !self.holds_input()) {
            self.send(repeat);
        }
    }

    fn listen(&mut self) {
        let Some(screen) = self.stack.last() else { return };
        let intents = [
            vec![Intent::FullScreen],
            screen.listens_for(),
            vec![Intent::OpenPasted, Intent::Mute],
        ]
        .concat();
        if let Some(inputs) = self.controls.listen_for(intents, &self.context.settings().keys) {
            self.context.input_guard.note_new_view();
            inputs.into_iter().for_each(|input| self.send(input));
        }
    }

    fn dispatch(&mut self, event: Event) {
        if event.press().is_some() && self.context.input_guard.is_surprised() {
            return;
        }
        // Before the device changes, as that changes the key bar.
        let key_hint = self.key_hint_clicked(&event);
        if let Some(device) = event.press() {
            (self.context.focused, self.is_just_pressed, self.is_attended) = (true, true, true);
            self.expect(device);
            self.notices.dismiss();
        }
        let follows_finger = self.stack.last().is_some_and(|screen| screen.follows_finger());
        let keys = &self.context.store.settings.keys;
        let input_guard = &mut self.context.input_guard;
        let inputs = match key_hint {
            Some((_, point)) if input_guard.is_stray(Input::Click(Button::Main, point)) => {
                Vec::new()
            }
            Some((intent, _)) => match (intent, &event) {
                (Some(intent), &Event::FingerDown(id, _)) => {
                    Vec::from_iter(self.controls.press_button(id, intent, keys))
                }
                (Some(intent), _) => vec![Input::Press(intent), Input::Release(intent)],
                (None, _) => Vec::new(),
            },
            None => {
                let mut inputs = self.controls.translate(&event, keys, follows_finger);
                // Where the pointer is followed, its every move counts.
                let is_followed = |input| follows_finger && matches!(input, Input::Hover(_));
                inputs.retain(|&input| is_followed(input) || !input_guard.is_stray(input));
                inputs
            }
        };
        inputs.into_iter().for_each(|input| self.take(input));
        match event {
            Event::Focus(false) => self.context.focused = false,
            Event::Focus(true) => {
                self.context.focused = true;
                self.context.input_guard.note_focus();
                self.read_store_again();
            }
            Event::PadLost if self.context.device == Device::Pad => {
                self.context.device = self.device_before_pad;
                self.send(Input::FocusLost);
                self.context.notify("The gamepad was disconnected.");
            }
            Event::FullScreen(is_on) => {
                self.context.is_full_screen = is_on;
                // A browser keeps the Escape that ends full screen, which was meant to pause.
                if !is_on {
                    self.send(Input::FocusLost);
                }
            }
            Event::CloseRequested => self.close(),
            Event::Dropped(places) => self.open_files(places, Purpose::Play),
            Event::Chosen(places) => self.open_files(places, self.choosing_for),
            Event::Pasted(text) => self.take_pasted(text),
            Event::Link(fragment) => self.open_link(fragment),
            Event::Copied => self.context.notices.extend(self.context.once_copied.take()),
            Event::Refused(cause) => self.context.refuse(cause),
            _ => {}
        }
    }

    /// A press on the bar, with the intent that it is on. One that misses does nothing else.
    fn key_hint_clicked(&self, event: &Event) -> Option<(Option<Intent>, Point)> {
        let (&Event::ButtonDown(Button::Main, point) | &Event::FingerDown(_, point)) = event else {
            return None;
        };
        let (key_hints, viewport) =
            (self.stack.last()?.key_hints(&self.context), self.context.viewport);
        match viewport.is_touched {
            true => touch_bar::is_near(&key_hints, point, viewport)
                .then(|| (touch_bar::intent_at(&key_hints, point, viewport), point)),
            false => Some((Some(key_bar::intent_at(&key_hints, point, &self.context)?), point)),
        }
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Press(Intent::FullScreen) => self.context.toggle_full_screen(),
            Input::Press(Intent::Mute) => {
                self.context.is_muted ^= true;
                self.context.notify(if self.context.is_muted { "Sound off" } else { "Sound on" });
            }
            Input::Press(Intent::Paste | Intent::OpenPasted) => self.ask_for_clipboard(),
            _ => self.send(input),
        }
    }
}
