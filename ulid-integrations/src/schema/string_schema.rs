//! The schema of an ID's text. It describes the texts that deserializing accepts.

use std::format;
use std::string::String;
use std::vec::Vec;

use ulid_core::__private::{Format, IdSpec, RawId, Store, TextSpec, TypeSpec, with_version};
use ulid_core::{Encoding, Ulid};

/// Fixed, so that a generated document is the same each time.
const EXAMPLE_BITS: u128 = 0x0177_3869_99dd_7b7a_996c_0e4b_151b_7605;

pub(super) struct StringSchema {
    pub(super) description: Option<&'static str>,
    /// If this is `None`, the schema has only `format: uuid`, as the schema of `uuid::Uuid` does.
    pub(super) pattern: Option<Pattern>,
}

pub(super) struct Pattern {
    pub(super) regex: String,
    /// The lengths back up the regex. In Python and Java, `$` also matches before a final line break, and no stricter
    /// anchor exists in every dialect. `max_length` rules out such a line break, though only after the longest text.
    pub(super) min_length: usize,
    pub(super) max_length: usize,
    pub(super) example: String,
}

/// One alternative of a pattern, with every length that it matches.
struct Branch {
    regex: String,
    lengths: Vec<usize>,
}

impl StringSchema {
    /// The schema of an ID type or an enum.
    pub(super) fn of_type(spec: TypeSpec) -> Self {
        let branches: Vec<Branch> = match spec {
            TypeSpec::Id(own) => branches(own, false),
            TypeSpec::Enum(_) => {
                let variants = spec.variants().iter();
                variants.flat_map(|own| branches(own, true)).collect()
            }
        };
        Self::any_of(spec, Store::Text, &branches)
    }

    /// The schema of an `As`.
    pub(super) fn of_form(spec: &'static IdSpec, store: Store) -> Self {
        let branches: Vec<Branch> = match store.encoding() {
            Some(_) if store.is_binary() => Vec::new(),
            Some(encoding) => [digits(encoding)].into(),
            None => branches(spec, false),
        };
        Self::any_of(TypeSpec::Id(spec), store, &branches)
    }

    fn any_of(spec: TypeSpec, store: Store, branches: &[Branch]) -> Self {
        let regexes: Vec<&str> = branches.iter().map(|branch| &*branch.regex).collect();
        let lengths = || {
            branches
                .iter()
                .flat_map(|branch| branch.lengths.iter().copied())
        };
        let bits: u128 = with_version(spec.variants()[0].uuid_version(), EXAMPLE_BITS);
        let example = spec.text_as(store, RawId::single(Ulid::from_u128(bits)));
        let pattern = |(min_length, max_length)| Pattern {
            regex: format!("^{}$", either(&regexes)),
            min_length,
            max_length,
            example: example.as_str().into(),
        };
        Self {
            description: spec.description(),
            pattern: lengths().min().zip(lengths().max()).map(pattern),
        }
    }
}

/// The alternatives of the pattern for a type's texts. An enum sets `needs_prefix`, which leaves out the bare ones.
/// A type that reads only plain UUIDs gets none, because its schema is `format: uuid` with no pattern.
fn branches(spec: &IdSpec, needs_prefix: bool) -> Vec<Branch> {
    if spec.is_plain_uuid() {
        return Vec::new();
    }
    let is_read = |text: &&TextSpec| text.has_prefix() || !needs_prefix;
    let texts: Vec<&TextSpec> = spec.texts.iter().filter(is_read).collect();
    let shares_suffix = |text: &&TextSpec, next: &&TextSpec| {
        text.format == next.format && !text.is_plain_uuid() && !next.is_plain_uuid()
    };
    texts.chunk_by(shares_suffix).map(branch).collect()
}

/// One alternative for texts that differ only in their heads, such as `(?:ord_|order_)` and then the digits.
fn branch(texts: &[&TextSpec]) -> Branch {
    let mut suffix: Branch = digits(texts[0].format.encoding());
    if texts[0].format == Format::TypeId {
        suffix.regex = "[0-7][0-9a-hjkmnp-tv-z]{25}".into();
    } else if texts[0].is_plain_uuid() {
        return any_uuid();
    }
    let heads: Vec<&str> = texts
        .iter()
        .map(|text| text.head)
        .filter(|head| !head.is_empty())
        .collect();
    let head: String = match heads.len() {
        0 => String::new(),
        count if count < texts.len() => format!("(?:{})?", heads.join("|")),
        _ => either(&heads),
    };
    Branch {
        regex: head + &suffix.regex,
        lengths: texts
            .iter()
            .map(|text| text.head.len() + suffix.lengths[0])
            .collect(),
    }
}

/// Every spelling that the uuid crate reads.
fn any_uuid() -> Branch {
    let (uuid, hex) = (digits(Encoding::Uuid), digits(Encoding::Hex));
    let lengths = [hex.lengths[0], "urn:uuid:".len() + uuid.lengths[0]].into();
    let (uuid, hex) = (uuid.regex, hex.regex);
    let regex = format!(r"(?:(?:[Uu][Rr][Nn]:[Uu][Uu][Ii][Dd]:)?{uuid}|\{{{uuid}\}}|{hex})");
    Branch { regex, lengths }
}

fn digits(encoding: Encoding) -> Branch {
    let regex: &str = match encoding {
        Encoding::Uuid => {
            "[0-9A-Fa-f]{8}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{4}-[0-9A-Fa-f]{12}"
        }
        Encoding::Hex => "[0-9A-Fa-f]{32}",
        // This also matches some values over 128 bits. To stop at the largest ID, 7n42DGM5Tflk9n8mt7Fhc7, the regex
        // would need a branch for each digit.
        Encoding::Base62 => "[0-7][0-9A-Za-z]{21}",
        _ => "[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}",
    };
    Branch {
        regex: regex.into(),
        lengths: [Ulid::NIL.encode(encoding).len()].into(),
    }
}

fn either(regexes: &[&str]) -> String {
    match regexes {
        [only] => (*only).into(),
        _ => format!("(?:{})", regexes.join("|")),
    }
}
