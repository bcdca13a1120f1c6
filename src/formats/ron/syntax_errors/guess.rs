//! What a badly written value may have meant. The guess is only ever offered as advice.

use crate::formats::ron::fields::{COLUMNS, Field, Value};
use crate::formats::ron::tokens::token_from;
use crate::formats::spaces::is_blank;
use crate::formats::text::{quote, shortened};
use crate::level::Habit;
use crate::world::World;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
const OTHER_QUOTES: [char; 3] = ['"', '\'', '`'];

/// The most characters of the file's own text that advice repeats.
const ECHO_LENGTH: usize = 24;

/// So many characters are searched for the end of a value.
const MAX_VALUE_LENGTH: usize = 200;

/// The error message for the value of `field` that `rest` starts with.
pub fn value(field: Field, rest: &str) -> String {
    let written = written_value(rest);
    let bare = unquoted(written);
    let number = bare.trim_matches(|it: char| it.is_alphabetic() || " ()[]{}".contains(it));
    let whole = |most| number.parse().ok().filter(|&it: &u64| it <= most);
    let (expected, meant) = match field.value {
        Value::Text => ("text in straight double quotes".into(), Some(text(rest))),
        Value::Decimal => {
            let decimal = number.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
            ("a number".into(), decimal.map(|it| format!("{it:?}")))
        }
        Value::Whole(most) if number.len() > 9 => (format!("a whole number up to {most}"), None),
        Value::Whole(most) => ("a whole number".into(), whole(most).map(|it| it.to_string())),
        Value::Choice { counted, alone } => {
            let meant = match whole(COLUMNS) {
                Some(number) => Some(format!("{counted}({number})")),
                None => {
                    bare.trim_end_matches("()").eq_ignore_ascii_case(alone).then(|| alone.into())
                }
            };
            (format!("`{counted}(number)` or `{alone}`"), meant)
        }
        Value::Boolean => {
            let meant = match bare.to_lowercase().as_str() {
                "false" | "no" | "0" => Some("false".into()),
                "true" | "yes" | "1" => Some("true".into()),
                _ => None,
            };
            ("`true` or `false`".into(), meant)
        }
        Value::World => {
            let names = World::ALL.map(World::name).join("`, `");
            (format!("one of `{names}`"), World::named(bare).map(|world| world.name().into()))
        }
        Value::Rival => {
            let habits = Habit::ALL.map(|habit| format!("{habit:?}")).join("`, `");
            (format!("a start and one of the habits `{habits}`"), None)
        }
        Value::Eggs => ("`Rows` or `List`".into(), None),
    };
    let advice = field.advice(meant.as_deref().filter(|_| !bare.is_empty()));
    format!("found {}, expected {expected}: {advice}", found(written))
}

/// The value that `rest` starts with, in straight double quotes.
pub fn text(rest: &str) -> String {
    format!("\"{}\"", shortened(unquoted(written_value(rest)), ECHO_LENGTH))
}

/// Curly quotes are named, as many fonts draw them like straight ones.
pub fn found(written: &str) -> String {
    match written {
        "" => "no value".into(),
        _ if written.starts_with(CURLY_QUOTES) => "curly quotes".into(),
        _ => quote(written),
    }
}

/// `rest` up to the comma, bracket, comment or line end that seems to end its first value.
fn written_value(rest: &str) -> &str {
    let line = rest.lines().next().unwrap_or_default();
    let mut depth = 0;
    let ends = |&(at, next): &(usize, char)| {
        depth += i32::from(matches!(next, '(' | '[')) - i32::from(matches!(next, ')' | ']'));
        match next {
            ',' => {
                let word = token_from(line, at + 1).text;
                matches!(word, "" | ")" | "]") || Field::meant_by(word).is_some()
            }
            '/' => line[at + 1..].starts_with(['/', '*']),
            _ => depth < 0,
        }
    };
    let end =
        line.char_indices().take(MAX_VALUE_LENGTH).find(ends).map_or(line.len(), |(at, _)| at);
    line[..end].trim_matches(is_blank)
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(|it| CURLY_QUOTES.contains(&it) || OTHER_QUOTES.contains(&it))
}
