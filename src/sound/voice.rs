//! One sounding note: an oscillator, an envelope and a filter.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::notation::Pitch;
use super::{SAMPLE_RATE, samples};

const RATE: f32 = SAMPLE_RATE as f32;

/// No note starts or stops faster than this many seconds, so none clicks.
const SHORTEST_RAMP: f32 = 0.002;

const VIBRATO_HERTZ: f32 = 5.5;

/// Vibrato grows over this many seconds, which leaves short notes plain.
const VIBRATO_ONSET: f32 = 0.35;

/// Noise takes a new value this many times in a period of its pitch.
const NOISE_STEPS: f32 = 4.0;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Wave {
    /// High for this share of each period.
    Pulse(f32),
    Triangle,
    Noise,
}

/// Times are in seconds and intervals in semitones.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    wave: Wave,
    gain: f32,
    attack: f32,
    /// The time in which the level goes about two thirds of the way to `sustain`.
    decay: f32,
    sustain: f32,
    release: f32,
    vibrato: f32,
    /// Semitones a second.
    slide: f32,
    /// In hertz, where the harmonics start to be dulled.
    tone: f32,
    /// The pitch of a drum hit, and the lowest root of a chord.
    pub home: Pitch,
    /// How loudly each note of a tune is repeated a little later.
    pub echo: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Triangle,
            gain: 0.1,
            attack: 0.0,
            decay: 0.2,
            sustain: 0.0,
            release: 0.03,
            vibrato: 0.0,
            slide: 0.0,
            tone: 6_000.0,
            home: Pitch::MIDDLE_C,
            echo: 0.0,
        }
    }
}

/// `start` and `length` are in samples.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: Instrument,
    pub pitch: Pitch,
    pub start: u32,
    pub length: u32,
    pub loudness: f32,
}

/// Rates are per sample.
#[derive(Clone, Debug)]
pub struct Voice {
    wave: Wave,
    delay: u32,
    age: u32,
    lifetime: u32,
    gain: f32,
    attack_rate: f32,
    release_rate: f32,
    decay_rate: f32,
    level: f32,
    sustain: f32,
    phase: f32,
    phase_rate: f32,
    slide: f32,
    vibrato: f32,
    noise: u32,
    filter_rate: f32,
    filtered: f32,
}

impl Voice {
    /// A voice that sounds `note` after `delay` samples.
    pub fn new(note: &Note, delay: u32) -> Self {
        let instrument = note.instrument;
        let release = samples(instrument.release.max(SHORTEST_RAMP));
        let steps = if matches!(instrument.wave, Wave::Noise) { NOISE_STEPS } else { 1.0 };
        Self {
            wave: instrument.wave,
            delay,
            age: 0,
            lifetime: note.length + release,
            gain: instrument.gain * note.loudness,
            attack_rate: 1.0 / (instrument.attack.max(SHORTEST_RAMP) * RATE),
            release_rate: 1.0 / release as f32,
            decay_rate: 1.0 / (instrument.decay * RATE),
            level: 1.0,
            sustain: instrument.sustain,
            phase: 0.0,
            phase_rate: note.pitch.hertz() * steps / RATE,
            slide: ratio(instrument.slide / RATE),
            vibrato: ratio(instrument.vibrato) - 1.0,
            noise: note.start.wrapping_mul(0x9E37_79B9) | 1,
            filter_rate: 1.0 - (-TAU * instrument.tone / RATE).exp(),
            filtered: 0.0,
        }
    }

    /// Adds the next samples to `out`, and says whether there are more.
    pub fn add_to(&mut self, out: &mut [f32]) -> bool {
        let waited = out.len().min(self.delay as usize);
        self.delay -= waited as u32;
        for sample in out[waited..].iter_mut().take((self.lifetime - self.age) as usize) {
            let raw = self.oscillate();
            self.filtered += (raw - self.filtered) * self.filter_rate;
            *sample += self.filtered * self.envelope();
            self.age += 1;
        }
        self.age < self.lifetime
    }

    fn envelope(&mut self) -> f32 {
        // The floor keeps a long decay out of subnormal numbers, which are slow.
        self.level = (self.level + (self.sustain - self.level) * self.decay_rate).max(1e-6);
        let attack = (self.age as f32 * self.attack_rate).min(1.0);
        let release = ((self.lifetime - self.age) as f32 * self.release_rate).min(1.0);
        self.gain * self.level * attack * release
    }

    fn oscillate(&mut self) -> f32 {
        let seconds = self.age as f32 * (1.0 / RATE);
        let depth = self.vibrato * (seconds * (1.0 / VIBRATO_ONSET)).min(1.0);
        let step = self.phase_rate * (1.0 + depth * triangle(fraction(seconds * VIBRATO_HERTZ)));
        self.phase_rate *= self.slide;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase = fraction(self.phase);
            self.noise ^= self.noise << 13;
            self.noise ^= self.noise >> 17;
            self.noise ^= self.noise << 5;
        }
        match self.wave {
            Wave::Pulse(duty) => pulse(self.phase, step, duty),
            Wave::Triangle => triangle(self.phase),
            Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
        }
    }
}

fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// `fract` for small positive numbers, without its call into the maths library.
fn fraction(number: f32) -> f32 {
    number - number as i32 as f32
}

fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
}

/// The difference of two sawtooths, which has no offset whatever the duty.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    sawtooth(fraction(phase + 1.0 - duty), step) - sawtooth(phase, step)
}

/// Its drop is rounded over two samples, or high notes would alias into stray tones.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}
