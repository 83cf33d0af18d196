//! Text to bits.

#[cfg(feature = "_command")]
pub(crate) mod any_type;
mod cause;
mod groups;
mod head;
mod id_enum;
mod lenient;
pub(crate) mod pasted;
mod stored;
mod strict;
mod suffix;
mod usual;

pub use id_enum::join;
pub(crate) use strict::decode;
pub use strict::parse_const;

use self::pasted::Pasted;
use crate::error::ParseError;
use crate::spec::{Store, TypeSpec};
use crate::value::RawId;

impl TypeSpec {
    /// Parses `input` as `FromStr` does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn parse(self, input: &str) -> Result<RawId, ParseError> {
        match self {
            Self::Id(spec) => strict::parse(spec, input).map(RawId::single),
            Self::Enum(spec) => id_enum::parse(spec, input),
        }
    }

    /// Parses `input` for an `As` whose form is `store`. An enum ignores `store` and reads its own text.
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

    /// Parses text that a person typed or pasted.
    pub fn parse_lenient(self, input: &str) -> Result<RawId, ParseError> {
        let pasted = cause::of_length(input).map_or_else(|| Pasted::clean(input), Err);
        let pasted = pasted.map_err(|cause| ParseError::new(self, cause))?;
        // The strict parser goes first, so that no lenient rule can give a valid text another meaning.
        self.parse(pasted.text()).or_else(|_| match self {
            Self::Id(spec) => lenient::parse(spec, &pasted).map(RawId::single),
            Self::Enum(spec) => id_enum::parse_lenient(spec, &pasted),
        })
    }
}
