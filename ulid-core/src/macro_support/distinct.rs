//! The check that no two types share a prefix, for `assert_distinct_prefixes!` and for every enum of IDs.

use crate::error::Message;
use crate::spec::{Case, IdSpec, PrefixIndex, TextSpec};

/// Stops the build if the type at `position` reads a prefix that an earlier type reads too,
/// ignoring case and separator, or if both types have `no_prefix`.
#[track_caller]
pub const fn refuse_shared_prefix(index: &PrefixIndex, position: usize) {
    let spec: &IdSpec = index.types[position];
    let (mut texts, mut is_written): (&[TextSpec], bool) = (spec.texts, true);
    while let [text, later @ ..] = texts {
        if (is_written || text.has_prefix())
            && let Some((earlier, _)) = index.find(text.head.as_bytes(), Case::Any, position)
        {
            panic!(
                "{}",
                explain(spec, index.types[earlier], text.prefix()).as_str()
            );
        }
        (texts, is_written) = (later, false);
    }
}

const fn explain(spec: &IdSpec, earlier: &IdSpec, shared: &str) -> Message {
    let mut message = Message::new();
    let out = message
        .push("`")
        .push(spec.name)
        .push("` and `")
        .push(earlier.name);
    if shared.is_empty() {
        out.push("` both have `no_prefix`; give one of them a prefix");
    } else {
        out.push("` both accept the prefix `").push(shared);
        out.push("`, whatever its case or separator; give one of them another");
    }
    message
}
