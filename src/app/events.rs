//! From the window's events to the top screen's input.

use super::App;
use super::stack::Layer;
use crate::canvas::Point;
use crate::input::Event;
use crate::ui::widgets::{key_bar, touch_bar};
use crate::ui::{Button, Device, Input, Intent, Purpose};

/// A click or a touch on the bar along the bottom edge.
struct BarPress {
    point: Point,
    /// None for a finger between the buttons, which must not act on what is behind them.
    intent: Option<Intent>,
}

impl App {
    pub fn handle(&mut self, event: Event) {
        // However long a job takes, the window can be closed.
        if event == Event::CloseRequested {
            self.waiting_events.clear();
            self.exit();
        } else {
            self.waiting_events.push_back(event);
            self.handle_waiting_events();
        }
    }

    pub(super) fn handle_waiting_events(&mut self) {
        self.listen();
        while !self.holds_input()
            && let Some(event) = self.waiting_events.pop_front()
        {
            self.dispatch(event);
            self.listen();
        }
    }

    /// Lets held buttons repeat, and counts the time that the player has had to see the screen.
    pub(super) fn pass_input_time(&mut self, seconds: f64) {
        let seconds = self.timing.seconds_since_press(seconds);
        self.context.input_guard.pass(seconds);
        if self.stack.last().is_some_and(|top| top.screen.is_blank()) {
            self.context.input_guard.note_new_view();
        }
        if let Some(repeat) = self.controls.pass(seconds)
            && !self.holds_input()
        {
            self.send(repeat);
        }
    }

    /// Lets go of every key and finger and pauses play, as if the focus had gone for a moment.
    pub(super) fn interrupt(&mut self) {
        let keys = &self.context.store.settings.keys;
        for release in self.controls.translate(&Event::Focus(false), keys, false) {
            self.send(release);
        }
        self.send(Input::FocusLost);
    }

    fn holds_input(&self) -> bool {
        self.fetch.is_running()
            || self.timing.holds_input()
            || self.stack.last().is_some_and(|top| top.screen.holds_input())
    }

    /// Tells the controls which intents are wanted now. Keys that are down may change their meaning.
    fn listen(&mut self) {
        let Some(top) = self.stack.last() else { return };
        let mut intents = vec![Intent::FullScreen];
        intents.extend(top.listens_for());
        intents.extend([Intent::OpenPasted, Intent::Mute]);
        if let Some(inputs) = self.controls.listen_for(intents, &self.context.settings().keys) {
            self.context.input_guard.note_new_view();
            for input in inputs {
                self.send(input);
            }
        }
    }

    fn dispatch(&mut self, event: Event) {
        if event.press().is_some() && self.context.input_guard.is_surprised() {
            return;
        }
        if event == Event::Back && self.offer_browser_back() {
            return;
        }
        // The bar is looked at first, because a press on another device changes it.
        let bar_press = self.bar_press(&event);
        if let Some(device) = event.press() {
            self.timing.note_press(&mut self.context);
            self.expect(device);
            self.notices.dismiss();
        }
        let inputs = match bar_press {
            Some(press) => self.inputs_from_bar(press, &event),
            None => self.inputs_from_devices(&event),
        };
        for input in inputs {
            self.handle_input(input);
        }
        self.handle_window_event(event);
    }

    fn bar_press(&self, event: &Event) -> Option<BarPress> {
        let (&Event::ButtonDown(Button::Main, point) | &Event::FingerDown(_, point)) = event else {
            return None;
        };
        let top = self.stack.last()?;
        let viewport = self.context.viewport;
        if matches!(event, Event::FingerDown(..))
            && !top.has_dialog()
            && let Some(intent) = top.screen.button_at(point, viewport)
        {
            return Some(BarPress { point, intent: Some(intent) });
        }
        let key_hints = top.key_hints(&self.context);
        if !viewport.is_touched {
            let intent = key_bar::intent_at(&key_hints, point, &self.context)?;
            Some(BarPress { point, intent: Some(intent) })
        } else if touch_bar::is_near(&key_hints, point, viewport) {
            Some(BarPress { point, intent: touch_bar::intent_at(&key_hints, point, viewport) })
        } else {
            None
        }
    }

    fn inputs_from_bar(&mut self, press: BarPress, event: &Event) -> Vec<Input> {
        let is_stray = self.context.input_guard.is_stray(Input::Click(Button::Main, press.point));
        let Some(intent) = press.intent.filter(|_| !is_stray) else { return Vec::new() };
        if let &Event::FingerDown(finger, _) = event {
            // A finger holds its button down until it is lifted.
            let keys = &self.context.store.settings.keys;
            self.controls.press_button(finger, intent, keys).as_slice().to_vec()
        } else {
            vec![Input::Press(intent), Input::Release(intent)]
        }
    }

    fn inputs_from_devices(&mut self, event: &Event) -> Vec<Input> {
        let follows_finger = self.stack.last().is_some_and(Layer::follows_finger);
        let keys = &self.context.store.settings.keys;
        let mut inputs = self.controls.translate(event, keys, follows_finger);
        inputs.retain(|&input| {
            // Where the pointer steers, its every move counts.
            let is_steering = follows_finger && matches!(input, Input::Hover(_));
            is_steering || !self.context.input_guard.is_stray(input)
        });
        inputs
    }

    /// Carries out the intents that work on every screen, and passes on the rest.
    fn handle_input(&mut self, input: Input) {
        match input {
            Input::Press(Intent::FullScreen) => self.context.toggle_full_screen(),
            Input::Press(Intent::Mute) => {
                self.context.is_muted = !self.context.is_muted;
                self.context.notify(if self.context.is_muted { "Sound off" } else { "Sound on" });
            }
            Input::Press(Intent::Paste | Intent::OpenPasted) => self.ask_for_clipboard(),
            _ => self.send(input),
        }
    }

    fn handle_window_event(&mut self, event: Event) {
        match event {
            Event::Focus(false) => self.timing.lose_focus(&mut self.context),
            Event::Focus(true) => self.timing.gain_focus(&mut self.context),
            Event::PadLost if self.context.device == Device::Pad => {
                self.context.device = self.device_before_pad;
                self.send(Input::FocusLost);
                self.context.notify("The gamepad was disconnected.");
            }
            Event::FullScreen(is_on) => {
                self.context.is_full_screen = is_on;
                // A browser swallows the Escape that ends full screen, which was meant to pause.
                if !is_on {
                    self.send(Input::FocusLost);
                }
            }
            Event::Dropped(files) => {
                let top = self.stack.last();
                self.open_files(
                    files,
                    top.map_or(Purpose::Play, |top| top.screen.opens_files_for()),
                );
            }
            Event::Chosen(files) => self.open_files(files, self.chooser_purpose),
            Event::Pasted(text) => self.handle_pasted(text),
            Event::Link(fragment) => self.open_link(fragment),
            Event::Copied => {
                if let Some(notice) = self.context.copy_notice.take() {
                    self.context.notify(notice);
                }
            }
            Event::Refused(cause) => self.context.refuse(cause),
            _ => {}
        }
    }
}
