use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "cus", diesel)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", diesel)]
pub struct OrderId(Ulid);

diesel::table! {
    use diesel::sql_types::*;
    use typed_ulid::diesel::IdOf;
    use super::CustomerId;

    customers (id) {
        id -> IdOf<CustomerId, Uuid>,
    }
}

diesel::table! {
    use diesel::sql_types::*;
    use typed_ulid::diesel::IdOf;
    use super::{CustomerId, OrderId};

    orders (id) {
        id -> IdOf<OrderId, Uuid>,
        customer_id -> IdOf<CustomerId, Uuid>,
        replaces -> Nullable<IdOf<OrderId, Uuid>>,
        reference -> Text,
        raw -> Binary,
        total -> Integer,
    }
}

diesel::allow_tables_to_appear_in_same_query!(customers, orders);
