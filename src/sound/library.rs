//! The built-in tunes and effects, read once.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::tune::{Instruments, Tune, WrittenEffect, WrittenTune};
use super::voice::Note;
use super::{Cue, Track};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sound");

#[derive(Debug)]
pub struct Library {
    /// In the order of `Track::ALL`.
    tunes: Vec<Tune>,
    effects: BTreeMap<String, Vec<Note>>,
}

pub fn get() -> &'static Library {
    static LIBRARY: LazyLock<Library> =
        LazyLock::new(|| Library::load().expect("the built-in sounds are valid"));
    &LIBRARY
}

impl Library {
    fn load() -> Result<Self, Box<dyn Error>> {
        let instruments: Instruments = read("instruments.ron")?;
        let mut library = Self { tunes: Vec::new(), effects: BTreeMap::new() };
        for track in Track::ALL {
            let tune: WrittenTune = read(&format!("music/{track:?}.ron").to_lowercase())?;
            library.tunes.push(tune.arrange(&instruments)?);
        }
        for (name, effect) in read::<BTreeMap<String, WrittenEffect>>("effects.ron")? {
            library.effects.insert(name, effect.arrange(&instruments)?);
        }
        Ok(library)
    }

    pub fn tune(&self, track: Track) -> &Tune {
        &self.tunes[track as usize]
    }

    pub fn effect(&self, cue: Cue) -> &[Note] {
        &self.effects[effect_name(cue)]
    }
}

fn read<T: DeserializeOwned>(path: &str) -> Result<T, String> {
    let file = FILES.get_file(path).ok_or_else(|| format!("{path} is missing"))?;
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_bytes(file.contents()).map_err(|error| format!("{path}:{error}"))
}

fn effect_name(cue: Cue) -> &'static str {
    match cue {
        Cue::Catch { .. } => "catch",
        Cue::Lost => "lost",
        Cue::BadLuck => "bad luck",
        Cue::Move => "move",
        Cue::Streak => "streak",
        Cue::Count => "count",
        Cue::Go => "go",
        Cue::Hint => "hint",
        Cue::Undo => "undo",
        Cue::Select => "select",
        Cue::Confirm => "confirm",
        Cue::Back => "back",
        Cue::Denied => "denied",
        Cue::Finish => "finish",
        Cue::Bronze => "bronze",
        Cue::Silver => "silver",
        Cue::Gold => "gold",
        Cue::Draw => "draw",
        Cue::Erase => "erase",
        Cue::Saved => "saved",
    }
}
