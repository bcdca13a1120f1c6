//! A group of voices that share one volume.

use std::ops::RangeFrom;

use super::notation::Note;
use super::voice::{Voice, samples};

/// The most samples that are mixed at a time.
pub const BLOCK: usize = 256;

/// Memory for this many voices is reserved at the start, as an audio callback must not allocate.
const MAX_VOICES: usize = 128;

const GLIDE_SECONDS: f32 = 0.05;

/// A glide slows as the gain falls, but no further than for this gain, so that it ends.
const SLOWEST_GLIDE: f32 = 0.1;

#[derive(Debug)]
pub struct Bus {
    /// Each voice, with the layer that it belongs to.
    voices: Vec<(Voice, u32)>,
    volume: f32,
    /// The gain follows the volume gradually, since a jump would click.
    gain: f32,
}

impl Default for Bus {
    fn default() -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES), volume: 1.0, gain: 1.0 }
    }
}

impl Bus {
    pub fn set_volume(&mut self, setting: f32) {
        // Squared, so that equal steps of the setting sound about equal.
        self.volume = if setting > 0.0 { setting.min(1.0).powi(2) } else { 0.0 };
        if self.voices.is_empty() {
            self.gain = self.volume;
        }
    }

    /// Whether this many more notes would all be heard.
    pub fn can_play(&self, notes: usize) -> bool {
        self.volume > 0.0 && self.voices.len() + notes <= MAX_VOICES
    }

    /// `note` is timed in seconds from the next block.
    pub fn start(&mut self, note: &Note, layer: u32) {
        if self.can_play(1) {
            self.voices.push((Voice::new(note), layer));
        }
    }

    pub fn fade_layers(&mut self, layers: RangeFrom<u32>, seconds: f32) {
        for (voice, _) in self.voices.iter_mut().filter(|(_, layer)| layers.contains(layer)) {
            voice.end_within(seconds);
        }
    }

    /// Adds the voices to `block`, at a `share` of the volume.
    pub fn add_to(&mut self, block: &mut [f32], share: f32) {
        let target = self.volume * share;
        if self.voices.is_empty() {
            self.gain = target;
            return;
        }
        let mut dry = [0.0; BLOCK];
        self.voices.retain_mut(|(voice, _)| voice.add_to(&mut dry[..block.len()]));
        let glide = self.volume.max(self.gain).max(SLOWEST_GLIDE) / samples(GLIDE_SECONDS) as f32;
        for (sample, dry) in block.iter_mut().zip(dry) {
            self.gain += (target - self.gain).clamp(-glide, glide);
            *sample += dry * self.gain;
        }
    }
}
