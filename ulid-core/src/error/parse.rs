use core::fmt;

use super::Message;
use crate::spec::{IdSpec, TextSpec, TypeSpec};

/// Longer input is refused unread.
pub(crate) const MAX_INPUT_LEN: usize = 256;

/// An enum's list of prefixes is cut short once it passes this many bytes.
const PREFIX_LIST_LEN: usize = 48;

/// The longest wrong prefix that a message quotes. It is too short to hold a suffix, even in base62.
pub(crate) const QUOTE_LEN: usize = 21;

/// Text that is not an ID of the type that was asked for.
///
/// ```
/// use typed_ulid::Ulid;
///
/// let error = "01EWW6K6EXQDX5JV0E9CAHPXG!".parse::<Ulid>().unwrap_err();
/// assert_eq!(error.to_string(), "invalid Ulid: unexpected character `!` at byte 25");
/// ```
///
/// The message is one line that names the type and the cause, such as
/// ``invalid OrderId: expected prefix `ord_`, found `cus_` ``. It is safe to log or to return to
/// a client, even if the ID is a secret: of the input it quotes at most one escaped character, or a
/// wrong prefix that is too short to hold an ID. Its wording may change between releases, so match
/// on [`kind`](Self::kind) instead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ParseError {
    expected: TypeSpec,
    cause: Cause,
}

/// The class of a [`ParseError`].
///
/// The strict parser gives the first of these that applies:
///
/// 1. `Length`, for text that is empty or over 256 bytes.
/// 2. `Character`, for a prefix that starts with `_`, or has anything but ASCII letters, digits and `_`.
/// 3. `Prefix`.
/// 4. `Character`, then `Length`, then `Overflow`, for the suffix.
///
/// Where a type reads several texts, the error describes the one whose prefix the input has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text is empty or over 256 bytes, or its suffix has too few or too many characters.
    Length,
    /// A character cannot stand where it does. [`ParseError::position`] says where.
    Character,
    /// The prefix is missing, is another type's, or was given to a type that has none.
    Prefix,
    /// The suffix is a number that needs more than 128 bits.
    Overflow,
}

/// Why input was refused. Input has at most `MAX_INPUT_LEN` bytes, so a `u16` holds each offset and
/// length, which keeps the error small.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    Empty,
    TooLong,
    Character {
        found: char,
        at: u16,
        /// Why a character that looks harmless was refused, or nothing.
        hint: &'static str,
    },
    MissingPrefix {
        is_uuid: bool,
    },
    WrongPrefix {
        start: [u8; QUOTE_LEN],
        len: u8,
        separator: u8,
    },
    /// A wrong prefix that could hold an ID's digits.
    UnquotedPrefix,
    SuffixLength {
        expected: u16,
        found: u16,
        after_prefix: bool,
    },
    Overflow,
}

impl Cause {
    /// `found` has at most `QUOTE_LEN` ASCII letters, digits and `_`.
    pub(crate) const fn wrong_prefix(found: &[u8], separator: u8) -> Self {
        let mut start = [0; QUOTE_LEN];
        start.split_at_mut(found.len()).0.copy_from_slice(found);
        Self::WrongPrefix {
            start,
            len: found.len() as u8,
            separator,
        }
    }
}

impl ParseError {
    pub(crate) const fn new(expected: TypeSpec, cause: Cause) -> Self {
        Self { expected, cause }
    }

    /// The class of the error.
    ///
    /// ```
    /// # use typed_ulid::{ParseErrorKind, Ulid};
    /// assert_eq!(Ulid::parse("01EWW").unwrap_err().kind(), ParseErrorKind::Length);
    /// ```
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        match self.cause {
            Cause::Empty | Cause::TooLong | Cause::SuffixLength { .. } => ParseErrorKind::Length,
            Cause::Character { .. } => ParseErrorKind::Character,
            Cause::MissingPrefix { .. } | Cause::WrongPrefix { .. } | Cause::UnquotedPrefix => {
                ParseErrorKind::Prefix
            }
            Cause::Overflow => ParseErrorKind::Overflow,
        }
    }

    /// The byte offset in the input of the character that was refused, if one was.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::parse("01!").unwrap_err().position(), Some(2));
    /// ```
    #[must_use]
    pub const fn position(&self) -> Option<usize> {
        match self.cause {
            Cause::Character { at, .. } => Some(at as usize),
            _ => None,
        }
    }

    pub(crate) const fn message(&self) -> Message {
        let mut message = Message::new();
        let out = message
            .push("invalid ")
            .push(self.expected.name())
            .push(": ");
        match self.cause {
            Cause::Empty => out.push("the text is empty"),
            Cause::TooLong => out
                .push("the text is longer than ")
                .push_number(MAX_INPUT_LEN as u32, 10)
                .push(" bytes"),
            Cause::Character { found, at, hint } => out
                .push("unexpected character ")
                .push_quoted(found)
                .push(" at byte ")
                .push_number(at as u32, 10)
                .push(hint),
            Cause::MissingPrefix { is_uuid } => {
                let found = if is_uuid { "a UUID" } else { "none" };
                self.push_expected_prefix(out).push(", found ").push(found)
            }
            Cause::WrongPrefix {
                start,
                len,
                separator,
            } => {
                self.push_expected_prefix(out).push(", found `");
                let mut index = 0;
                while index < len as usize {
                    out.push_char(start[index] as char);
                    index += 1;
                }
                out.push_char(separator as char).push("`")
            }
            Cause::UnquotedPrefix => self
                .push_expected_prefix(out)
                .push(", found one that is not shown, since it could hold an ID"),
            Cause::SuffixLength {
                expected,
                found,
                after_prefix,
            } => out
                .push("expected ")
                .push_number(expected as u32, 10)
                .push(" characters")
                .push(if after_prefix {
                    " after the prefix"
                } else {
                    ""
                })
                .push(", found ")
                .push_number(found as u32, 10),
            Cause::Overflow => out.push("the value needs more than 128 bits"),
        };
        message
    }

    const fn push_expected_prefix<'a>(&self, out: &'a mut Message) -> &'a mut Message {
        let mut types: &[&IdSpec] = self.expected.variants();
        if !types[0].written().has_prefix() {
            let mut texts: &[TextSpec] = types[0].texts;
            while let [text, later @ ..] = texts {
                if text.has_prefix() {
                    return out
                        .push("expected a bare ID or prefix `")
                        .push(text.head)
                        .push("`");
                }
                texts = later;
            }
            return out.push("expected no prefix");
        }
        let list_start = out.push("expected prefix ").len();
        while let [spec, rest @ ..] = types {
            out.push("`").push(spec.written().head).push("`");
            match rest.len() {
                0 => {}
                1 => _ = out.push(" or "),
                more if out.len() - list_start > PREFIX_LIST_LEN => {
                    out.push(" or one of ")
                        .push_number(more as u32, 10)
                        .push(" more");
                    break;
                }
                _ => _ = out.push(", "),
            }
            types = rest;
        }
        out
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParseError")
            .field("kind", &self.kind())
            .field("message", &self.message().as_str())
            .finish()
    }
}

impl core::error::Error for ParseError {}
