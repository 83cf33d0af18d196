use std::time::UNIX_EPOCH;

use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "link", skip(generate))]
struct LinkId(Ulid);

fn main() {
    assert!(LinkId::range(UNIX_EPOCH..UNIX_EPOCH).unwrap().is_empty());
}
