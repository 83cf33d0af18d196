//! What a program may send. serde and GraphQL both read through here.

use super::uuid;
use crate::error::{MAX_INPUT_LEN, ParseError};
use crate::spec::{IdSpec, Store, TypeSpec};
use crate::text::Encoding;
use crate::value::{RawId, Ulid};

impl TypeSpec {
    /// Reads the type's own text, or a form that an `accept_*` option allows.
    #[inline(always)]
    pub fn parse_input(self, text: &str) -> Result<RawId, ParseError> {
        match self {
            Self::Id(spec) => spec
                .parse_fast(text)
                .or_else(|error| spec.parse_unprefixed(text, error))
                .map(RawId::single),
            Self::Enum(spec) => spec.parse(text),
        }
    }

    /// Reads the text of the form `store` in any spelling. An enum has only its own text.
    #[inline(always)]
    pub fn parse_as(self, store: Store, text: &str) -> Result<RawId, ParseError> {
        let spec: &IdSpec = match self {
            Self::Id(spec) => spec,
            Self::Enum(spec) => return spec.parse(text),
        };
        let ulid = match store.encoding() {
            None => spec.parse_fast(text),
            Some(_) if store.is_binary() && spec.is_plain_uuid() => spec.parse_fast(text),
            Some(encoding) if store.is_binary() => match encoding.read_fast(text.as_bytes()) {
                Some(ulid) => Ok(ulid),
                None => spec.named_in_error(uuid::read_any_spelling(text)),
            },
            Some(encoding) => spec.decode(text, encoding),
        };
        ulid.map(RawId::single)
    }
}

impl IdSpec {
    /// Tries the `accept_*` forms. The error is that of the form which the text is nearest to.
    #[cold]
    fn parse_unprefixed(&'static self, text: &str, error: ParseError) -> Result<Ulid, ParseError> {
        if self.is_plain_uuid() || text.len() > MAX_INPUT_LEN || text.contains('_') {
            Err(error)
        } else if self.accept_uuid
            && (text.contains('-') || Encoding::Hex.read(text.as_bytes()).is_some())
        {
            self.decode(text, Encoding::Uuid)
        } else if self.accept_bare {
            self.named_in_error(self.read_suffix(text, 0))
        } else {
            Err(error)
        }
    }
}
