//! The tunes and effects under `assets/sound`.

use std::collections::BTreeMap;

use super::arrange::WrittenTune;
use super::cue::Cue;
use super::effect::{Effect, WrittenEffect};
use super::harmony::NotationError;
use super::instrument::Instruments;
use super::music::Track;
use super::tune::Tune;
use crate::assets::{Asset, Files};

const INSTRUMENTS: &str = "sound/instruments.ron";
const EFFECTS: &str = "sound/effects.ron";

/// Ask anew for each use, since a debug build replaces it as its files change.
pub static LIBRARY: Asset<Library> = Asset::new(Library::read);

#[derive(Debug)]
pub struct Library {
    /// In the order of `Track::ALL`.
    tunes: Vec<Tune>,
    effects: BTreeMap<Cue, Effect>,
}

impl Library {
    fn read(files: &Files) -> Result<Self, String> {
        let instruments: Instruments = files.ron(INSTRUMENTS)?;
        for (name, instrument) in &instruments {
            instrument.check().map_err(error_in(&format!("{INSTRUMENTS}: {name}")))?;
        }
        let mut library = Self { tunes: Vec::new(), effects: BTreeMap::new() };
        for track in Track::ALL {
            let path = format!("sound/music/{track:?}.ron").to_lowercase();
            let tune: WrittenTune = files.ron(&path)?;
            library.tunes.push(tune.arrange(&instruments).map_err(error_in(&path))?);
        }
        for (cue, effect) in files.ron::<BTreeMap<Cue, WrittenEffect>>(EFFECTS)? {
            let effect = effect.arrange(&instruments);
            library.effects.insert(cue, effect.map_err(error_in(&format!("{EFFECTS}: {cue:?}")))?);
        }
        Ok(library)
    }

    pub fn tune(&self, track: Track) -> &Tune {
        &self.tunes[track as usize]
    }

    pub fn effect(&self, cue: Cue) -> Option<&Effect> {
        self.effects.get(&cue)
    }
}

fn error_in(place: &str) -> impl Fn(NotationError) -> String {
    move |error| format!("assets/{place}: {error}")
}
