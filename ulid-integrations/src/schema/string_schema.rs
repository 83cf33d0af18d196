//! The schema of an ID's text, which takes what deserializing takes.

use std::format;
use std::string::String;
use std::vec::Vec;

use ulid_core::__private::{Format, IdSpec, RawId, Store, TypeSpec};
use ulid_core::{Encoding, Ulid};

/// Fixed, so that a generated document is the same each time. It is a valid version 7 UUID too.
const EXAMPLE: RawId = RawId::single(Ulid::from_u128(0x0177_3869_99dd_7b7a_996c_0e4b_151b_7605));

pub(super) enum StringSchema {
    /// Only `format: uuid`, as for `uuid::Uuid`.
    Uuid,
    Pattern {
        pattern: String,
        /// In some dialects `$` also matches before a final line break, which the length rules out.
        min_length: usize,
        max_length: usize,
        example: String,
    },
}

/// One alternative of a pattern, with every length that it matches.
struct Branch {
    pattern: String,
    lengths: Vec<usize>,
}

impl StringSchema {
    /// The schema of an ID type or an enum.
    pub(super) fn of_type(spec: TypeSpec) -> Self {
        let branches: Vec<Branch> = match spec {
            _ if spec.is_plain_uuid() => return Self::Uuid,
            TypeSpec::Id(own) => {
                let uuid: Option<Branch> = own.accept_uuid.then(|| digits(Encoding::Uuid));
                [own_text(own, own.accept_bare)]
                    .into_iter()
                    .chain(uuid)
                    .collect()
            }
            TypeSpec::Enum(_) => spec
                .variants()
                .iter()
                .map(|own| own_text(own, false))
                .collect(),
        };
        Self::any_of(&branches, &spec.text(EXAMPLE))
    }

    /// The schema of an `As`.
    pub(super) fn of_form(spec: &'static IdSpec, store: Store) -> Self {
        let branch: Branch = match store.encoding() {
            Some(_) if store.is_binary() => return Self::Uuid,
            Some(encoding) => digits(encoding),
            None if spec.is_plain_uuid() => return Self::Uuid,
            None => own_text(spec, false),
        };
        Self::any_of(&[branch], &TypeSpec::Id(spec).text_as(store, EXAMPLE))
    }

    fn any_of(branches: &[Branch], example: &str) -> Self {
        let patterns: Vec<&str> = branches.iter().map(|branch| &*branch.pattern).collect();
        let lengths = || {
            branches
                .iter()
                .flat_map(|branch| branch.lengths.iter().copied())
        };
        Self::Pattern {
            pattern: match patterns[..] {
                [only] => format!("^{only}$"),
                _ => format!("^(?:{})$", patterns.join("|")),
            },
            min_length: lengths().min().unwrap_or_default(),
            max_length: lengths().max().unwrap_or_default(),
            example: example.into(),
        }
    }
}

fn own_text(spec: &IdSpec, is_bare_too: bool) -> Branch {
    let mut suffix: Branch = digits(spec.format.encoding());
    if spec.format == Format::TypeId {
        suffix.pattern = "[0-7][0-9a-hjkmnp-tv-z]{25}".into();
    }
    if spec.prefix.is_empty() {
        return suffix;
    }
    let heads: Vec<String> = spec.prefixes().map(|prefix| format!("{prefix}_")).collect();
    let head: String = match (&heads[..], is_bare_too) {
        ([only], false) => only.clone(),
        (_, false) => format!("(?:{})", heads.join("|")),
        (_, true) => format!("(?:{})?", heads.join("|")),
    };
    let head_lengths = heads
        .iter()
        .map(String::len)
        .chain(is_bare_too.then_some(0));
    Branch {
        pattern: head + &suffix.pattern,
        lengths: head_lengths
            .map(|length| length + suffix.lengths[0])
            .collect(),
    }
}

fn digits(encoding: Encoding) -> Branch {
    let pattern: &str = match encoding {
        Encoding::Uuid => {
            "[0-9A-Fa-f]{8}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{12}"
        }
        Encoding::Hex => "[0-9A-Fa-f]{32}",
        // The exact bound, 7n42DGM5Tflk9n8mt7Fhc7, would take a branch for each digit.
        Encoding::Base62 => "[0-7][0-9A-Za-z]{21}",
        _ => "[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}",
    };
    Branch {
        pattern: pattern.into(),
        lengths: [Ulid::NIL.encode(encoding).len()].into(),
    }
}
