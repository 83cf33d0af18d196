//! The check behind `assert_distinct_prefixes!`.

use crate::message::Message;
use crate::spec::Spec;

/// Says so if `specs[index]` shares a prefix or an alias with an earlier type.
pub const fn find_shared_prefix(specs: &[&Spec], index: usize) -> Option<Message> {
    let spec = specs[index];
    let mut earlier = specs.split_at(index).0;
    while let [other, rest @ ..] = earlier {
        if let Some(shared) = shared_prefix(spec, other) {
            let mut message = Message::new();
            let out = message
                .push("`")
                .push(spec.name)
                .push("` and `")
                .push(other.name);
            if shared.is_empty() {
                out.push("` both have `no_prefix`; give one of them a prefix");
            } else {
                out.push("` both accept the prefix `").push(shared);
                out.push("`; give one of them another");
            }
            return Some(message);
        }
        earlier = rest;
    }
    None
}

const fn shared_prefix(spec: &Spec, other: &Spec) -> Option<&'static str> {
    let (mut candidate, mut aliases) = (spec.prefix, spec.aliases);
    while !other.answers_to(candidate.as_bytes()) {
        let [alias, rest @ ..] = aliases else {
            return None;
        };
        (candidate, aliases) = (*alias, rest);
    }
    Some(candidate)
}
