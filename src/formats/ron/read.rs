//! Parses RON, and finds the line of whatever is wrong with it.

use std::fmt;

use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::MAX_BYTES;
use super::document::{Document, Fault, Place, check_version};
use crate::formats::ReadError;
use crate::formats::source::Source;
use crate::formats::text::{quote, shortened};
use crate::level::Level;

/// A level nests four deep. A low limit keeps the refusal of deep nesting quick.
const MAX_DEPTH: usize = 16;

pub fn read(source: Source) -> Result<Level, ReadError> {
    let first_line = source.line();
    let bytes = source.into_rest(MAX_BYTES)?;
    let line_at = |at: usize| first_line + memchr::memchr_iter(b'\n', &bytes[..at]).count() as u64;
    if bytes.len() > MAX_BYTES {
        let limit = format!("the file is longer than the limit of {} MiB of RON", MAX_BYTES >> 20);
        return Err(ReadError::at(line_at(MAX_BYTES), limit));
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = line_at(error.valid_up_to());
        ReadError::unexpected(line, "text in another encoding", "UTF-8")
    })?;

    let locate = |Fault { place, cause }| {
        let value = find(text, place).unwrap_or(text);
        ReadError::at(line_at(value.as_ptr().addr() - text.as_ptr().addr()), cause)
    };
    match options().from_str::<Document>(text) {
        Ok(document) => document.into_level().map_err(locate),
        Err(error) => {
            // A newer version may have fields that this one does not know.
            let version = find(text, Place::Field("version")).and_then(|it| ron::from_str(it).ok());
            version.map_or(Ok(()), check_version).map_err(locate)?;
            let line = first_line + error.span.end.line as u64 - 1;
            Err(ReadError::at(line, describe(error, text)))
        }
    }
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_DEPTH)
}

/// The library's message, with the file's own text in it kept short.
fn describe(error: SpannedError, text: &str) -> String {
    let names = |names: &[&str]| format!("one of `{}`", names.join("`, `"));
    match error.code {
        Error::NoSuchStructField { expected, found, .. } => {
            format!("found the field {}, expected {}", quote(found), names(expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("found {}, expected {}", quote(found), names(expected))
        }
        Error::MissingStructField { field, .. } => {
            format!("found the end of the level, expected the field `{field}`")
        }
        code => {
            let line = text.lines().nth(error.span.end.line - 1).unwrap_or_default().trim();
            let found = if line.is_empty() { "the end of the file".into() } else { quote(line) };
            let mut message = shortened(&code.to_string(), 100);
            if let Some(initial) = message.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            format!("{message} at {found}")
        }
    }
}

/// The part of `text` that holds the value at `place`.
fn find(text: &str, place: Place) -> Option<&str> {
    #[derive(Deserialize)]
    enum Entries<'a> {
        #[serde(borrow, alias = "Rows")]
        List(Vec<&'a RawValue>),
    }

    match place {
        Place::Field(name) => {
            let mut finder = FieldFinder { name, value: None };
            // The finder stops as soon as it has the value, which the parser takes for an error.
            options().from_str_seed(text, &mut finder).ok();
            finder.value
        }
        Place::Entry(index) => {
            let eggs = find(text, Place::Field("eggs"))?;
            let Entries::List(entries) = options().from_str(eggs).ok()?;
            Some(entries.get(index)?.trim().get_ron())
        }
    }
}

struct FieldFinder<'a> {
    name: &'static str,
    value: Option<&'a str>,
}

impl<'a> de::DeserializeSeed<'a> for &mut FieldFinder<'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_struct("Level", &[], self)
    }
}

impl<'a> Visitor<'a> for &mut FieldFinder<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut fields: M) -> Result<(), M::Error> {
        /// RON gives a field's name only to a type that asks for an identifier.
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Key {
            Any(String),
        }

        while let Some(Key::Any(key)) = fields.next_key()? {
            if key == self.name {
                self.value = Some(fields.next_value::<&RawValue>()?.trim().get_ron());
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
