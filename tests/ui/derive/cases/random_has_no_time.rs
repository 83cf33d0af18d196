use std::time::UNIX_EPOCH;

use typed_ulid::{TimedIds, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "inv", random)]
struct InviteId(Ulid);

fn main() {
    let _ = InviteId::generate_at(UNIX_EPOCH);
    let _ = InviteId::min_at(UNIX_EPOCH);
    let _ = InviteId::max_at(UNIX_EPOCH);
    let _ = InviteId::range(UNIX_EPOCH..UNIX_EPOCH);
    let _ = TimedIds::<InviteId>::new();
}
