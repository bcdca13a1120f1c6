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

use device::Device;
use feed::Line;

use crate::app::App;
use crate::sound::Cue;

/// A device that has asked for nothing in this long is lost, and a missing one is sought again.
const CHECK_EVERY: Duration = Duration::from_secs(2);

/// No method waits for the device. Dropping the speaker closes it.
#[derive(Debug)]
pub struct Speaker {
    line: Arc<Line>,
    _keep_open: Sender<Infallible>,
}

impl Speaker {
    /// Starts at full volume with no music. The device opens in the background, which can be slow.
    pub fn open() -> Self {
        let line = Arc::new(Line::new());
        let (shared, (keep_open, closed)) = (Arc::clone(&line), mpsc::channel());
        // Without a thread, as without a device, the game goes on in silence.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || tend(&shared, &closed));
        Self { line, _keep_open: keep_open }
    }

    /// Call it every frame, as soon as the pulse is known: the music stops if pulses do.
    pub fn order(&self, app: &App, cues: Vec<Cue>) {
        self.line.order(app, cues);
    }
}

/// Keeps a device open until the speaker is dropped. Neither library reconnects by itself, and
/// miniaudio does not always say that a device has gone, so one must keep asking for samples.
fn tend(line: &Arc<Line>, closed: &Receiver<Infallible>) {
    let mut device = Device::open(line);
    while closed.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout) {
        if line.take_asked() && device.as_ref().is_some_and(Device::is_wanted) {
            continue;
        }
        // A sound card may allow only one user, so the old device goes first.
        drop(device);
        device = Device::open(line);
    }
}
