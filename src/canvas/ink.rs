//! The palette. Pixels hold inks, not colours, so high contrast is a change of table.

use std::array;

use serde::Deserialize;

use crate::assets::Asset;

/// `Egg` and `Basket` are reserved: inside a field nothing else is drawn with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ink {
    Black,
    Night,
    Deep,
    Slate,
    Steel,
    Fog,
    White,
    Pine,
    Leaf,
    Lime,
    Plum,
    Rust,
    Rose,
    Clay,
    Gold,
    Lilac,
    Ice,
    Navy,
    Cobalt,
    Sky,
    Haze,
    Frost,
    Fern,
    Grass,
    Teal,
    Mint,
    Violet,
    Wine,
    Berry,
    Red,
    Coral,
    Peach,
    Bark,
    Brick,
    Sand,
    Amber,
    Moss1,
    Moss2,
    Moss3,
    Moss4,
    Sloe1,
    Sloe2,
    Sloe3,
    Sloe4,
    Soil1,
    Soil2,
    Soil3,
    Soil4,
    Floe1,
    Floe2,
    Floe3,
    Floe4,
    Dusk,
    Egg,
    Basket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Normal,
    HighContrast,
}

struct Swatch {
    letter: char,
    ink: Ink,
    colours: [[u8; 3]; 2],
    shadow: Ink,
    dimmed: Ink,
}

static SWATCHES: Asset<Vec<Swatch>> = Asset::new(|files| files.parse("palette.txt", parse));

fn parse(text: &str) -> Result<Vec<Swatch>, String> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<Vec<_>> = lines.map(|line| line.split_whitespace().collect()).collect();
    let swatch = |row: &Vec<_>| {
        Swatch::parse(row, &rows).ok_or_else(|| format!("cannot read {:?}", row.join(" ")))
    };
    let swatches = rows.iter().map(swatch).collect::<Result<Vec<_>, _>>()?;
    let is_whole = swatches.iter().map(|swatch| swatch.ink as usize).eq(0..Ink::COUNT);
    if is_whole { Ok(swatches) } else { Err("expected every ink, in order".into()) }
}

impl Swatch {
    fn parse(row: &[&str], rows: &[Vec<&str>]) -> Option<Self> {
        let [letter, _, normal, contrast, shadow, dimmed] = row[..] else { return None };
        let ink = |letter| {
            let row = rows.iter().find(|row| row.first() == Some(&letter))?;
            ron::from_str(row.get(1)?).ok()
        };
        let colour = |hex| {
            let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
            Some([red, green, blue])
        };
        Some(Self {
            letter: letter.parse().ok()?,
            ink: ink(letter)?,
            colours: [colour(normal)?, colour(contrast)?],
            shadow: ink(shadow)?,
            dimmed: ink(dimmed)?,
        })
    }
}

impl Ink {
    pub(super) const COUNT: usize = Self::Basket as usize + 1;

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        SWATCHES.get().iter().find(|swatch| swatch.letter == letter).map(|swatch| swatch.ink)
    }
}

/// For each ink, another that takes its place.
#[derive(Clone, Copy)]
pub(super) struct Tint([Ink; Ink::COUNT]);

impl Tint {
    pub fn new(replacement: impl Fn(Ink) -> Ink) -> Self {
        let swatches = SWATCHES.get();
        Self(array::from_fn(|index| replacement(swatches[index].ink)))
    }

    /// One step darker.
    pub fn shadow() -> Self {
        let swatches = SWATCHES.get();
        Self(array::from_fn(|index| swatches[index].shadow))
    }

    /// Far darker, as behind a dialog.
    pub fn dim() -> Self {
        let swatches = SWATCHES.get();
        Self(array::from_fn(|index| swatches[index].dimmed))
    }

    pub fn of(&self, ink: Ink) -> Ink {
        self.0[ink as usize]
    }
}

impl Palette {
    /// Red, green and blue for each ink, indexed by `ink as usize`.
    pub fn colours(self) -> Vec<[u8; 3]> {
        SWATCHES.get().iter().map(|swatch| swatch.colours[self as usize]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eggs_and_basket_own_their_colours_in_both_palettes() {
        for colours in [Palette::Normal.colours(), Palette::HighContrast.colours()] {
            for (ink, colour) in [(Ink::Egg, [0xFF, 0xA3, 0x00]), (Ink::Basket, [0x29, 0xAD, 0xFF])]
            {
                assert_eq!(colours[ink as usize], colour);
                assert_eq!(colours.iter().filter(|&&other| other == colour).count(), 1);
            }
        }
    }
}
