//! Tunes and effects as they are written, and their arrangement into plain lists of notes.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::notation::{Chord, NotationError, Passage, Pitch};
use super::samples;
use super::voice::{Instrument, Note};

/// An echo follows its note by this many beats.
const ECHO_BEATS: f32 = 0.75;

pub type Instruments = BTreeMap<String, Instrument>;

/// What each instrument plays, by the instrument's name.
type Parts = BTreeMap<String, String>;

#[derive(Debug)]
pub struct Tune {
    /// In order of their start.
    pub notes: Vec<Note>,
    /// In samples.
    pub length: u32,
    /// The semitones by which effects, written in C major, move to suit this tune.
    pub key: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenTune {
    /// Beats a minute.
    tempo: f32,
    /// Beats a bar.
    beats: f32,
    /// The first note of the major scale that the tune keeps to, near middle C.
    scale: Pitch,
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
    /// With none, the melody rests.
    lead: Option<String>,
}

impl WrittenTune {
    pub fn arrange(&self, instruments: &Instruments) -> Result<Tune, NotationError> {
        let beat = 60.0 / self.tempo;
        let (mut notes, mut length) = (Vec::new(), 0);
        for verse in &self.form {
            let Section { chords, melody } = named(&self.sections, &verse.section)?;
            let passage = Passage { start: length, bar_length: samples(beat * self.beats), chords };
            let lead = verse.lead.iter().map(|lead| (lead, melody));
            for (name, text) in lead.chain(named(&self.backings, &verse.backing)?) {
                notes.extend(passage.notes(*named(instruments, name)?, text)?);
            }
            length = passage.end();
        }
        let echoes = notes.iter().filter(|note| note.instrument.echo > 0.0).map(|&note| Note {
            start: (note.start + samples(beat * ECHO_BEATS)) % length,
            length: note.length.min(samples(beat)),
            loudness: note.loudness * note.instrument.echo,
            ..note
        });
        notes.extend(echoes.collect::<Vec<_>>());
        notes.sort_by_key(|note| note.start);
        Ok(Tune { notes, length, key: self.scale.semitones_above(Pitch::MIDDLE_C) })
    }
}

/// One bar, in C major.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenEffect {
    seconds: f32,
    parts: Parts,
}

impl WrittenEffect {
    pub fn arrange(&self, instruments: &Instruments) -> Result<Vec<Note>, NotationError> {
        let bar_length = samples(self.seconds);
        let passage = Passage { start: 0, bar_length, chords: &[Chord::C_MAJOR] };
        let mut notes = Vec::new();
        for (name, text) in &self.parts {
            notes.extend(passage.notes(*named(instruments, name)?, text)?);
        }
        Ok(notes)
    }
}

fn named<'a, T>(things: &'a BTreeMap<String, T>, name: &str) -> Result<&'a T, NotationError> {
    things.get(name).ok_or_else(|| NotationError::new(name, "a name that is defined"))
}
