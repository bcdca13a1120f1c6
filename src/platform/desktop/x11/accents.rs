//! Joins a dead key's accent to the letter after it, which X11 leaves to each program.

use unicode_normalization::char::compose;
use xkeysym::Keysym;

#[derive(Clone, Copy, PartialEq)]
struct Accent {
    combining: char,
    alone: char,
}

impl Accent {
    fn of(symbol: Keysym) -> Option<Self> {
        let (combining, alone) = match symbol {
            Keysym::dead_grave => ('\u{300}', '`'),
            Keysym::dead_acute => ('\u{301}', '\''),
            Keysym::dead_circumflex => ('\u{302}', '^'),
            Keysym::dead_tilde => ('\u{303}', '~'),
            Keysym::dead_macron => ('\u{304}', '¯'),
            Keysym::dead_breve => ('\u{306}', '˘'),
            Keysym::dead_abovedot => ('\u{307}', '˙'),
            Keysym::dead_diaeresis => ('\u{308}', '"'),
            Keysym::dead_abovering => ('\u{30A}', '°'),
            Keysym::dead_doubleacute => ('\u{30B}', '˝'),
            Keysym::dead_caron => ('\u{30C}', 'ˇ'),
            Keysym::dead_cedilla => ('\u{327}', '¸'),
            Keysym::dead_ogonek => ('\u{328}', '˛'),
            _ => return None,
        };
        Some(Self { combining, alone })
    }
}

#[derive(Default)]
pub struct Accents {
    waiting: Option<Accent>,
}

impl Accents {
    /// What the key with this symbol types, after the keys before it.
    pub fn text(&mut self, symbol: Keysym) -> String {
        if symbol.is_modifier_key() {
            return String::new();
        }
        let earlier = self.waiting.take();
        if let Some(accent) = Accent::of(symbol) {
            // The same dead key twice types its accent once.
            if earlier != Some(accent) {
                self.waiting = Some(accent);
            }
            return earlier.map(|earlier| earlier.alone.to_string()).unwrap_or_default();
        }
        match (earlier, symbol.key_char().filter(|letter| !letter.is_control())) {
            (_, None) => String::new(),
            (None, Some(letter)) => letter.into(),
            (Some(accent), Some(' ')) => accent.alone.into(),
            (Some(accent), Some(letter)) => match compose(letter, accent.combining) {
                Some(joined) => joined.into(),
                None => format!("{}{letter}", accent.alone),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(symbols: &[Keysym]) -> String {
        let mut accents = Accents::default();
        symbols.iter().map(|&symbol| accents.text(symbol)).collect()
    }

    #[test]
    fn an_accent_joins_the_next_letter_only() {
        assert_eq!(typed(&[Keysym::dead_circumflex, Keysym::e, Keysym::e]), "êe");
        assert_eq!(typed(&[Keysym::dead_caron, Keysym::Shift_L, Keysym::R]), "Ř");
    }

    #[test]
    fn an_accent_that_joins_nothing_is_typed_alone() {
        assert_eq!(typed(&[Keysym::dead_tilde, Keysym::space]), "~");
        assert_eq!(typed(&[Keysym::dead_tilde, Keysym::slash]), "~/");
        assert_eq!(typed(&[Keysym::dead_grave, Keysym::dead_grave, Keysym::a]), "`a");
    }

    #[test]
    fn a_key_that_types_nothing_takes_the_accent_back() {
        assert_eq!(typed(&[Keysym::dead_acute, Keysym::BackSpace, Keysym::e]), "e");
    }
}
