//! An ID's text on the stack.

use core::fmt::{self, Write};
use core::ops::Deref;

use crate::codec::{Buffer, base32};
use crate::prefix::{MAX_PREFIX_LEN, SEPARATOR};
use crate::{Encoding, Ulid};

const CAPACITY: usize = MAX_PREFIX_LEN + 1 + size_of::<Buffer>();

/// The text of an ID, held on the stack. It derefs to `str`.
///
/// It comes from [`TypedId::to_text`](crate::TypedId::to_text) and [`Ulid::encode`].
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct IdText {
    /// UTF-8 up to `len`.
    bytes: [u8; CAPACITY],
    len: u8,
}

/// `prefix`, `_` and the value, or the value alone if `prefix` is empty.
///
/// Panics if `prefix` is longer than `check_prefix` allows.
#[inline]
pub fn prefixed_text(prefix: &str, ulid: Ulid, encoding: Encoding) -> IdText {
    IdText::build(prefix, encoding, |out| encoding.write(ulid, out))
}

/// `Encoding::Base32` without vector code, so that tests and benchmarks can reach both.
#[inline]
pub fn encode_with_tables(ulid: Ulid) -> IdText {
    IdText::build("", Encoding::Base32, |out| {
        base32::encode(ulid.to_u128(), &base32::UPPER, out);
    })
}

impl IdText {
    /// `write_ascii` must write nothing but ASCII.
    #[inline]
    fn build(prefix: &str, encoding: Encoding, write_ascii: impl FnOnce(&mut Buffer)) -> Self {
        let start = if prefix.is_empty() {
            0
        } else {
            prefix.len() + 1
        };
        let mut text = Self {
            bytes: [0; CAPACITY],
            len: (start + encoding.len()) as u8,
        };
        let (head, tail) = text.bytes.split_at_mut(start);
        if let [name @ .., separator] = head {
            name.copy_from_slice(prefix.as_bytes());
            *separator = SEPARATOR;
        }
        write_ascii(tail.first_chunk_mut().expect("the prefix is too long"));
        text
    }

    /// The text as a `str`.
    #[inline]
    #[allow(unsafe_code)]
    pub fn as_str(&self) -> &str {
        let bytes: &[u8] = &self.bytes[..usize::from(self.len)];
        debug_assert!(str::from_utf8(bytes).is_ok());
        // SAFETY: `build` is the only writer, and it puts only ASCII after a whole `str`.
        unsafe { str::from_utf8_unchecked(bytes) }
    }

    /// `Formatter::pad` without its cut at the precision.
    #[cold]
    fn pad(&self, width: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let padding = width.saturating_sub(self.len());
        let before = match f.align() {
            None | Some(fmt::Alignment::Left) => 0,
            Some(fmt::Alignment::Center) => padding / 2,
            Some(fmt::Alignment::Right) => padding,
        };
        let fill = f.fill();
        (0..before).try_for_each(|_| f.write_char(fill))?;
        f.write_str(self)?;
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}

impl Deref for IdText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for IdText {
    #[inline]
    fn as_ref(&self) -> &str {
        self
    }
}

/// Honours width and alignment. Ignores precision, so an ID is never cut short.
impl fmt::Display for IdText {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.width() {
            None => f.write_str(self),
            Some(width) => self.pad(width, f),
        }
    }
}

impl fmt::Debug for IdText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl PartialEq for IdText {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for IdText {}

impl PartialEq<str> for IdText {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for IdText {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}
