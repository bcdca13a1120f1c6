//! Runs the game in one tab: the page's reports in, and pictures and sound out.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::canvas::PageCanvas;
use super::host::BrowserHost;
use super::protocol::{BrowserTraits, Call, FingerPhase, Pad, PageEvent};
use super::{buttons, page, sound};
use crate::app::App;
use crate::host::{Folder, Host, Jobs};
use crate::input::{Device, Event};
use crate::platform::devices::unmapped::UnmappedPad;
use crate::platform::devices::wheel::Wheel;
use crate::platform::devices::{Devices, KeyId};
use crate::sound::Orders;
use crate::ui::{Destination, Options};

/// A page scrolls about this many pixels for one notch of a wheel.
const NOTCH: f32 = 100.0;
/// A screen that is still, with nothing happening, gets a frame this often.
const STILL_SECONDS: f64 = 0.1;
/// A save takes one round of jobs to begin, and may find another under way.
const ROUNDS_TO_SAVE: usize = 4;

pub struct BrowserTab {
    app: App,
    host: Arc<BrowserHost>,
    canvas: PageCanvas,
    devices: Devices,
    wheel: Wheel,
    /// Each pad that is plugged in, with what has been learnt of its layout.
    pads: BTreeMap<usize, UnmappedPad>,
    last_frame: Option<f64>,
    /// Whether anything has been reported since the last frame.
    has_page_event: bool,
    is_unsaved: bool,
    can_go_back: bool,
    is_kept_awake: bool,
    has_asked_to_persist: bool,
    /// What the game last asked for.
    wants_full_screen: bool,
    /// What the page last reported.
    is_full_screen: bool,
}

impl BrowserTab {
    pub fn new(start: &BrowserTraits) -> Self {
        let host = Arc::new(BrowserHost::new(start));
        let options = Options { entropy: start.entropy, ..Options::default() };
        let mut app = App::new(Jobs::new(host.clone()), options, vec![Destination::Title]);
        app.expect(if start.has_touch { Device::Touch } else { Device::Keyboard });
        if start.wants_less_motion {
            app.suggest_reduced_motion();
        }
        Self {
            canvas: PageCanvas::new(0.0, 0.0, 0.0, &mut app),
            app,
            host,
            devices: Devices::new(),
            wheel: Wheel::new(NOTCH),
            pads: BTreeMap::new(),
            last_frame: None,
            has_page_event: true,
            is_unsaved: false,
            can_go_back: false,
            is_kept_awake: false,
            has_asked_to_persist: false,
            wants_full_screen: false,
            is_full_screen: false,
        }
    }

    pub fn handle(&mut self, event: PageEvent) {
        if !matches!(event, PageEvent::Frame { .. }) {
            self.has_page_event = true;
        }
        let devices = &mut self.devices;
        let scaling = self.canvas.scaling;
        match event {
            PageEvent::Start(_) => {}
            PageEvent::Frame { now, heard, pads } => self.frame(now, heard, &pads),
            PageEvent::Idle => {
                self.host.work();
            }
            PageEvent::Size { width, height, point } => {
                self.canvas = PageCanvas::new(width, height, point, &mut self.app);
            }
            PageEvent::KeyDown(press) => {
                // A Mac sends no release for a key that is let go under Cmd.
                devices.keys_up(|id| !press.repeat && id == KeyId(press.id));
                devices.key_down(buttons::stroke(&press));
            }
            PageEvent::KeyUp { id } => devices.keys_up(|held| held == KeyId(id)),
            PageEvent::Mouse { x, y, down } => match down.and_then(buttons::mouse_button) {
                Some(button) => devices.button_down(button, scaling.point_at(x, y)),
                None => devices.pointer_moved(scaling.point_at(x, y)),
            },
            PageEvent::MouseUp => devices.end_drag(),
            PageEvent::Wheel { pixels, now } => {
                devices.wheel(self.wheel.turn(-pixels, Duration::from_secs_f64(now)));
            }
            PageEvent::Finger { id, phase, x, y } => devices.pass_on(match phase {
                FingerPhase::Down => Event::FingerDown(id, scaling.point_at(x, y)),
                FingerPhase::Moved => Event::FingerMoved(id, scaling.point_at(x, y)),
                FingerPhase::Up => Event::FingerUp(id),
                FingerPhase::Lost => Event::FingerLost(id),
            }),
            PageEvent::Focus { focused } => devices.set_focus(focused),
            PageEvent::Hidden => self.hide(),
            PageEvent::FullScreen { on } => {
                self.is_full_screen = on;
                devices.pass_on(Event::FullScreen(on));
            }
            PageEvent::Files { names, chosen } => {
                let folder = self.host.folder(Folder::Current);
                let files = names.iter().map(|name| folder.join(name)).collect();
                devices.pass_on(if chosen { Event::Chosen(files) } else { Event::Dropped(files) });
            }
            PageEvent::Pasted { text } => devices.pass_on(Event::Pasted(text)),
            PageEvent::Link { fragment } => devices.pass_on(Event::Link(fragment)),
            PageEvent::Back => devices.pass_on(Event::Back),
            PageEvent::Copied => devices.pass_on(Event::Copied),
            PageEvent::Refused { cause } => devices.pass_on(Event::Refused(cause)),
        }
    }

    fn frame(&mut self, now: f64, heard: f64, pads: &[Pad]) {
        self.read_pads(pads);
        let seconds = self.last_frame.map_or(0.0, |last| (now - last).max(0.0));
        let has_input = self.has_page_event || !self.devices.waiting().is_empty();
        self.has_page_event = false;
        if !has_input && !self.app.is_moving() && seconds < STILL_SECONDS {
            return;
        }
        self.last_frame = Some(now);
        self.update(seconds);

        let output = self.app.take_output();
        sound::send(&Orders {
            music: self.app.music(),
            music_set_at: heard,
            volumes: self.app.volumes(),
            sound_delay: self.app.settings().sound_delay.seconds(),
            cues: output.cues,
        });
        self.tell_changes();
        self.canvas.show(&mut self.app);
    }

    /// Tells the page of each state that has changed since it was last told.
    fn tell_changes(&mut self) {
        if self.wants_full_screen != self.app.is_full_screen() {
            self.wants_full_screen = self.app.is_full_screen();
            if self.wants_full_screen != self.is_full_screen {
                page::tell(&Call::FullScreen { on: self.wants_full_screen }, &[]);
            }
        }
        if self.is_unsaved != self.app.has_failed_to_save() {
            self.is_unsaved = self.app.has_failed_to_save();
            page::tell(&Call::Unsaved { unsaved: self.is_unsaved }, &[]);
        }
        let can_go_back = !self.app.is_at_first_screen();
        if self.can_go_back != can_go_back {
            self.can_go_back = can_go_back;
            page::tell(&Call::CanGoBack { can: can_go_back }, &[]);
        }
        if self.is_kept_awake != self.app.keeps_awake() {
            self.is_kept_awake = self.app.keeps_awake();
            page::tell(&Call::KeepAwake { on: self.is_kept_awake }, &[]);
        }
        // Firefox asks the player about this, so it waits until there is a record to lose.
        if self.app.has_records() && !self.has_asked_to_persist {
            self.has_asked_to_persist = true;
            page::tell(&Call::Persist, &[]);
        }
    }

    fn update(&mut self, seconds: f64) {
        for event in self.devices.take() {
            self.app.handle(event);
        }
        self.app.update(seconds);
    }

    fn read_pads(&mut self, pads: &[Pad]) {
        let mut before = std::mem::take(&mut self.pads);
        for pad in pads {
            let mut layout = before.remove(&pad.id).unwrap_or_default();
            let state = if pad.is_standard {
                buttons::standard_pad(pad)
            } else {
                layout.read(&pad.buttons, &pad.axes)
            };
            self.devices.set_pad(pad.id, Some(state));
            self.pads.insert(pad.id, layout);
        }
        for unplugged in before.into_keys() {
            self.devices.set_pad(unplugged, None);
        }
    }

    /// Pauses, and saves now. The time out of sight will not count.
    fn hide(&mut self) {
        self.devices.set_focus(false);
        self.last_frame = None;
        // The browser takes a hidden page's wake lock away.
        self.is_kept_awake = false;
        for _ in 0..ROUNDS_TO_SAVE {
            self.app.hurry_saves();
            self.update(0.0);
            while self.host.work() {}
        }
    }
}
