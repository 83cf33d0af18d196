use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", crate = ids)]
struct OrderId(Ulid);

fn main() {}
