//! A level's theme: the patterns, the picture and the name that it keeps from start to end.

use super::patterns::{Kind, PATTERNS, Pattern};
use super::pictures::{PICTURES, Picture};
use super::rng::SeededRng;
use crate::level::Basket;

/// The first word of a level's name, by intensity.
const ADJECTIVES: [[&str; 6]; 4] = [
    ["Gentle", "Sleepy", "Sunny", "Little", "Mellow", "Lazy"],
    ["Merry", "Breezy", "Golden", "Winding", "Dappled", "Autumn"],
    ["Sly", "Brisk", "Frosty", "Crooked", "Hasty", "Tangled"],
    ["Wild", "Stormy", "Dizzy", "Fierce", "Howling", "Wicked"],
];

/// A pattern, with the stride that it keeps whenever it comes back.
#[derive(Clone, Copy, Debug)]
pub struct ThemePattern {
    pub pattern: &'static Pattern,
    pub stride: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Opens the level, comes back most often, and gives the name and the advice.
    pub lead: ThemePattern,
    /// The patterns that take turns with the lead.
    pub others: [ThemePattern; 3],
    pub picture: &'static Picture,
    /// Whether the picture is shown at all.
    pub has_picture: bool,
    /// Whether slopes are run with the key held, once the intensity allows it.
    pub steep: bool,
    /// The columns from the end of one segment to the start of the next.
    pub link: i32,
    adjective: &'static str,
    noun: &'static str,
}

impl Theme {
    pub fn new(rng: &mut SeededRng, intensity: i32, basket: Basket, has_picture: bool) -> Self {
        let mut patterns = PATTERNS.to_vec();
        patterns.retain(|it| {
            it.intensity <= intensity && (basket == Basket::Double || !it.needs_two_pixels)
        });
        patterns.retain(|it| has_picture || it.kind != Kind::Picture);
        // Neighbours differ in kind where they can: trails alone look like one long snake.
        let mut last_kind: Option<Kind> = None;
        let [lead, others @ ..] = std::array::from_fn::<_, 4, _>(|_| {
            let mut fresh: Vec<_> = (0..patterns.len()).collect();
            if patterns.iter().any(|it| Some(it.kind) != last_kind) {
                fresh.retain(|&index| Some(patterns[index].kind) != last_kind);
            }
            let pattern = patterns.remove(rng.pick(&fresh));
            last_kind = Some(pattern.kind);
            ThemePattern { pattern, stride: rng.roll(3..=4) }
        });
        let picture = rng.pick(&PICTURES);
        let noun = match lead.pattern.nouns {
            [] => picture.plural,
            nouns => rng.pick(nouns),
        };
        let adjective =
            rng.pick(&ADJECTIVES[(intensity as usize * 2 / 5).min(ADJECTIVES.len() - 1)]);
        Self {
            lead,
            others,
            picture,
            has_picture,
            steep: rng.chance(60),
            link: rng.roll(2..=4),
            adjective,
            noun,
        }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.adjective, self.noun)
    }
}
