use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", sqlx, schemars08)]
struct OrderId(Ulid);

fn main() {}
