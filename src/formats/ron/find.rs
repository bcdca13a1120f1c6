//! Finds where a value stands in a RON file, by parsing up to it and stopping there.

use std::fmt;

use serde::Deserialize;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, IgnoredAny, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use super::document::Pair;
use super::value_error::Location;

/// Serde cannot stop early, so the search returns this error on reaching the value.
const ARRIVED: &str = "arrived";

/// `text` from the value at `location` on.
pub fn find(text: &str, location: Location) -> Option<&str> {
    let mut parser = ron::Deserializer::from_str_with_options(text, &super::options()).ok()?;
    let outcome = Inside::Level(location).deserialize(&mut parser);
    (outcome == Err(ron::Error::custom(ARRIVED))).then(|| parser.remainder())
}

/// How far the search has come.
#[derive(Clone, Copy)]
enum Inside {
    Level(Location),
    Eggs { index: usize },
    Entries { index: usize, are_pairs: bool },
    Goal,
}

/// RON gives the name of a field or a variant only to a type that asks for an identifier.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum Name {
    Any(String),
}

impl<'a> DeserializeSeed<'a> for Inside {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<(), D::Error> {
        match self {
            Self::Level(_) => parser.deserialize_struct("Level", &[], self),
            Self::Eggs { .. } => parser.deserialize_enum("Eggs", &[], self),
            Self::Entries { .. } => parser.deserialize_seq(self),
            Self::Goal => Err(D::Error::custom(ARRIVED)),
        }
    }
}

impl<'a> Visitor<'a> for Inside {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut fields: M) -> Result<(), M::Error> {
        let (wanted, next) = match self {
            Self::Level(Location::Field(name)) => (name, Self::Goal),
            Self::Level(Location::Entry(index)) => ("eggs", Self::Eggs { index }),
            _ => return Ok(()),
        };
        while let Some(Name::Any(name)) = fields.next_key()? {
            if name == wanted {
                return fields.next_value_seed(next);
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }

    fn visit_enum<E: EnumAccess<'a>>(self, eggs: E) -> Result<(), E::Error> {
        let Self::Eggs { index } = self else { return Ok(()) };
        let (Name::Any(form), entries) = eggs.variant()?;
        entries.newtype_variant_seed(Self::Entries { index, are_pairs: form == "List" })
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut entries: S) -> Result<(), S::Error> {
        let Self::Entries { index, are_pairs } = self else { return Ok(()) };
        // An entry of a known type is passed many times faster than one of any type.
        for _ in 0..index {
            if are_pairs {
                entries.next_element::<Pair>()?;
            } else {
                entries.next_element::<String>()?;
            }
        }
        entries.next_element_seed(Self::Goal).map(drop)
    }
}
