use typed_ulid::{TypedId, Ulid, id};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

fn main() {
    let _ = id!(OrderId, "cus_01EWW6K6EXQDX5JV0E9CAHPXG5");
    let _ = id!(Ulid, "O1EWW6K6EXQDX5JV0E9CAHPXG5");
}
