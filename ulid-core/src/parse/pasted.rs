//! Undoes what chats, documents and quoting add to an ID.

use super::cause;
use crate::error::{Cause, MAX_INPUT_LEN};

const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('*', '*')];

/// What database consoles draw on both sides of a cell.
pub(super) const CELL_WALLS: [char; 3] = ['|', '│', '║'];

/// Not `…`, `-` or `_`, which can show a cut or be a digit.
const CLOSING_MARKS: [char; 9] = ['.', ',', ';', ':', '!', '?', '。', '、', '，'];

/// An ID's text, cleaned on the stack. It knows where each character stood, for errors to point at.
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

    /// `characters` take no more bytes than those that they came from, so they fit.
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

    /// A copy in which `change` drops characters or gives ASCII ones in their place.
    pub(super) fn filter_map(&self, change: impl Fn(usize, char) -> Option<char>) -> Self {
        let characters = self.text().char_indices();
        let changed = characters.filter_map(|(at, old)| Some((self.origins[at], change(at, old)?)));
        Self::collect(self.input, changed)
    }

    /// Blames the character of the input that stands at byte `at` of the text.
    pub(super) fn blame(&self, at: usize, hint: &'static str) -> Cause {
        cause::of_character(self.input, self.origins[at].into(), hint)
    }

    /// Turns a cause that was found in the text into one that points at the input.
    pub(super) fn locate(&self, cause: Cause) -> Cause {
        match cause {
            Cause::Character { at, hint, .. } => self.blame(at.into(), hint),
            _ => cause,
        }
    }
}

/// Drops the white space, invisible characters, quotes, matching brackets and one closing mark
/// around `text`. Brackets and marks with nothing else stay, so that they do not pass for a blank.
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
