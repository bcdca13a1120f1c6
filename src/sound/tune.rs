//! A tune as a loop of notes. Its time is counted in steps: a tick each, at its world's speeds.

use std::ops::Range;

use super::harmony::{Chord, Pitch, Scale};
use super::instrument::Instrument;
use super::notation::Note;

/// While the melody holds or rests, catches go this many notes down its chord, in turn.
const FILL: [usize; 4] = [0, 1, 2, 1];

/// A note of one of the tune's layers.
#[derive(Clone, Copy, Debug)]
pub struct Layered {
    pub note: Note,
    /// The streak from which the note is played.
    pub joins: u32,
}

#[derive(Debug)]
pub struct Tune {
    /// Steps a second, where there is no pulse to follow.
    pub tempo: f64,
    pub steps_a_beat: f64,
    pub steps_a_bar: f64,
    pub scale: Scale,
    /// Marks the ticks.
    pub pulse: Instrument,
    pub catch: Instrument,
    /// One a bar, and at least one.
    pub chords: Vec<Chord>,
    /// In order of their start, whether or not an instrument plays them; at least one.
    pub melody: Vec<Note>,
    /// In order of their start.
    pub notes: Vec<Layered>,
}

impl Tune {
    pub fn length(&self) -> f64 {
        self.steps_a_bar * self.chords.len() as f64
    }

    pub fn chord_at(&self, step: f64) -> Chord {
        self.chords[(step / self.steps_a_bar) as usize % self.chords.len()]
    }

    /// The notes that start within `steps`, going round the loop. There are none before step 0.
    pub fn starting(&self, steps: Range<f64>) -> impl Iterator<Item = Layered> {
        let lap_of = |step: f64| (step / self.length()) as u64;
        (lap_of(steps.start)..=lap_of(steps.end)).flat_map(move |lap| {
            let origin = lap as f64 * self.length();
            let before =
                |step| self.notes.partition_point(|layered| origin + layered.note.start < step);
            self.notes[before(steps.start)..before(steps.end)].iter().map(move |&layered| Layered {
                note: Note { start: origin + layered.note.start, ..layered.note },
                ..layered
            })
        })
    }

    /// What is left of the swelling notes that began in the bar before `step`.
    pub fn swelling(&self, step: f64) -> impl Iterator<Item = Layered> {
        self.starting(step - self.steps_a_bar..step)
            .filter(move |layered| layered.note.instrument.swells() && layered.note.end() > step)
            .map(move |layered| Layered {
                note: Note { start: step, length: layered.note.end() - step, ..layered.note },
                ..layered
            })
    }

    /// The melody where that strikes a note at `step`. Between its notes, a broken chord beneath the
    /// last one, which moves on every `stride` steps.
    pub fn line_at(&self, step: f64, stride: f64) -> Pitch {
        let within = step.rem_euclid(self.length());
        let struck = self.melody.partition_point(|note| note.start <= within);
        let note = self.melody[struck.checked_sub(1).unwrap_or(self.melody.len() - 1)];
        let strides = ((within - note.start).rem_euclid(self.length()) / stride) as usize;
        if strides == 0 {
            return note.pitch;
        }
        let chord = self.chord_at(step);
        let mut pitch = chord.at_or_below(note.pitch);
        for _ in 0..FILL[strides % FILL.len()] {
            pitch = chord.under(pitch);
        }
        pitch
    }
}
