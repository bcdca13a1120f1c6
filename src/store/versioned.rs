//! The text of a saved file: RON, under the version of its format.

use std::io::{self, Read};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};

use crate::host::{Host, Location};

pub trait Content: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Raised with each new field, so that older games leave the file alone.
    const VERSION: u32;

    /// Fills in what an earlier version did not write, where a default would be wrong.
    fn upgrade(&mut self) {}
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    content: T,
}

/// Reads only the version, which a newer file has whatever else it holds.
#[derive(Deserialize)]
pub struct VersionOnly {
    pub version: u32,
}

/// A field that an earlier version wrote, and that no longer means anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Obsolete;

impl<'de> Deserialize<'de> for Obsolete {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(input).map(|_| Self)
    }
}

pub enum Found<T> {
    Whole(T),
    Absent,
    Damaged(Vec<u8>),
    Newer,
}

pub fn read<T: Content>(host: &dyn Host, file: &Location) -> io::Result<Found<T>> {
    let mut bytes = Vec::new();
    match host.open(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Absent),
        opened => opened?.read_to_end(&mut bytes)?,
    };
    Ok(parse(bytes))
}

pub fn parse<T: Content>(bytes: Vec<u8>) -> Found<T> {
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    match (ron::from_str::<VersionOnly>(&text), ron::from_str::<Versioned<T>>(&text)) {
        (Ok(file), _) if file.version > T::VERSION => Found::Newer,
        (_, Ok(Versioned { version, mut content })) => {
            if version < T::VERSION {
                content.upgrade();
            }
            Found::Whole(content)
        }
        (_, Err(_)) => Found::Damaged(bytes),
    }
}

pub fn text_of<T: Content>(content: &T) -> io::Result<String> {
    let content = Versioned { version: T::VERSION, content };
    let text = ron::ser::to_string_pretty(&content, ron::ser::PrettyConfig::new());
    Ok(text.map_err(io::Error::other)? + "\n")
}
