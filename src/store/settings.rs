//! The player's preferences.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::saved::Storage;
use super::versioned::{Content, Obsolete};
use crate::input::Bindings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub speed: SpeedShare,
    #[serde(rename = "timing", with = "timing")]
    pub turn_by_turn: bool,
    pub music: Volume,
    pub effects: Volume,
    pub sound_delay: SoundDelay,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub scanlines: bool,
    /// Eggs step from row to row and do not glide.
    #[serde(rename = "classic")]
    pub stepping_eggs: bool,
    /// The panel shows the eggs lost and the medal within reach.
    #[serde(rename = "standing")]
    pub medal_bar: bool,
    /// Version 1 had a meter in place of the medal bar.
    #[serde(skip_serializing, rename = "meter")]
    _meter: Obsolete,
    pub ghost: bool,
    pub keys: Bindings,
}

impl Settings {
    /// The volumes of the music and of the effects, each from 0 to 1.
    pub fn volumes(&self) -> (f32, f32) {
        (self.music.share() as f32, self.effects.share() as f32)
    }
}

impl Content for Settings {
    const VERSION: u32 = 3;
}

impl Storage for Settings {
    type Subject = ();
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Dial(100),
            turn_by_turn: false,
            music: Dial(60),
            effects: Dial(80),
            sound_delay: SoundDelay::default(),
            full_screen: false,
            reduced_motion: false,
            high_contrast: false,
            scanlines: false,
            stepping_eggs: false,
            medal_bar: true,
            _meter: Obsolete,
            ghost: true,
            keys: Bindings::default(),
        }
    }
}

/// The file has a word for `turn_by_turn`, in place of true and false.
mod timing {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(PartialEq, Serialize, Deserialize)]
    enum Word {
        RealTime,
        TurnByTurn,
    }

    pub fn serialize<S: Serializer>(turn_by_turn: &bool, output: S) -> Result<S::Ok, S::Error> {
        let word = if *turn_by_turn { Word::TurnByTurn } else { Word::RealTime };
        word.serialize(output)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
        Ok(Word::deserialize(input)? == Word::TurnByTurn)
    }
}

/// How late the speaker plays, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SoundDelay(u16);

impl SoundDelay {
    const NOTCH: f64 = 10.0;
    const MOST: f64 = 500.0;

    pub fn nearest(seconds: f64) -> Self {
        let notches = (1000.0 * seconds / Self::NOTCH).round();
        Self((notches * Self::NOTCH).clamp(0.0, Self::MOST) as u16)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0).min(Self::MOST) / 1000.0
    }

    pub fn turned(self, notches: i32) -> Self {
        Self::nearest(self.seconds() + f64::from(notches) * Self::NOTCH / 1000.0)
    }
}

impl fmt::Display for SoundDelay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0} ms", 1000.0 * self.seconds())
    }
}

pub type Volume = Dial<0, 100>;

/// A share of each level's own speed.
pub type SpeedShare = Dial<30, 200>;

/// A percentage within limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Dial<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Dial<LEAST, MOST> {
    const NOTCH: i32 = 10;

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub fn turned(self, notches: i32) -> Self {
        Self((i32::from(self.0) + notches * Self::NOTCH).clamp(LEAST.into(), MOST.into()) as u8)
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<u8> for Dial<LEAST, MOST> {
    type Error = String;

    fn try_from(percent: u8) -> Result<Self, String> {
        let is_allowed = (LEAST..=MOST).contains(&percent);
        if is_allowed { Ok(Self(percent)) } else { Err(format!("expected {LEAST} to {MOST}")) }
    }
}

impl<const LEAST: u8, const MOST: u8> From<Dial<LEAST, MOST>> for u8 {
    fn from(dial: Dial<LEAST, MOST>) -> u8 {
        dial.0
    }
}
