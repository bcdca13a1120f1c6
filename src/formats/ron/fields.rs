//! The name, type and an example of each field, from which error messages are built.

#[derive(Clone, Copy)]
pub enum Value {
    Text,
    Decimal,
    Boolean,
    World,
    Rival,
    /// A whole number up to this.
    Whole(u64),
    /// A name with a whole number in brackets, or another name alone.
    Choice {
        counted: &'static str,
        alone: &'static str,
    },
    Eggs,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub value: Value,
    pub example: &'static str,
}

pub const COLUMNS: u64 = u32::MAX as u64;

pub const REQUIRED: [&str; 3] = ["version", "width", "eggs"];

pub const FIELDS: [Field; 14] = [
    Field::new("version", Value::Whole(u64::MAX), "1"),
    Field::new("name", Value::Text, "\"Rain\""),
    Field::new("author", Value::Text, "\"Ada\""),
    Field::new("advice", Value::Text, "\"Wait.\""),
    Field::new("puzzle", Value::Boolean, "true"),
    Field::new("world", Value::World, "Night"),
    Field::new("speed", Value::Decimal, "2.5"),
    Field::new("width", Value::Whole(COLUMNS), "8"),
    Field::new("basket", Value::Whole(COLUMNS), "2"),
    Field::new("start", Value::Choice { counted: "At", alone: "Free" }, "At(1)"),
    Field::new("sight", Value::Choice { counted: "Rows", alone: "Full" }, "Rows(3)"),
    Field::new("length", Value::Whole(u64::MAX), "20"),
    Field::new("rival", Value::Rival, "(habit: Chaser, start: 12)"),
    Field::new("eggs", Value::Eggs, "Rows([\"o.\", \".o\"])"),
];

impl Field {
    const fn new(name: &'static str, value: Value, example: &'static str) -> Self {
        Self { name, value, example }
    }

    /// The field that `word` stands for, even in quotes or capitals.
    pub fn meant_by(word: &str) -> Option<Self> {
        let name = word.trim_matches(|it: char| !it.is_alphanumeric());
        FIELDS.into_iter().find(|field| field.name.eq_ignore_ascii_case(name))
    }

    /// The field that `word` is one typo away from.
    pub fn spelt_like(word: &str) -> Option<Self> {
        let is_near = |name: &str| {
            name.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(name, &word.to_lowercase()) <= 1
        };
        FIELDS.into_iter().find(|field| is_near(field.name))
    }

    /// Advice to write this field with `value`, or else as in its example.
    pub fn advice(self, value: Option<&str>) -> String {
        match value {
            Some(value) => format!("write `{}: {value}`", self.name),
            None => format!("write it as in `{}: {}`", self.name, self.example),
        }
    }
}
