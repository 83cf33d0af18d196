use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde, sqlx, utoipa)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sqlx, utoipa)]
pub struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_item", serde, sqlx, utoipa)]
pub struct LineItemId(Ulid);

/// Any of the three. The derive also stops the build if two of them share a prefix.
#[derive(IdEnum)]
#[typed_id(serde, utoipa)]
pub enum ObjectId {
    Customer(CustomerId),
    Order(OrderId),
    LineItem(LineItemId),
}
