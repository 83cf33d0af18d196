//! An ID's text on the stack.

use core::fmt::{self, Write};
use core::mem::MaybeUninit;
use core::ops::Deref;

use crate::spec::MAX_PREFIX_LEN;

/// The length of the longest ID: the longest prefix, a separator and a UUID.
pub const MAX_TEXT_LEN: usize = MAX_PREFIX_LEN + 1 + 36;
const _: () = assert!(MAX_TEXT_LEN <= u8::MAX as usize);

/// A byte below 0x80. The codecs' tables hold these, so `IdText::join` needs no UTF-8 check at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ascii(u8);

impl Ascii {
    #[inline]
    pub(crate) const fn new(byte: u8) -> Self {
        Self(byte & 0x7F)
    }

    #[cfg(test)]
    pub(crate) const fn byte(self) -> u8 {
        self.0
    }
}

/// The text of an ID, held on the stack. It derefs to `str`.
///
/// It comes from [`TypedId::to_text`](crate::TypedId::to_text) and [`Ulid::encode`](crate::Ulid::encode).
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct IdText {
    /// The first `len` bytes are UTF-8. The rest may be uninitialized, because zeroing them would
    /// cost as much as encoding the ID.
    bytes: [MaybeUninit<u8>; MAX_TEXT_LEN],
    len: u8,
}

impl IdText {
    /// `head`, and then the first `len` bytes of `ascii`.
    #[inline(always)]
    pub(super) fn join(head: &str, ascii: &[Ascii], len: usize) -> Self {
        assert!(len <= ascii.len());
        let mut bytes = [MaybeUninit::uninit(); MAX_TEXT_LEN];
        fill(&mut bytes, head.as_bytes(), |byte| byte);
        fill(&mut bytes[head.len()..], ascii, |digit| digit.0);
        let len = (head.len() + len) as u8;
        Self { bytes, len }
    }

    /// The text as a `str`.
    ///
    /// ```
    /// # use typed_ulid::{Encoding, Ulid};
    /// assert_eq!(Ulid::NIL.encode(Encoding::Base62).as_str(), "0000000000000000000000");
    /// ```
    #[inline]
    #[allow(unsafe_code)]
    pub fn as_str(&self) -> &str {
        // SAFETY: `join` is the only writer. It fills `len` bytes, with a `str` and then ASCII.
        unsafe {
            let bytes: &[u8] =
                core::slice::from_raw_parts(self.bytes.as_ptr().cast(), self.len.into());
            debug_assert!(str::from_utf8(bytes).is_ok());
            str::from_utf8_unchecked(bytes)
        }
    }

    /// Pads as `Formatter::pad` does, but never cuts the text to the formatter's precision.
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

#[inline(always)]
fn fill<T: Copy>(slots: &mut [MaybeUninit<u8>], items: &[T], byte: impl Fn(T) -> u8) {
    for (slot, item) in slots[..items.len()].iter_mut().zip(items) {
        slot.write(byte(*item));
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
