//! What stays the same through a level, and so makes it one piece: its patterns, look and name.

use super::dice::Dice;
use super::patterns::{Kind, PATTERNS, Pattern};
use super::pictures::{PICTURES, Picture};
use crate::level::Basket;

/// From calm to fierce.
const MOODS: [[&str; 6]; 4] = [
    ["Gentle", "Sleepy", "Sunny", "Little", "Mellow", "Lazy"],
    ["Merry", "Breezy", "Golden", "Winding", "Dappled", "Autumn"],
    ["Sly", "Brisk", "Frosty", "Crooked", "Hasty", "Tangled"],
    ["Wild", "Stormy", "Dizzy", "Fierce", "Howling", "Wicked"],
];

/// A pattern, with the stride that it keeps whenever it comes back.
#[derive(Clone, Copy, Debug)]
pub struct Motif {
    pub pattern: &'static Pattern,
    pub stride: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Opens the level, comes back in each verse, and gives the name and the advice.
    pub lead: Motif,
    /// Take turns between the lead's entries.
    pub answers: [Motif; 3],
    pub picture: &'static Picture,
    /// Whether the picture is shown at all.
    pub illustrated: bool,
    /// Whether slopes are run with the key held, once the heat allows it.
    pub steep: bool,
    /// The columns from the end of one phrase to the start of the next.
    pub link: i32,
    mood: &'static str,
    noun: &'static str,
}

impl Theme {
    pub fn new(dice: &mut Dice, heat: i32, basket: Basket, illustrated: bool) -> Self {
        let mut patterns = PATTERNS.to_vec();
        patterns.retain(|it| it.heat <= heat && (basket == Basket::Double || !it.needs_two_pixels));
        patterns.retain(|it| illustrated || it.kind != Kind::Picture);
        // Neighbours differ in kind where they can: trails alone look like one long snake.
        let mut last_kind: Option<Kind> = None;
        let [lead, answers @ ..] = [(); 4].map(|()| {
            let mut fresh: Vec<_> = (0..patterns.len()).collect();
            if patterns.iter().any(|it| Some(it.kind) != last_kind) {
                fresh.retain(|&index| Some(patterns[index].kind) != last_kind);
            }
            let pattern = patterns.remove(dice.pick(&fresh));
            last_kind = Some(pattern.kind);
            Motif { pattern, stride: dice.roll(3..=4) }
        });
        let picture = dice.pick(&PICTURES);
        let noun = match lead.pattern.nouns {
            [] => picture.plural,
            nouns => dice.pick(nouns),
        };
        let mood = dice.pick(&MOODS[(heat as usize * 2 / 5).min(MOODS.len() - 1)]);
        Self {
            lead,
            answers,
            picture,
            illustrated,
            steep: dice.chance(60),
            link: dice.roll(2..=4),
            mood,
            noun,
        }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.mood, self.noun)
    }
}
