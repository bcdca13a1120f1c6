//! What the game has asked to hear, and the samples that a device is fed from it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use crate::app::App;
use crate::sound::{Cue, Mixer, Orders};

/// The music is mixed this many seconds early. A device does not say how much it holds, and the
/// picture is late too, so the guess is on the low side.
const BUFFERED_SECONDS: f64 = 0.015;

/// Cues beyond this many are dropped until the device takes some.
const WAITING_CUES: usize = 64;

/// Joins the game to the device's thread. It outlasts any one device.
#[derive(Debug)]
pub struct MixerLink {
    /// The zero of the mixer's clock.
    epoch: Instant,
    orders: Mutex<Orders>,
    asked: AtomicBool,
}

impl MixerLink {
    pub fn new() -> Self {
        let cues = Vec::with_capacity(WAITING_CUES);
        let orders =
            Orders { music: None, music_set_at: 0.0, volumes: (1.0, 1.0), sound_delay: 0.0, cues };
        Self { epoch: Instant::now(), orders: Mutex::new(orders), asked: AtomicBool::new(false) }
    }

    pub fn order(&self, app: &App, cues: Vec<Cue>) {
        let mut orders = self.orders.lock().unwrap_or_else(PoisonError::into_inner);
        orders.music = app.music();
        orders.music_set_at = self.now();
        orders.volumes = app.volumes();
        orders.sound_delay = app.settings().sound_delay.seconds();
        let free = WAITING_CUES - orders.cues.len();
        orders.cues.extend(cues.into_iter().take(free));
    }

    /// Whether a device has asked for samples since the last call.
    pub fn take_asked(&self) -> bool {
        self.asked.swap(false, Ordering::Relaxed)
    }

    /// What a new device calls to have a buffer of one channel filled.
    pub fn feed(self: &Arc<Self>) -> impl FnMut(&mut [f32]) + Send + use<> {
        let link = Arc::clone(self);
        let mut mixer = Mixer::default();
        let mut is_new = true;
        move |out| {
            link.asked.store(true, Ordering::Relaxed);
            let heard_at = link.now() + BUFFERED_SECONDS;
            // Orders that are being written can wait for the next period; the device cannot.
            if let Ok(mut orders) = link.orders.try_lock() {
                // Cues that piled up while there was no device are stale.
                if is_new {
                    is_new = false;
                    orders.cues.clear();
                }
                orders.give_to(&mut mixer);
            }
            mixer.render(out, heard_at);
        }
    }

    fn now(&self) -> f64 {
        self.epoch.elapsed().as_secs_f64()
    }
}
