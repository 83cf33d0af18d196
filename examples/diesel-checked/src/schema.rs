// @generated automatically by Diesel CLI.

diesel::table! {
    use diesel::sql_types::*;
    use typed_ulid::diesel::IdOf;

    customers (id) {
        id -> IdOf<crate::CustomerId, Binary>,
        name -> Text,
    }
}

diesel::table! {
    use diesel::sql_types::*;
    use typed_ulid::diesel::IdOf;

    orders (id) {
        id -> IdOf<crate::OrderId, Binary>,
        customer_id -> IdOf<crate::CustomerId, Binary>,
        replaces -> Nullable<IdOf<crate::OrderId, Binary>>,
    }
}

diesel::joinable!(orders -> customers (customer_id));

diesel::allow_tables_to_appear_in_same_query!(customers, orders,);
