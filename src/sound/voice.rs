//! One sounding note: an oscillator, an envelope and a filter.

use std::f32::consts::TAU;

use super::instrument::Waveform;
use super::notation::Note;

/// Samples a second, in one channel.
pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;

/// No note starts or stops faster than this many seconds, so none clicks.
const SHORTEST_RAMP: f32 = 0.002;

const VIBRATO_HERTZ: f32 = 5.5;

/// Vibrato grows over this many seconds, which leaves short notes plain.
const VIBRATO_ONSET: f32 = 0.35;

/// Noise takes a new value this many times in a period of its pitch.
const NOISE_STEPS: f32 = 4.0;

/// No slide takes a pitch past this many periods a sample.
const HIGHEST_RATE: f32 = 4.0;

pub fn samples(seconds: f32) -> u32 {
    (seconds * RATE).round() as u32
}

/// Rates are per sample.
#[derive(Clone, Debug)]
pub struct Voice {
    wave: Waveform,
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
    modulator_phase: f32,
    slide: f32,
    vibrato: f32,
    noise: u32,
    last_noise: f32,
    filter_rate: f32,
    filtered: f32,
}

impl Voice {
    /// `note` is timed in seconds from now.
    pub fn new(note: &Note) -> Self {
        let instrument = note.instrument;
        let release = samples(instrument.release.max(SHORTEST_RAMP));
        let is_noise = matches!(instrument.wave, Waveform::Noise | Waveform::Hiss);
        let steps = if is_noise { NOISE_STEPS } else { 1.0 };
        Self {
            wave: instrument.wave,
            delay: samples(note.start as f32),
            age: 0,
            lifetime: samples(note.length as f32) + release,
            gain: instrument.gain * note.loudness,
            attack_rate: 1.0 / (instrument.attack.max(SHORTEST_RAMP) * RATE),
            release_rate: 1.0 / release as f32,
            decay_rate: 1.0 / (instrument.decay * RATE),
            level: 1.0,
            sustain: instrument.sustain,
            phase: 0.0,
            modulator_phase: 0.0,
            phase_rate: note.pitch.hertz() * steps / RATE,
            slide: ratio(instrument.slide / RATE),
            vibrato: ratio(instrument.vibrato) - 1.0,
            noise: 0x9E37_79B9,
            last_noise: 0.0,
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

    /// Fades out from the present level, unless the note would end sooner anyway.
    pub fn end_within(&mut self, seconds: f32) {
        let fade = samples(seconds.max(SHORTEST_RAMP));
        if self.lifetime - self.age > fade {
            self.release_rate = self.release() / fade as f32;
            self.lifetime = self.age + fade;
        }
    }

    fn release(&self) -> f32 {
        ((self.lifetime - self.age) as f32 * self.release_rate).min(1.0)
    }

    fn envelope(&mut self) -> f32 {
        // The floor keeps a long decay out of subnormal numbers, which are slow.
        self.level = (self.level + (self.sustain - self.level) * self.decay_rate).max(1e-6);
        let attack = (self.age as f32 * self.attack_rate).min(1.0);
        self.gain * self.level * attack * self.release()
    }

    fn oscillate(&mut self) -> f32 {
        let seconds = self.age as f32 * (1.0 / RATE);
        let depth = self.vibrato * (seconds * (1.0 / VIBRATO_ONSET)).min(1.0);
        let step = self.phase_rate * (1.0 + depth * triangle(fraction(seconds * VIBRATO_HERTZ)));
        self.phase_rate = (self.phase_rate * self.slide).clamp(1e-6, HIGHEST_RATE);
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase = fraction(self.phase);
            self.noise ^= self.noise << 13;
            self.noise ^= self.noise >> 17;
            self.noise ^= self.noise << 5;
        }
        let noise = || self.noise as i32 as f32 / i32::MAX as f32;
        match self.wave {
            Waveform::Pulse(duty) => pulse(self.phase, step, duty),
            Waveform::Triangle => triangle(self.phase),
            Waveform::Fm { ratio, depth } => {
                self.modulator_phase = fraction(self.modulator_phase + step * ratio);
                let shake = sine(self.modulator_phase) * depth * self.level * (1.0 / TAU);
                sine(fraction(self.phase + 1.0 + shake))
            }
            Waveform::Noise => noise(),
            Waveform::Hiss => {
                let hiss = noise() - self.last_noise;
                self.last_noise = noise();
                hiss
            }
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

/// Two parabolas, which come within a thousandth of a sine in a fraction of its time.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
}

/// The difference of two sawtooths, which has no offset whatever the duty.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    sawtooth(fraction(phase + 1.0 - duty), step) - sawtooth(phase, step)
}

/// A sawtooth whose drop is rounded over two samples, or high notes would alias into stray tones.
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
