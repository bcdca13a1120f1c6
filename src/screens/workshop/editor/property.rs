//! The parts of a level that are set and not drawn.

use std::num::NonZeroU32;

use super::sheet::{Refusal, level_of};
use crate::level::{Basket, Field, Level, Sight, Speed, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Width,
    Length,
    Basket,
    Start,
    Sight,
    Speed,
    Name,
    Author,
    Advice,
}

impl Property {
    pub const DIALS: [Self; 6] =
        [Self::Width, Self::Length, Self::Basket, Self::Start, Self::Sight, Self::Speed];

    pub fn label(self) -> &'static str {
        match self {
            Self::Width => "Width",
            Self::Length => "Length",
            Self::Basket => "Basket",
            Self::Start => "Start",
            Self::Sight => "Sight",
            Self::Speed => "Speed",
            Self::Name => "Name",
            Self::Author => "Author",
            Self::Advice => "Advice",
        }
    }

    /// The value, as `set` reads it.
    pub fn get(self, level: &Level) -> String {
        let field = level.field();
        let about = &level.about;
        match (self, field.start(), field.sight()) {
            (Self::Width, ..) => field.width().to_string(),
            (Self::Length, ..) => level.last_tick().to_string(),
            (Self::Basket, ..) => field.basket().pixels().to_string(),
            (Self::Start, Start::Free, _) => "free".into(),
            (Self::Start, Start::At(place), _) => (place + 1).to_string(),
            (Self::Sight, _, Sight::Full) => "full".into(),
            (Self::Sight, _, Sight::Rows(rows)) => rows.to_string(),
            (Self::Speed, ..) => about.speed.to_string(),
            (Self::Name, ..) => about.name.clone().unwrap_or_default(),
            (Self::Author, ..) => about.author.clone().unwrap_or_default(),
            (Self::Advice, ..) => about.advice.clone().unwrap_or_default(),
        }
    }

    /// The value one notch up or down. Below 1 lie a free start and full sight.
    pub fn nudged(self, level: &Level, direction: i32) -> String {
        let value: f64 = self.get(level).parse().unwrap_or(0.0);
        match self {
            Self::Basket => (3.0 - value).to_string(),
            Self::Speed => {
                ((2.0 * value).round() / 2.0 + f64::from(direction) / 2.0).max(0.5).to_string()
            }
            _ => (value + f64::from(direction)).max(0.0).to_string(),
        }
    }

    /// `level` with this property changed, and no eggs.
    pub fn set(self, level: &Level, text: &str) -> Result<Level, Refusal> {
        let field = level.field();
        let mut width = field.width();
        let mut basket = field.basket();
        let mut start = field.start();
        let mut sight = field.sight();
        let mut about = level.about.clone();
        let mut last_tick = level.last_tick();
        let words = Some(text.to_owned()).filter(|text| !text.is_empty());
        let number = |expected| text.parse::<u32>().map_err(|_| Refusal::Unreadable(expected));
        match (self, text.to_lowercase().as_str()) {
            (Self::Width, _) => width = number("a whole number of columns, up to 4294967295")?,
            (Self::Length, _) => {
                last_tick =
                    text.parse().map_err(|_| Refusal::Unreadable("a whole number of ticks"))?
            }
            (Self::Basket, "1") => basket = Basket::Single,
            (Self::Basket, "2") => basket = Basket::Double,
            (Self::Basket, _) => return Err(Refusal::Unreadable("1 or 2")),
            (Self::Start, "free") => start = Start::Free,
            (Self::Start, _) => {
                start = number("a column, or free")?.checked_sub(1).map_or(Start::Free, Start::At)
            }
            (Self::Sight, "full") => sight = Sight::Full,
            (Self::Sight, _) => {
                sight = NonZeroU32::new(number("full, or a whole number of rows up to 4294967295")?)
                    .map_or(Sight::Full, Sight::Rows)
            }
            (Self::Speed, _) => about.speed = text.parse::<Speed>()?,
            (Self::Name, _) => about.name = words,
            (Self::Author, _) => about.author = words,
            (Self::Advice, _) => about.advice = words,
        }
        // A wall that closes in pushes the basket along.
        if let (Start::At(place), Self::Width | Self::Basket) = (start, self) {
            start = Start::At(place.min(width.saturating_sub(basket.pixels())));
        }
        Ok(level_of(Field::new(width, basket, start, sight)?, Vec::new(), last_tick, about)?)
    }
}
