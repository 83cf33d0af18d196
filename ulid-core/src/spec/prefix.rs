//! The grammar of a prefix and its separator.

use core::fmt;

use super::Format;

pub(crate) const MAX_PREFIX_LEN: usize = 63;

/// The default, `_`, is first. It is the only separator that can also stand inside a prefix, as in `line_item`.
pub const SEPARATORS: [&str; 3] = ["_", "-", ":"];

/// The rule that a prefix or a separator breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum PrefixError {
    Empty,
    Character(char),
    Start,
    End,
    TooLong,
    DigitInTypeId,
    CapitalInTypeId(char),
    SeparatorInTypeId,
}

/// Whether a prefix may hold this character.
pub(crate) const fn is_in_prefix(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Checks a prefix for a text in `format`.
pub fn check_prefix(prefix: &str, format: Format) -> Result<(), PrefixError> {
    if prefix.is_empty() {
        Err(PrefixError::Empty)
    } else if let Some(found) = prefix.chars().find(|&c| !is_in_prefix(c)) {
        Err(PrefixError::Character(found))
    } else if !prefix.starts_with(|c: char| c.is_ascii_alphabetic()) {
        Err(PrefixError::Start)
    } else if prefix.ends_with('_') {
        Err(PrefixError::End)
    } else if prefix.len() > MAX_PREFIX_LEN {
        Err(PrefixError::TooLong)
    } else if format != Format::TypeId {
        Ok(())
    } else if let Some(found) = prefix.chars().find(char::is_ascii_uppercase) {
        Err(PrefixError::CapitalInTypeId(found))
    } else if prefix.contains(|c: char| c.is_ascii_digit()) {
        Err(PrefixError::DigitInTypeId)
    } else {
        Ok(())
    }
}

/// Checks one of `SEPARATORS` for a text in `format`.
pub fn check_separator(separator: &str, format: Format) -> Result<(), PrefixError> {
    if format == Format::TypeId && separator != SEPARATORS[0] {
        return Err(PrefixError::SeparatorInTypeId);
    }
    Ok(())
}

impl fmt::Display for PrefixError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a prefix cannot be empty"),
            Self::Character(found) => {
                write!(
                    f,
                    "a prefix has only ASCII letters, digits and `_`, not {found:?}"
                )
            }
            Self::Start => f.write_str("a prefix starts with a letter"),
            Self::End => f.write_str("a prefix does not end with `_`, which is added for you"),
            Self::TooLong => write!(f, "a prefix has at most {MAX_PREFIX_LEN} characters"),
            Self::DigitInTypeId => f.write_str("TypeID allows no digit in a prefix"),
            Self::CapitalInTypeId(found) => {
                write!(f, "TypeID allows no capital in a prefix, such as {found:?}")
            }
            Self::SeparatorInTypeId => f.write_str("TypeID allows no separator but `_`"),
        }
    }
}

impl core::error::Error for PrefixError {}

/// How two prefixes are compared.
#[derive(Clone, Copy)]
pub(crate) enum Case {
    Exact,
    Any,
}

impl Case {
    /// Whether `text` begins with `start`. This is written out because `const` code cannot call the
    /// slice's `starts_with`.
    #[inline]
    pub(crate) const fn starts_with(self, text: &[u8], start: &[u8]) -> bool {
        if text.len() < start.len() {
            return false;
        }
        let mut at = 0;
        while at < start.len() {
            match self {
                Self::Exact if text[at] == start[at] => at += 1,
                Self::Any if text[at].eq_ignore_ascii_case(&start[at]) => at += 1,
                _ => return false,
            }
        }
        true
    }
}
