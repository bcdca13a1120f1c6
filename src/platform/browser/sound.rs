//! Sound in a browser. A second copy of the module mixes it on the audio thread, so that no job
//! on the page's own can break it up.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::page;
use super::protocol::Call;
use crate::sound::{Cue, Mixer, Music};

/// What one frame asks of the mixer.
#[derive(Serialize, Deserialize)]
pub struct Orders {
    pub music: Option<Music>,
    /// When the pulse was taken, by the sound's clock.
    pub now: f64,
    pub volumes: (f32, f32),
    pub cues: Vec<Cue>,
}

thread_local! {
    static MIXER: RefCell<Mixer> = RefCell::default();
    static SAMPLES: RefCell<Vec<f32>> = RefCell::default();
}

impl Orders {
    pub fn send(&self) {
        if let Ok(bytes) = postcard::to_allocvec(self) {
            page::tell(&Call::Sound, &bytes);
        }
    }
}

pub fn obey(orders: &[u8]) {
    let Ok(Orders { music, now, volumes, cues }) = postcard::from_bytes(orders) else { return };
    MIXER.with_borrow_mut(|mixer| {
        mixer.set_volumes(volumes.0, volumes.1);
        mixer.set_music(music, now);
        cues.into_iter().for_each(|cue| mixer.play(cue));
    });
}

pub fn mix(count: usize, heard_at: f64, play: impl FnOnce(&[f32])) {
    SAMPLES.with_borrow_mut(|samples| {
        samples.resize(count, 0.0);
        MIXER.with_borrow_mut(|mixer| mixer.render(samples, heard_at));
        play(samples);
    });
}
