//! Measures of a recording.

use std::f32::consts::{PI, TAU};

use eggfall::sound::SAMPLE_RATE;

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The greatest change from one sample to the next, which a click makes large.
pub fn sharpest_edge(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |edge, pair| (pair[1] - pair[0]).abs().max(edge))
}

/// Hears one note, given in semitones above middle C, in a fixed number of samples.
pub struct Tuner(Vec<(f32, f32)>);

impl Tuner {
    pub fn new(note: i32, samples: usize) -> Self {
        let step = TAU * 261.63 * (note as f32 / 12.0).exp2() / SAMPLE_RATE as f32;
        let tap = |index: usize| {
            let weight = (PI * index as f32 / samples as f32).sin().powi(2) * 4.0 / samples as f32;
            let (sin, cos) = (step * index as f32).sin_cos();
            (weight * cos, weight * sin)
        };
        Self((0..samples).map(tap).collect())
    }

    pub fn amplitude(&self, samples: &[f32]) -> f32 {
        let taps = samples.iter().zip(&self.0);
        let (x, y) = taps.fold((0.0, 0.0), |(x, y), (at, tap)| (x + at * tap.0, y + at * tap.1));
        f32::hypot(x, y)
    }
}

/// The semitones above middle C of the strongest note.
pub fn strongest_note(samples: &[f32]) -> i32 {
    let strength = |&note: &i32| Tuner::new(note, samples.len()).amplitude(samples).to_bits();
    (-12..40).max_by_key(strength).unwrap()
}

/// The samples at which the pulse strikes, in music with no streak. It is alone around A6.
pub fn pulses(samples: &[f32]) -> Vec<usize> {
    const WINDOW: usize = 192;
    const HOP: usize = 48;
    let tuner = Tuner::new(33, WINDOW);
    let mut is_ringing = false;
    let mut found = Vec::new();
    for (index, window) in samples.windows(WINDOW).step_by(HOP).enumerate() {
        let level = tuner.amplitude(window);
        if level > 0.025 && !is_ringing {
            found.push(index * HOP + WINDOW / 2);
        }
        is_ringing = level > if is_ringing { 0.008 } else { 0.025 };
    }
    found
}
