//! A tune as it is written, in sections and backings, and its arrangement into a `Tune`.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::Deserialize;

use super::harmony::{Chord, NotationError, Scale};
use super::instrument::{Instrument, Instruments};
use super::notation::{Note, Parts, Passage, named};
use super::tune::{Layered, Tune};

/// An echo follows its note by this many steps, so it too falls on a tick.
const ECHO_STEPS: f64 = 3.0;
const LONGEST_ECHO_STEPS: f64 = 2.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenTune {
    /// Beats a minute, where there is no pulse. With one, the tune keeps within 41% of it.
    tempo: f64,
    /// Beats a bar.
    beats: NonZeroU8,
    /// Steps a beat.
    steps: NonZeroU8,
    /// Its first note should be near middle C, since effects are transposed into it.
    scale: Scale,
    /// The instrument that marks the ticks.
    pulse: String,
    /// The instrument that catches are played on.
    catch: String,
    /// The streak at which each instrument joins. Any other always plays.
    #[serde(default)]
    joins: BTreeMap<String, u32>,
    sections: BTreeMap<String, Section>,
    backings: BTreeMap<String, Parts>,
    form: Vec<Verse>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    chords: Vec<Chord>,
    melody: String,
}

/// One playing of a section.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Verse {
    section: String,
    backing: String,
    /// The instrument that plays the melody. Without one, the melody is left to the catches.
    lead: Option<String>,
    /// An instrument that follows the melody, a note of the chord lower.
    second: Option<String>,
}

impl WrittenTune {
    pub fn arrange(&self, instruments: &Instruments) -> Result<Tune, NotationError> {
        if !(30.0..=240.0).contains(&self.tempo) {
            return Err(NotationError::new(self.tempo, "a tempo from 30 to 240"));
        }
        for name in self.joins.keys() {
            named(instruments, name)?;
        }
        let steps_a_beat = f64::from(self.steps.get());
        let mut tune = Tune {
            tempo: self.tempo / 60.0 * steps_a_beat,
            steps_a_beat,
            steps_a_bar: f64::from(self.beats.get()) * steps_a_beat,
            scale: self.scale,
            pulse: *named(instruments, &self.pulse)?,
            catch: *named(instruments, &self.catch)?,
            chords: Vec::new(),
            melody: Vec::new(),
            notes: Vec::new(),
        };
        for verse in &self.form {
            self.add_verse(&mut tune, verse, instruments)?;
        }
        if tune.melody.is_empty() {
            return Err(NotationError::new("form", "a melody in it"));
        }
        add_echoes(&mut tune);
        tune.notes.sort_by(|a, b| a.note.start.total_cmp(&b.note.start));
        Ok(tune)
    }

    fn add_verse(
        &self,
        tune: &mut Tune,
        verse: &Verse,
        instruments: &Instruments,
    ) -> Result<(), NotationError> {
        let Section { chords, melody } = named(&self.sections, &verse.section)?;
        let passage = Passage {
            start: tune.length(),
            bar_length: tune.steps_a_bar,
            scale: self.scale,
            chords,
        };
        tune.chords.extend(chords);
        tune.melody.extend(passage.notes(Instrument::default(), melody)?);

        let part = |name: &str, text| -> Result<_, NotationError> {
            let joins = self.joins.get(name).copied().unwrap_or(0);
            let notes = passage.notes(*named(instruments, name)?, text)?;
            Ok(notes.into_iter().map(move |note| Layered { note, joins }))
        };
        if let Some(lead) = &verse.lead {
            tune.notes.extend(part(lead, melody)?);
        }
        for (name, text) in named(&self.backings, &verse.backing)? {
            tune.notes.extend(part(name, text)?);
        }
        if let Some(second) = &verse.second {
            for mut layered in part(second, melody)? {
                let Note { start, pitch, .. } = layered.note;
                layered.note.pitch = tune.chord_at(start).under(pitch);
                tune.notes.push(layered);
            }
        }
        Ok(())
    }
}

/// An echo that would clash with the next chord is left out.
fn add_echoes(tune: &mut Tune) {
    let echo = |&Layered { note, joins }: &Layered| {
        let start = (note.start + ECHO_STEPS) % tune.length();
        let length = note.length.min(LONGEST_ECHO_STEPS);
        let loudness = note.loudness * note.instrument.echo;
        (loudness > 0.0 && tune.chord_at(start).contains(note.pitch))
            .then_some(Layered { note: Note { start, length, loudness, ..note }, joins })
    };
    let echoes: Vec<_> = tune.notes.iter().filter_map(echo).collect();
    tune.notes.extend(echoes);
}
