//! The palette. Pixels hold inks, not colours, so high contrast is a change of table.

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
    dimmed_letter: char,
}

static SWATCHES: Asset<Vec<Swatch>> = Asset::new(|files| files.parse("palette.txt", parse));

fn parse(text: &str) -> Result<Vec<Swatch>, String> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let swatch = |line| Swatch::parse(line).ok_or_else(|| format!("cannot read {line:?}"));
    let swatches = lines.map(swatch).collect::<Result<Vec<_>, _>>()?;
    let is_whole = swatches.iter().map(|swatch| swatch.ink as usize).eq(0..Ink::COUNT);
    is_whole.then_some(swatches).ok_or_else(|| "expected every ink, in order".into())
}

impl Swatch {
    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [letter, name, normal, contrast, dimmed] = fields[..] else { return None };
        let colour = |hex| {
            let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
            Some([red, green, blue])
        };
        Some(Self {
            letter: letter.parse().ok()?,
            ink: ron::from_str(name).ok()?,
            colours: [colour(normal)?, colour(contrast)?],
            dimmed_letter: dimmed.parse().ok()?,
        })
    }
}

impl Ink {
    pub(super) const COUNT: usize = Self::Basket as usize + 1;

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        SWATCHES.get().iter().find(|swatch| swatch.letter == letter).map(|swatch| swatch.ink)
    }

    /// For each ink, the one that stands for it behind a dialog.
    pub(super) fn dimmed() -> Vec<Self> {
        let dimmed =
            |swatch: &Swatch| Self::from_letter(swatch.dimmed_letter).unwrap_or(Self::Black);
        SWATCHES.get().iter().map(dimmed).collect()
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
