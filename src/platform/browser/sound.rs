//! Sound in a browser. A second copy of the module mixes it on the audio thread, so that no job
//! on the page's own can break it up.

use std::cell::RefCell;

use super::page;
use super::protocol::Call;
use crate::sound::{Mixer, Orders};

thread_local! {
    static MIXER: RefCell<Mixer> = RefCell::default();
    static SAMPLES: RefCell<Vec<f32>> = RefCell::default();
}

pub fn send(orders: &Orders) {
    if let Ok(bytes) = postcard::to_allocvec(orders) {
        page::tell(&Call::Sound, &bytes);
    }
}

pub fn obey(bytes: &[u8]) {
    if let Ok(mut orders) = postcard::from_bytes::<Orders>(bytes) {
        MIXER.with_borrow_mut(|mixer| orders.give_to(mixer));
    }
}

pub fn mix(count: usize, heard_at: f64) {
    SAMPLES.with_borrow_mut(|samples| {
        samples.resize(count, 0.0);
        MIXER.with_borrow_mut(|mixer| mixer.render(samples, heard_at));
        page::give_samples(samples);
    });
}
