//! The limits on what a client sends. utoipa only prints a limit, so serde must enforce it.

use serde::{Deserialize, Deserializer, de};

/// Far above any valid request, so that an oversized field usually gets an error that names it.
pub const MAX_BODY_BYTES: usize = 4 << 20;

/// Counts characters and not bytes, as JSON Schema's `maxLength` does.
pub fn short_text<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    match text.chars().count() {
        ..=200 => Ok(text),
        _ => Err(de::Error::custom("must have at most 200 characters")),
    }
}

/// JSON Schema counts `2.0` as an integer, and serde does not.
pub fn quantity<'de, D: Deserializer<'de>>(input: D) -> Result<u16, D::Error> {
    match f64::deserialize(input)? {
        number @ 1.0..=1000.0 if number.fract() == 0.0 => Ok(number as u16),
        _ => Err(de::Error::custom("must be a whole number from 1 to 1000")),
    }
}
