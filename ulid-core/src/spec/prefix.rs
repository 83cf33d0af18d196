//! The grammar of a prefix.

use core::fmt;

use super::Format;

pub(crate) const MAX_PREFIX_LEN: usize = 63;
pub(crate) const SEPARATOR: u8 = b'_';

/// The rule that a prefix breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum PrefixError {
    Empty,
    Character(char),
    Start,
    End,
    TooLong,
    DigitInTypeId,
}

/// Checks a prefix or an alias for a type written in `format`.
pub fn check_prefix(prefix: &str, format: Format) -> Result<(), PrefixError> {
    let is_foreign = |c: &char| !matches!(c, 'a'..='z' | '0'..='9' | '_');
    if prefix.is_empty() {
        Err(PrefixError::Empty)
    } else if let Some(found) = prefix.chars().find(is_foreign) {
        Err(PrefixError::Character(found))
    } else if !prefix.starts_with(|c: char| c.is_ascii_lowercase()) {
        Err(PrefixError::Start)
    } else if prefix.ends_with('_') {
        Err(PrefixError::End)
    } else if prefix.len() > MAX_PREFIX_LEN {
        Err(PrefixError::TooLong)
    } else if format == Format::TypeId && prefix.contains(|c: char| c.is_ascii_digit()) {
        Err(PrefixError::DigitInTypeId)
    } else {
        Ok(())
    }
}

impl fmt::Display for PrefixError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a prefix cannot be empty"),
            Self::Character(found) => {
                write!(f, "a prefix has only `a-z`, `0-9` and `_`, not {found:?}")
            }
            Self::Start => f.write_str("a prefix starts with a letter"),
            Self::End => f.write_str("a prefix does not end with `_`, which is added for you"),
            Self::TooLong => write!(f, "a prefix has at most {MAX_PREFIX_LEN} characters"),
            Self::DigitInTypeId => f.write_str("TypeID allows no digit in a prefix"),
        }
    }
}

impl core::error::Error for PrefixError {}

/// `==` on bytes, which `const` code cannot call.
#[inline]
pub(crate) const fn same_bytes(left: &[u8], right: &[u8]) -> bool {
    if left.len() != right.len() {
        return false;
    }
    let mut index = 0;
    while index < left.len() {
        if left[index] != right[index] {
            return false;
        }
        index += 1;
    }
    true
}
