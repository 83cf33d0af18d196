//! The string schema of an ID, the same for every schema library.

#[cfg(feature = "schemars1")]
pub(crate) mod schemars;
#[cfg(feature = "utoipa6")]
pub(crate) mod utoipa;

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use ulid_core::__private::{Format, Spec};
use ulid_core::{Encoding, Ulid};

use crate::accepts::Accepts;

/// Fixed, so that a generated document is the same each time. It is a valid version 7 UUID too.
const EXAMPLE: Ulid = Ulid::from_u128(0x0177_3869_99dd_7b7a_996c_0e4b_151b_7605);

const UUID_PATTERN: &str =
    "[0-9A-Fa-f]{8}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{12}";

struct StringSchema {
    pattern: String,
    /// In some dialects `$` also matches before a final line break, which the length rules out.
    min_length: usize,
    max_length: usize,
    example: String,
}

impl StringSchema {
    fn new(spec: &Spec, accepts: Accepts) -> Self {
        let suffix_len = EXAMPLE.encode(spec.format.encoding()).len();
        let mut heads: Vec<String> = Vec::new();
        if !spec.prefix.is_empty() {
            heads.extend(spec.prefixes().map(|prefix| format!("{prefix}_")));
        }
        let is_bare_too = heads.is_empty() || accepts.bare;
        let head = match (&heads[..], is_bare_too) {
            ([], _) => String::new(),
            ([only], false) => only.clone(),
            (_, false) => format!("(?:{})", heads.join("|")),
            (_, true) => format!("(?:{})?", heads.join("|")),
        };
        let mut lengths: Vec<usize> = if is_bare_too {
            vec![suffix_len]
        } else {
            Vec::new()
        };
        lengths.extend(heads.iter().map(|head| head.len() + suffix_len));

        let mut body = head + suffix_pattern(spec.format);
        if accepts.uuid {
            body = format!("(?:{body}|{UUID_PATTERN})");
            lengths.push(EXAMPLE.encode(Encoding::Uuid).len());
        }
        lengths.sort_unstable();
        Self {
            pattern: format!("^{body}$"),
            min_length: lengths[0],
            max_length: lengths[lengths.len() - 1],
            example: spec.string(EXAMPLE),
        }
    }
}

fn suffix_pattern(format: Format) -> &'static str {
    match format {
        Format::Upper | Format::Lower => "[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}",
        Format::TypeId => "[0-7][0-9a-hjkmnp-tv-z]{25}",
        // The exact bound, 7n42DGM5Tflk9n8mt7Fhc7, would take a branch for each digit.
        Format::Base62 => "[0-7][0-9A-Za-z]{21}",
    }
}
