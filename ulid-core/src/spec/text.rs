use super::Format;

/// One text of an ID: what stands before the suffix, and the suffix's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct TextSpec {
    /// The prefix and its separator, such as `ord_`. It is empty with `no_prefix`.
    pub head: &'static str,
    pub format: Format,
}

impl TextSpec {
    pub(crate) const fn new(head: &'static str, format: Format) -> Self {
        Self { head, format }
    }

    pub const fn prefix(&self) -> &'static str {
        self.head.split_at(self.head.len().saturating_sub(1)).0
    }

    #[inline]
    pub const fn has_prefix(&self) -> bool {
        !self.head.is_empty()
    }

    /// Whether this is the text of `uuid::Uuid`, which is read in all of that crate's spellings.
    #[inline]
    pub const fn is_plain_uuid(&self) -> bool {
        !self.has_prefix() && matches!(self.format, Format::Uuid)
    }
}
