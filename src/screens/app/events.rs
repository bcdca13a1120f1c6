//! From the window's events to the top screen's input.

use super::App;
use crate::input::Event;
use crate::screens::screen::{Button, Device, Input, Intent, Purpose};
use crate::screens::widgets::key_bar;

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
        self.fetch.is_some() || self.stack.last().is_some_and(|screen| screen.holds_input())
    }

    fn listen(&mut self) {
        let Some(screen) = self.stack.last() else { return };
        let intents =
            [vec![Intent::FullScreen], screen.listens_for(), vec![Intent::OpenPasted]].concat();
        for input in self.controls.listen_for(intents, &self.context.settings().keys) {
            self.send(input);
        }
    }

    fn dispatch(&mut self, event: Event) {
        // Before the device changes, as that changes the key bar.
        let tip = self.tip_clicked(&event);
        if let Some(device) = event.press() {
            self.context.focused = true;
            self.expect(device);
            self.notices.dismiss();
        }
        let follows_finger = self.stack.last().is_some_and(|screen| screen.follows_finger());
        let keys = &self.context.store.settings.keys;
        let inputs = match tip {
            Some(intent) => vec![Input::Press(intent), Input::Release(intent)],
            None => self.controls.translate(&event, keys, follows_finger),
        };
        inputs.into_iter().for_each(|input| self.take(input));
        match event {
            Event::Focus(focused) => self.context.focused = focused,
            Event::PadLost if self.context.device == Device::Pad => {
                self.context.device = self.device_before_pad;
                self.send(Input::FocusLost);
                self.context.notify("The gamepad was disconnected.");
            }
            Event::FullScreen(is_on) => {
                self.context.page_is_full_screen = is_on;
                // A browser keeps the Escape that ends full screen, which was meant to pause.
                if !is_on {
                    self.send(Input::FocusLost);
                }
            }
            Event::CloseRequested => self.close(),
            Event::Dropped(places) => self.open_files(places, Purpose::PLAY),
            Event::Chosen(places) => self.open_files(places, self.choosing_for.clone()),
            Event::Pasted(text) => self.take_pasted(text),
            Event::Link(fragment) => self.open_link(fragment),
            Event::Refused(cause) => self.context.refuse(cause),
            _ => {}
        }
    }

    fn tip_clicked(&self, event: &Event) -> Option<Intent> {
        let &Event::ButtonDown(Button::Main, point) = event else { return None };
        key_bar::intent_at(&self.stack.last()?.tips(&self.context), point, &self.context)
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Press(Intent::FullScreen) => self.context.toggle_full_screen(),
            Input::Press(Intent::Paste | Intent::OpenPasted) => self.ask_for_clipboard(),
            _ => self.send(input),
        }
    }
}
