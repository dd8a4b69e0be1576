//! The characters and words that stand for cells.

use std::borrow::Cow;

use crate::geometry::Mark;

/// Undoes what web pages, word processors and East Asian keyboards do to plain characters, and ends
/// every line with `\n`.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let plain = |next: char| match next {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{FE0E}' | '\u{FE0F}' | '\u{AD}' | '\u{1A}' => {
            None
        }
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(next as u32 - 0xFEE0),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '■' | '█' | '⬛' | '◼' | '◾' | '▪' | '●' => Some('#'),
        '□' | '⬜' | '◻' | '◽' | '▫' | '○' | '░' | '·' => Some('.'),
        // Coloured squares stand for lettered pieces.
        '🟥'..='🟫' => "RBOYGPN".chars().nth(next as usize - '🟥' as usize),
        _ if !next.is_ascii() && next.is_whitespace() => Some(' '),
        _ => Some(next),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect::<String>().into()
}

/// A word that is one cell: a mark, a truth value, or 0 or 1 as a decimal.
pub(super) fn word_mark(word: &str) -> Option<Mark> {
    match word.as_bytes() {
        [only] => Mark::from_char(char::from(*only)),
        [digit @ (b'0' | b'1'), b'.' | b'e' | b'E', ..] if word.parse() == Ok(f64::from(digit - b'0')) => {
            Mark::from_char(char::from(*digit))
        }
        _ if word.eq_ignore_ascii_case("true") => Some(Mark::Filled),
        _ if word.eq_ignore_ascii_case("false") => Some(Mark::Empty),
        _ => None,
    }
}

pub(super) fn is_mark(character: char) -> bool {
    Mark::from_char(character).is_some()
}
