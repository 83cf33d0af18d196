use std::time::UNIX_EPOCH;

use typed_ulid::{TimedIds, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "link", skip(generate))]
struct LinkId(Ulid);

fn main() {
    let _ = LinkId::generate();
    let _ = LinkId::generate_many(1);
    let _ = LinkId::generate_at(UNIX_EPOCH);
    let _ = TimedIds::<LinkId>::new().generate_from(UNIX_EPOCH, [0; 10]);
}
