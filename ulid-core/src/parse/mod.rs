//! Text to bits.

mod cause;
mod head;
mod id_enum;
mod lenient;
mod stored;
mod strict;
mod suffix;

pub use head::{hyphen_or_colon_after_prefix, is_wrapped_uuid};
pub use id_enum::join;
pub use lenient::trim_pasted;
pub(crate) use strict::decode;
pub use strict::{decode_from, parse_const};

use crate::error::{MAX_INPUT_LEN, ParseError};
use crate::spec::{Reader, Store, TypeSpec};
use crate::value::RawId;

impl TypeSpec {
    /// What `FromStr` takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn parse(self, input: &str) -> Result<RawId, ParseError> {
        self.parse_for(Reader::Parse, input)
    }

    /// What serde and GraphQL take, which includes the texts of the `accept_*` options.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn parse_input(self, input: &str) -> Result<RawId, ParseError> {
        self.parse_for(Reader::Input, input)
    }

    /// What `As` takes for the form `store`. An enum has only its own text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn parse_as(self, store: Store, input: &str) -> Result<RawId, ParseError> {
        match (self, store.encoding()) {
            (Self::Id(spec), Some(_)) if store.is_binary() => {
                strict::parse_uuid(spec, input).map(RawId::single)
            }
            (Self::Id(spec), Some(encoding)) => decode(spec, input, encoding).map(RawId::single),
            _ => self.parse(input),
        }
    }

    /// What a person typed or pasted.
    pub fn parse_lenient(self, input: &str) -> Result<RawId, ParseError> {
        // First, so that nothing that is forgiven can give a valid text another meaning.
        if input.len() <= MAX_INPUT_LEN
            && let Ok(id) = self.parse(trim_pasted(input))
        {
            return Ok(id);
        }
        match self {
            Self::Id(spec) => lenient::parse(spec, input).map(RawId::single),
            Self::Enum(spec) => id_enum::parse_lenient(spec, input),
        }
    }

    #[inline(always)]
    fn parse_for(self, reader: Reader, input: &str) -> Result<RawId, ParseError> {
        match self {
            Self::Id(spec) => strict::parse(spec, reader, input).map(RawId::single),
            Self::Enum(spec) => id_enum::parse(spec, input),
        }
    }
}
