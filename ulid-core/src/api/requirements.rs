//! What a method requires of an ID type. In a `const` block, each function stops the build for a type
//! that does not qualify.
//!
//! A trait bound cannot make these checks, because generic code calls the methods with only `T: TypedId`.

use crate::error::refuse_type;
use crate::spec::IdSpec;

/// Returns the spec of a type whose IDs this library may generate.
pub(super) const fn require_generator(spec: &IdSpec) -> &IdSpec {
    if spec.skips_generate {
        let reason = "has `skip(generate)`, so make its IDs in the type's own way";
        refuse_type(spec.name, reason);
    }
    spec
}

/// Returns the spec of a type whose IDs hold a time.
pub(super) const fn require_time(spec: &IdSpec) -> &IdSpec {
    if spec.is_random {
        let reason = "is `random`, so its IDs hold no time; keep the time in a column of its own";
        refuse_type(spec.name, reason);
    }
    spec
}
