use typed_ulid::{TypedId, Ulid};

#[derive(Clone, Debug, TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

fn main() {}
