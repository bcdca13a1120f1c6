//! Runs the game in one tab: the page's reports in, and pictures and sound out.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::canvas::PageCanvas;
use super::host::BrowserHost;
use super::protocol::{Call, Pad, Phase, Report, Start};
use super::{naming, page, sound};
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

pub struct Tab {
    app: App,
    host: Arc<BrowserHost>,
    canvas: PageCanvas,
    devices: Devices,
    wheel: Wheel,
    /// Each that is plugged in, with what has been learnt of its layout.
    pads: BTreeMap<usize, UnmappedPad>,
    last_frame: Option<f64>,
    /// Whether anything has been reported since the last frame.
    is_stirred: bool,
    is_unsaved: bool,
    can_go_back: bool,
    is_kept_awake: bool,
    has_asked_to_persist: bool,
    /// As the game last wanted it, and as the page last said it was.
    wants_full_screen: bool,
    is_full_screen: bool,
}

impl Tab {
    pub fn new(start: &Start) -> Self {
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
            is_stirred: true,
            is_unsaved: false,
            can_go_back: false,
            is_kept_awake: false,
            has_asked_to_persist: false,
            wants_full_screen: false,
            is_full_screen: false,
        }
    }

    pub fn take(&mut self, report: Report) {
        let (devices, scaling) = (&mut self.devices, self.canvas.scaling);
        match report {
            Report::Start(_) => {}
            Report::Frame { now, heard, pads } => return self.frame(now, heard, &pads),
            Report::Idle => _ = self.host.work(),
            Report::Size { width, height, point } => {
                self.canvas = PageCanvas::new(width, height, point, &mut self.app);
            }
            Report::KeyDown(press) => {
                // A Mac sends no release for a key that is let go under Cmd.
                devices.keys_up(|id| !press.repeat && id == KeyId(press.id));
                devices.key_down(naming::stroke(&press));
            }
            Report::KeyUp { id } => devices.keys_up(|held| held == KeyId(id)),
            Report::Mouse { x, y, down } => match down.and_then(naming::mouse_button) {
                Some(button) => devices.button_down(button, scaling.point_at(x, y)),
                None => devices.pointer_moved(scaling.point_at(x, y)),
            },
            Report::MouseUp => devices.end_drag(),
            Report::Wheel { pixels, now } => {
                devices.wheel(self.wheel.turn(-pixels, Duration::from_secs_f64(now)));
            }
            Report::Finger { id, phase, x, y } => devices.pass_on(match phase {
                Phase::Down => Event::FingerDown(id, scaling.point_at(x, y)),
                Phase::Moved => Event::FingerMoved(id, scaling.point_at(x, y)),
                Phase::Up => Event::FingerUp(id),
                Phase::Lost => Event::FingerLost(id),
            }),
            Report::Focus { focused } => devices.set_focus(focused),
            Report::Hidden => return self.hide(),
            Report::FullScreen { on } => {
                self.is_full_screen = on;
                devices.pass_on(Event::FullScreen(on));
            }
            Report::Files { names, chosen } => {
                let folder = self.host.folder(Folder::Current);
                let files = names.iter().map(|name| folder.join(name)).collect();
                devices.pass_on(if chosen { Event::Chosen(files) } else { Event::Dropped(files) });
            }
            Report::Pasted { text } => devices.pass_on(Event::Pasted(text)),
            Report::Link { fragment } => devices.pass_on(Event::Link(fragment)),
            Report::Back => devices.pass_on(Event::Back),
            Report::Copied => devices.pass_on(Event::Copied),
            Report::Refused { cause } => devices.pass_on(Event::Refused(cause)),
        }
        self.is_stirred = true;
    }

    fn frame(&mut self, now: f64, heard: f64, pads: &[Pad]) {
        self.read_pads(pads);
        let seconds = self.last_frame.map_or(0.0, |last| (now - last).max(0.0));
        let is_handled = std::mem::take(&mut self.is_stirred) || !self.devices.waiting().is_empty();
        if !is_handled && !self.app.is_moving() && seconds < STILL_SECONDS {
            return;
        }
        self.last_frame = Some(now);
        self.update(seconds);

        let (output, volumes) = (self.app.take_output(), self.app.volumes());
        sound::send(&Orders {
            music: self.app.music(),
            music_set_at: heard,
            volumes,
            sound_delay: self.app.settings().sound_delay.seconds(),
            cues: output.cues,
        });
        self.tell_changes();
        self.canvas.show(&mut self.app);
    }

    fn tell_changes(&mut self) {
        let on = self.app.is_full_screen();
        if std::mem::replace(&mut self.wants_full_screen, on) != on && on != self.is_full_screen {
            page::tell(&Call::FullScreen { on }, &[]);
        }
        if std::mem::replace(&mut self.is_unsaved, self.app.has_failed_to_save()) != self.is_unsaved
        {
            page::tell(&Call::Unsaved { unsaved: self.is_unsaved }, &[]);
        }
        let can = !self.app.is_at_first_screen();
        if std::mem::replace(&mut self.can_go_back, can) != can {
            page::tell(&Call::CanGoBack { can }, &[]);
        }
        let on = self.app.keeps_awake();
        if std::mem::replace(&mut self.is_kept_awake, on) != on {
            page::tell(&Call::KeepAwake { on }, &[]);
        }
        // Not sooner, as Firefox puts the question to the player.
        if self.app.has_records() && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            page::tell(&Call::Persist, &[]);
        }
    }

    fn update(&mut self, seconds: f64) {
        self.devices.take().into_iter().for_each(|event| self.app.handle(event));
        self.app.update(seconds);
    }

    fn read_pads(&mut self, pads: &[Pad]) {
        let mut before = std::mem::take(&mut self.pads);
        for pad in pads {
            let mut layout = before.remove(&pad.id).unwrap_or_default();
            let state = match pad.is_standard {
                true => naming::standard_pad(pad),
                false => layout.read(&pad.buttons, &pad.axes),
            };
            self.devices.set_pad(pad.id, Some(state));
            self.pads.insert(pad.id, layout);
        }
        before.into_keys().for_each(|id| self.devices.set_pad(id, None));
    }

    /// Pauses, and saves now. The time out of sight will not count.
    fn hide(&mut self) {
        self.devices.set_focus(false);
        (self.last_frame, self.is_stirred) = (None, true);
        // The browser takes a hidden page's wake lock away.
        self.is_kept_awake = false;
        for _ in 0..ROUNDS_TO_SAVE {
            self.app.hurry_saves();
            self.update(0.0);
            while self.host.work() {}
        }
    }
}
