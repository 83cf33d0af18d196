use chrono::{DateTime, Utc};
use typed_ulid::{TypedId, Ulid, assert_distinct_prefixes};

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde, sqlx, utoipa)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sqlx, utoipa)]
pub struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_item", serde, sqlx, utoipa)]
pub struct LineItemId(Ulid);

assert_distinct_prefixes!(CustomerId, OrderId, LineItemId);

pub fn created_at(id: impl TypedId) -> DateTime<Utc> {
    id.timestamp().into()
}
