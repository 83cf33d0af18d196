use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde(byte))]
struct OrderId(Ulid);

#[derive(IdEnum)]
#[typed_id(serde(bytes), also_reads(prefix = "any"))]
enum Subject {
    Order(OrderId),
}

#[derive(TypedId)]
#[typed_id(prefix = "ord", schemars09)]
struct OtherVersion(Ulid);

fn main() {}
