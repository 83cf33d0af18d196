//! Undoes what chats, documents and quoting add to an ID.

use super::cause;
use crate::error::{Cause, MAX_INPUT_LEN};

const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('*', '*')];

/// What database consoles draw on both sides of a cell.
pub(super) const CELL_WALLS: [char; 3] = ['|', '│', '║'];

/// Punctuation that can follow an ID in a sentence. `…`, `-` and `_` are left out, because they can
/// show that the ID was cut short, and the last two are digits in base64url.
const CLOSING_MARKS: [char; 9] = ['.', ',', ';', ':', '!', '?', '。', '、', '，'];

/// A cleaned copy of an ID's text, on the stack. It records where each character stood in the
/// original input, so that an error can point there.
pub(super) struct Pasted<'a> {
    input: &'a str,
    bytes: [u8; MAX_INPUT_LEN],
    origins: [u16; MAX_INPUT_LEN],
    len: usize,
}

impl<'a> Pasted<'a> {
    /// The caller limits the length of `input`, so that a `u16` holds each position.
    pub(super) fn clean(input: &'a str) -> Result<Self, Cause> {
        let id = trim_pasted(input);
        cause::of_length(id).map_or(Ok(()), Err)?;
        let start = id.as_ptr().addr() - input.as_ptr().addr();
        let characters = id.char_indices().filter_map(|(at, character)| {
            let plain = match character {
                '\\' if id[at..].starts_with("\\_") => return None,
                '\u{2010}'..='\u{2013}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}' => '-',
                _ if is_invisible(character) => return None,
                _ => character,
            };
            Some(((start + at) as u16, plain))
        });
        Ok(Self::collect(input, characters))
    }

    /// Builds the text from characters and their positions in `input`. The buffer cannot overflow:
    /// `clean` checks the length, and no character is ever replaced by a longer one.
    fn collect(input: &'a str, characters: impl Iterator<Item = (u16, char)>) -> Self {
        let (mut bytes, mut origins, mut len) = ([0; MAX_INPUT_LEN], [0; MAX_INPUT_LEN], 0);
        for (origin, character) in characters {
            origins[len] = origin;
            len += character.encode_utf8(&mut bytes[len..]).len();
        }
        Self {
            input,
            bytes,
            origins,
            len,
        }
    }

    pub(super) fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).expect("only whole characters were written")
    }

    /// A copy with `change` applied to each character. `change` may keep a character, drop it, or
    /// replace it with an ASCII one, so the text never grows.
    pub(super) fn filter_map(&self, change: impl Fn(usize, char) -> Option<char>) -> Self {
        let characters = self.text().char_indices();
        let changed = characters.filter_map(|(at, old)| Some((self.origins[at], change(at, old)?)));
        Self::collect(self.input, changed)
    }

    /// Blames the character at byte `at` of the cleaned text. The cause gives the character and its
    /// position as they were in the original input.
    pub(super) fn blame(&self, at: usize, hint: &'static str) -> Cause {
        cause::of_character(self.input, self.origins[at].into(), hint)
    }

    /// Turns a cause that points into the cleaned text into one that points into the original input.
    pub(super) fn locate(&self, cause: Cause) -> Cause {
        match cause {
            Cause::Character { at, hint, .. } => self.blame(at.into(), hint),
            _ => cause,
        }
    }
}

/// Drops the white space, invisible characters, quotes, matching brackets and one closing mark
/// around `text`. Brackets or a mark with nothing else, such as `()` or `.`, are kept, so that the
/// input is not mistaken for a blank.
pub fn trim_pasted(mut text: &str) -> &str {
    let mut closing_marks: &[char] = &CLOSING_MARKS;
    loop {
        text = text.trim_matches(is_padding);
        let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
        let walls = CELL_WALLS.map(|wall| (wall, wall));
        let inner = BRACKETS.into_iter().chain(walls).find_map(inside);
        match inner.or_else(|| text.strip_suffix(core::mem::take(&mut closing_marks))) {
            Some(inner) if !inner.chars().all(is_padding) => text = inner,
            _ => return text,
        }
    }
}

fn is_padding(character: char) -> bool {
    let is_quote = matches!(
        character,
        '"' | '\'' | '`' | '«' | '»' | '‹' | '›' | '\u{2018}'..='\u{201F}'
    );
    is_quote || character.is_whitespace() || is_invisible(character)
}

/// The soft hyphen, and Unicode's marks for joining, direction, variation and byte order.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{180E}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
    )
}
