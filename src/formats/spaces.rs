//! The odd spaces that web pages and word processors put into a text.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    /// Seen as a gap, such as a no-break space or a page break.
    Wide,
    /// Not seen at all.
    ZeroWidth,
}

impl Space {
    pub fn of(character: char) -> Option<Self> {
        match character {
            '\u{b}' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' => Some(Self::Wide),
            '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(Self::Wide),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Some(Self::ZeroWidth),
            // The soft hyphen, and the marks of writing direction.
            '\u{ad}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Some(Self::ZeroWidth),
            _ => None,
        }
    }

    /// The space that `text` starts with, and its length.
    #[inline]
    pub fn starting(text: &[u8]) -> Option<(Self, usize)> {
        let length = match text.first()? {
            0xb | 0xc => 1,
            0xc2 => 2,
            0xe2 | 0xe3 | 0xef => 3,
            _ => return None,
        };
        let character = str::from_utf8(text.get(..length)?).ok()?.chars().next()?;
        Some((Self::of(character)?, length))
    }
}

/// Whether `character` is a space of any kind.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || Space::of(character).is_some()
}
