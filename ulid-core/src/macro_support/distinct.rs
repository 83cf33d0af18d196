//! The check behind `assert_distinct_prefixes!`, which an enum of IDs makes too.

use crate::error::Message;
use crate::spec::{IdSpec, PrefixIndex};

/// Stops the build if the type at `position` shares a prefix or an alias with an earlier one.
#[track_caller]
pub const fn refuse_shared_prefix(index: &PrefixIndex, position: usize) {
    let spec: &IdSpec = index.types[position];
    let (mut prefix, mut aliases) = (spec.prefix, spec.aliases);
    loop {
        if let Some(earlier) = index.find_before(prefix.as_bytes(), position) {
            panic!("{}", explain(spec, index.types[earlier], prefix).as_str());
        }
        let [alias, rest @ ..] = aliases else { return };
        (prefix, aliases) = (*alias, rest);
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
        out.push("`; give one of them another");
    }
    message
}
