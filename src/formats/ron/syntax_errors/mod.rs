//! Says what is wrong with a file that the parser has refused, and what to write instead.
//!
//! The parser speaks of Rust's types, and often stops lines after the typo. This walks the text
//! with the shape of a level in mind. It never decides what is accepted.

mod cursor;
mod guess;

use super::fields::{COLUMNS, FIELDS, Field, REQUIRED, Value};
use super::tokens::{Token, tokens};
use crate::formats::text::quote;
use crate::level::Habit;
use crate::world::World;
use cursor::Cursor;

pub struct SyntaxError {
    /// Where in the text it is.
    pub at: usize,
    pub cause: String,
}

type Step = Result<(), SyntaxError>;

pub fn first_syntax_error(text: &str) -> Option<SyntaxError> {
    Cursor::new(text).level().err()
}

impl Cursor<'_> {
    fn level(&mut self) -> Step {
        while self.take("#!") {
            while !self.take("]") {
                self.expect(self.next.text, "`]` to end the attribute")?;
            }
        }
        if self.text.starts_with("/*") && self.next.text.parse::<u32>().is_ok() {
            let cause = "found `/*` above a header, expected a comment with `#` or `//`".into();
            return Err(SyntaxError { at: 0, cause });
        }
        self.take("Level");
        self.expect("(", "a level in round brackets: begin with `Level(` and end with `)`")?;
        let mut seen = Vec::new();
        while !self.take(")") {
            let field = self.field_name()?;
            if seen.contains(&field.name) {
                let cause =
                    format!("found a second `{}`, expected one: remove the other", field.name);
                return Err(SyntaxError { at: self.last.at, cause });
            }
            seen.push(field.name);
            self.expect(":", format_args!("a colon: write `{}:`", field.name))?;
            self.value(field)?;
            self.comma_or(")", "`)` to end the level")?;
        }
        if !self.next.text.is_empty() {
            return Err(self.unexpected("nothing after the `)` that ends the level: remove it"));
        }
        for field in REQUIRED.into_iter().filter_map(Field::meant_by) {
            if !seen.contains(&field.name) {
                let name = field.name;
                let advice = field.advice(None);
                let cause =
                    format!("found the end of the level, expected the field `{name}`: {advice}");
                return Err(SyntaxError { at: self.last.at, cause });
            }
        }
        Ok(())
    }

    fn field_name(&mut self) -> Result<Field, SyntaxError> {
        let word = self.next.text;
        match Field::meant_by(word) {
            Some(field) if self.take(field.name) || self.take(&format!("r#{}", field.name)) => {
                Ok(field)
            }
            Some(field) => {
                Err(self.unexpected(format_args!("a plain name: write `{}`", field.name)))
            }
            None if word.starts_with(char::is_alphabetic) => {
                let expected = match Field::spelt_like(word) {
                    Some(field) => format!("a known one: write `{}`", field.name),
                    None => format!("one of `{}`", FIELDS.map(|field| field.name).join("`, `")),
                };
                let cause = format!("found the field {}, expected {expected}", quote(word));
                Err(SyntaxError { at: self.next.at, cause })
            }
            None if word == "," => Err(self.unexpected("the name of a field: remove this comma")),
            None => Err(self.unexpected("the name of a field, or `)` to end the level")),
        }
    }

    fn value(&mut self, field: Field) -> Step {
        let is_optional = !REQUIRED.contains(&field.name);
        if is_optional && self.take("None") {
            return Ok(());
        }
        let is_wrapped = is_optional && self.take("Some");
        if is_wrapped {
            self.expect("(", "`(` after `Some`")?;
        }
        let first = self.next;
        let is_valid = match field.value {
            Value::Eggs => return self.eggs(),
            Value::Text if first.is_quoted() => {
                self.quoted()?;
                true
            }
            Value::Text => false,
            Value::Boolean => (self.take("true") || self.take("false")) && self.ends_value(),
            Value::World => {
                World::ALL.iter().any(|world| self.take(world.name())) && self.ends_value()
            }
            Value::Rival => self.rival(),
            Value::Decimal => self.take_number(|_: f64| true) && self.ends_value(),
            Value::Whole(most) => self.take_whole(most) && self.ends_value(),
            Value::Choice { counted, alone } => {
                self.take(alone) && self.ends_value()
                    || self.take(counted)
                        && self.take("(")
                        && self.take_whole(COLUMNS)
                        && self.close()
            }
        };
        if !is_valid {
            return Err(SyntaxError {
                at: first.at,
                cause: guess::value(field, &self.text[first.at..]),
            });
        }
        if is_wrapped && !self.close() {
            return Err(self.unexpected("`)` to end `Some(`"));
        }
        Ok(())
    }

    /// Passes `(habit: Chaser, start: 12)`, with the two in either order.
    fn rival(&mut self) -> bool {
        self.take("Rival");
        let is_open = self.take("(");
        let mut has_habit = false;
        let mut has_start = false;
        for _ in 0..2 {
            if self.take("habit") && self.take(":") {
                has_habit = Habit::ALL.iter().any(|habit| self.take(&format!("{habit:?}")));
            } else if self.take("start") && self.take(":") {
                has_start = self.take_whole(COLUMNS);
            }
            self.take(",");
        }
        is_open && has_habit && has_start && self.take(")")
    }

    fn eggs(&mut self) -> Step {
        let form = self.next;
        let is_named = self.take("Rows") || self.take("List");
        let has_opening = is_named && self.take("(") && self.take("[");
        let are_pairs = form.text == "List";
        if !has_opening {
            let mut entries = tokens(&self.text[form.end()..]).take(5);
            let entry = entries.find(|it| !it.is_mark()).map_or("", |it| it.text);
            let is_list = form.text.eq_ignore_ascii_case("list") || entry.parse::<u64>().is_ok();
            let shape = if is_list { "List([(column, tick), ...])" } else { "Rows([\"o.\", ...])" };
            let start =
                Token { text: &self.text[form.at..self.last.end().max(form.end())], ..form };
            let expected = format!("`Rows([` or `List([`: write `eggs: {shape}`");
            return Err(self.unexpected_at(start, expected));
        }
        while !self.take("]") {
            match self.next.text {
                "" | ")" | "}" => return Err(self.unexpected("`])` to end the eggs")),
                "," => return Err(self.unexpected("an entry: remove this comma")),
                _ if are_pairs => self.pair()?,
                _ => self.row()?,
            }
            self.comma_or("]", "`])` to end the eggs")?;
        }
        let bracket = self.last;
        if self.close() {
            return Ok(());
        }
        Err(self.unexpected_at(bracket, "`])` to end the eggs"))
    }

    fn row(&mut self) -> Step {
        let first = self.next;
        if first.is_quoted() {
            return self.quoted();
        }
        Err(if first.text == "(" {
            self.unexpected(
                "a row in quotes: for pairs of numbers, write `List` in place of `Rows`",
            )
        } else if first.is_mark() {
            self.unexpected("a row in quotes, as in `\"o..2\"`")
        } else if Field::meant_by(first.text).is_some() {
            self.unexpected("`])` to end the eggs")
        } else {
            let row = guess::text(&self.text[first.at..]);
            self.unexpected(format_args!("a row in straight double quotes: write `{row}`"))
        })
    }

    fn pair(&mut self) -> Step {
        if self.next.is_quoted() {
            return Err(
                self.unexpected("a pair: for rows of text, write `Rows` in place of `List`")
            );
        }
        let is_valid = self.take("(")
            && self.take_whole(COLUMNS)
            && self.take(",")
            && self.take_whole(u64::MAX)
            && self.close();
        if is_valid {
            return Ok(());
        }
        Err(self
            .unexpected("a column and a tick, both whole numbers: write each egg as in `(3, 7)`"))
    }

    /// Skips a text that opens with a straight quote.
    fn quoted(&mut self) -> Step {
        let Token { at, text } = self.next;
        self.advance();
        // A text with no end runs on to the next quote, wherever that is.
        let is_cut_short = !self.next.is_mark() && self.next.at == self.last.end();
        let has_run_on =
            text.contains(['\n', '”']) && !self.next.is_mark() && !text.ends_with("”\"");
        let cause = if has_run_on || self.next.text.is_empty() && !text.ends_with('"') {
            "found a text with no end, expected a closing quote: end it with a straight `\"`"
        } else if is_cut_short && !self.next.text.is_empty() && !self.next.text.starts_with('#') {
            "found a quote inside a text, expected it marked: write `\\\"`"
        } else if text.contains('\\') && ron::from_str::<String>(text).is_err() {
            "found a lone backslash in a text, expected it doubled: write `\\\\`"
        } else {
            return Ok(());
        };
        Err(SyntaxError { at, cause: cause.into() })
    }

    /// Skips the comma after an item, or stops at the `closing` bracket, described as `ending`.
    fn comma_or(&mut self, closing: &str, ending: &str) -> Step {
        if self.take(",") || self.next.text == closing {
            return Ok(());
        }
        if matches!(self.next.text, "" | ")" | "]" | "}") || self.next.text.starts_with(['#', '/'])
        {
            return Err(self.unexpected(ending));
        }
        let error =
            self.unexpected(format_args!("a comma: write `,` after {}", quote(self.last.text)));
        Err(SyntaxError { at: self.last.end(), ..error })
    }
}
