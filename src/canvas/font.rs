//! Proportional pixel fonts from `assets/fonts`. An accented letter is composed from its base
//! and its marks, so a few marks cover Latin and Cyrillic.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Point;
use crate::assets::Asset;

pub static TEXT: Asset<Font> = Asset::new(|files| files.parse("fonts/text.txt", Font::parse));
pub static DIGITS: Asset<Font> = Asset::new(|files| files.parse("fonts/digits.txt", Font::parse));

/// The first row below the letters.
const BASELINE: i32 = 7;
const SPACE_ADVANCE: i32 = 3;
/// Enough for Vietnamese; any more would climb into the line above.
const MOST_MARKS: usize = 2;

pub struct Font {
    glyphs: HashMap<char, Glyph>,
}

#[derive(Clone)]
struct Glyph {
    width: i32,
    dots: Vec<Point>,
}

impl Glyph {
    fn parse(rows: &[&str]) -> Self {
        let dots = (0..)
            .zip(rows)
            .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| Point::new(x as i32, y)));
        Self { width: rows[0].len() as i32, dots: dots.collect() }
    }

    fn top(&self) -> i32 {
        self.dots.first().map_or(0, |dot| dot.y)
    }

    fn bottom(&self) -> i32 {
        self.dots.last().map_or(0, |dot| dot.y)
    }

    fn hangs_below(&self) -> bool {
        self.top() >= BASELINE
    }
}

impl Font {
    fn parse(text: &str) -> Result<Self, String> {
        let mut glyphs = HashMap::new();
        let lines: Vec<Vec<_>> =
            text.lines().map(|line| line.split_whitespace().collect()).collect();
        // The first block is the file's own description.
        for block in lines.split(Vec::is_empty).skip(1).filter(|block| !block.is_empty()) {
            if block.len() < 2 || block.iter().any(|row| row.len() != block[0].len()) {
                return Err(format!("each row under {} needs every glyph", block[0].join(" ")));
            }
            for (index, names) in block[0].iter().enumerate() {
                let rows: Vec<_> = block[1..].iter().map(|row| row[index]).collect();
                let glyph = Glyph::parse(&rows);
                glyphs.extend(names.chars().filter(|&c| c != '◌').map(|c| (c, glyph.clone())));
            }
        }
        if !glyphs.contains_key(&char::REPLACEMENT_CHARACTER) {
            return Err("no glyph for U+FFFD".into());
        }
        Ok(Self { glyphs })
    }

    /// Calls `plot` for each dot of `text`, and returns its width.
    pub fn lay_out(&self, text: &str, mut plot: impl FnMut(Point)) -> i32 {
        let mut x = 0;
        let mut chars = text.nfd().peekable();
        while let Some(letter) = chars.next() {
            if letter.is_whitespace() {
                x += SPACE_ADVANCE;
                continue;
            }
            let marks = std::iter::from_fn(|| chars.next_if(|&c| is_combining_mark(c)));
            let mut marks: Vec<_> = marks.filter_map(|mark| self.glyphs.get(&mark)).collect();
            marks.truncate(MOST_MARKS);
            let loses_dot =
                matches!(letter, 'i' | 'і') && marks.iter().any(|mark| !mark.hangs_below());
            let base = self.glyph(if loses_dot { 'ı' } else { letter });

            let width = marks.iter().map(|mark| mark.width.min(3)).fold(base.width, i32::max);
            let mut stamp = |glyph: &Glyph, down: i32| {
                let left = x + (width - glyph.width + 1) / 2;
                for dot in &glyph.dots {
                    plot(dot.offset(left, down));
                }
            };
            stamp(base, 0);
            let mut top = base.top() - 1;
            for mark in marks {
                if mark.hangs_below() {
                    stamp(mark, 0);
                } else {
                    top -= mark.bottom() + 1;
                    stamp(mark, top);
                }
            }
            x += width + 1;
        }
        (x - 1).max(0)
    }

    fn glyph(&self, letter: char) -> &Glyph {
        self.glyphs.get(&letter).unwrap_or_else(|| &self.glyphs[&char::REPLACEMENT_CHARACTER])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn dots(text: &str) -> Vec<(i32, i32)> {
        let mut dots = Vec::new();
        TEXT.get().lay_out(text, |dot| dots.push((dot.x, dot.y)));
        dots
    }

    #[test]
    fn every_letter_of_each_alphabet_has_its_own_shape() {
        let latin: String = ('!'..='~')
            .chain("àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßąćčďđęěğıłńňőœřśşšșťůűźżžÁÅÇÉİŁÑÖØŘŠŽ".chars())
            .collect();
        let cyrillic: String = ('Ѐ'..='џ').chain(['Ґ', 'ґ']).collect();
        for alphabet in [latin, cyrillic] {
            let mut shapes = HashSet::from([dots("\u{FFFD}")]);
            for letter in alphabet.chars() {
                assert!(shapes.insert(dots(&letter.to_string())), "{letter}");
            }
        }
    }

    #[test]
    fn composed_and_decomposed_text_look_alike() {
        assert_eq!(dots("Neděle й"), dots("Nede\u{30C}le и\u{306}"));
    }
}
