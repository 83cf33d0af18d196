use super::Format;

/// One text of an ID: what stands before the suffix, and the suffix's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct TextSpec {
    /// The prefix and its separator, such as `ord_`. It is empty with `no_prefix`.
    pub head: &'static str,
    pub format: Format,
    /// The `accept_*` option that added this text, if one did. Only serde and GraphQL read such a text.
    pub accept: Option<Accept>,
}

/// The options `serde(accept_bare)` and `serde(accept_uuid)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Accept {
    Bare,
    Uuid,
}

/// What is reading an ID, which decides the texts that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Reader {
    /// `parse` and its relatives.
    Parse,
    /// serde and GraphQL.
    Input,
    /// An enum, which needs a prefix to choose the variant.
    Enum,
}

impl TextSpec {
    pub(crate) const fn new(head: &'static str, format: Format) -> Self {
        Self {
            head,
            format,
            accept: None,
        }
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
        !self.has_prefix() && matches!((self.format, self.accept), (Format::Uuid, None))
    }

    #[inline]
    pub const fn is_read_by(&self, reader: Reader) -> bool {
        match reader {
            Reader::Parse => self.accept.is_none(),
            Reader::Input => true,
            Reader::Enum => self.has_prefix(),
        }
    }
}
