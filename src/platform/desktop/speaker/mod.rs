//! The sound device: runs the mixer on the device's thread, and is silent while there is none.

#[cfg_attr(windows, path = "wasapi.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod device;
mod feed;
#[cfg(target_os = "linux")]
mod linux;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use device::SoundDevice;
use feed::MixerLink;

use crate::app::App;
use crate::sound::Cue;

/// A device that has asked for nothing in this long is lost, and a missing one is sought again.
const CHECK_EVERY: Duration = Duration::from_secs(2);

/// No method waits for the device. Dropping the speaker closes it.
#[derive(Debug)]
pub struct Speaker {
    link: Arc<MixerLink>,
    _keep_open: Sender<Infallible>,
}

impl Speaker {
    /// Starts at full volume with no music. The device opens in the background, which can be slow.
    pub fn open() -> Self {
        let link = Arc::new(MixerLink::new());
        let shared = Arc::clone(&link);
        let (keep_open, closed) = mpsc::channel();
        // Without a thread, as without a device, the game goes on in silence.
        let _ = thread::Builder::new()
            .name("speaker".into())
            .spawn(move || keep_device_open(&shared, &closed));
        Self { link, _keep_open: keep_open }
    }

    /// Call this in every frame, right after the update: the music stops if it hears of no ticks.
    pub fn order(&self, app: &App, cues: Vec<Cue>) {
        self.link.order(app, cues);
    }
}

/// Keeps a device open until the speaker is dropped. Neither library reconnects by itself, and
/// miniaudio does not always say that a device has gone, so one must keep asking for samples.
fn keep_device_open(link: &Arc<MixerLink>, closed: &Receiver<Infallible>) {
    let mut device = SoundDevice::open(link);
    while closed.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout) {
        if link.take_asked() && device.as_ref().is_some_and(SoundDevice::is_wanted) {
            continue;
        }
        // A sound card may allow only one user, so the old device goes first.
        drop(device);
        device = SoundDevice::open(link);
    }
}
