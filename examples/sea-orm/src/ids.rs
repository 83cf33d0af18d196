use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "cus", sea_orm)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", sea_orm)]
pub struct OrderId(Ulid);
