//! A job in diesel's query builder and derives, for each type of column.

macro_rules! query_builder_jobs {
    ($name:ident, $($server:ident)|+ => $connection:ty, $native:ident) => {
        mod $name {
            query_builder_jobs!(@ native, "native", $native, $($server)|+ => $connection);
            query_builder_jobs!(@ bytes, "bytes", Binary, $($server)|+ => $connection);
            query_builder_jobs!(@ text, "text", Text, $($server)|+ => $connection);
        }
    };
    (@ $name:ident, $store:literal, $column:ident, $($server:ident)|+ => $connection:ty) => {
        mod $name {
            use support::{PAGE, Scratch, Server};
            use diesel::prelude::*;
            use typed_ulid::diesel::IdOf;
            use typed_ulid::{TypedId, Ulid};

            use crate::with_diesel::Diesel;

            #[derive(TypedId)]
            #[typed_id(prefix = "cus", store = $store, format = "typeid", diesel)]
            pub struct CustomerId(Ulid);

            #[derive(TypedId)]
            #[typed_id(prefix = "ord", store = $store, format = "base62", diesel)]
            pub struct OrderId(Ulid);

            type Shop = support::Shop<CustomerId, OrderId>;

            pub type Plain = diesel::sql_types::$column;
            pub type CustomerColumn = IdOf<CustomerId, Plain>;
            pub type OrderColumn = IdOf<OrderId, Plain>;

            diesel::table! {
                use super::CustomerColumn;

                customers (id) {
                    id -> CustomerColumn,
                }
            }

            diesel::table! {
                use diesel::sql_types::Nullable;
                use super::{CustomerColumn, OrderColumn, Plain};

                orders (id) {
                    id -> OrderColumn,
                    customer_id -> Nullable<CustomerColumn>,
                    copy -> Nullable<Plain>,
                }
            }

            diesel::joinable!(orders -> customers (customer_id));
            diesel::allow_tables_to_appear_in_same_query!(customers, orders);

            #[derive(Identifiable, Insertable, Queryable)]
            struct Customer {
                id: CustomerId,
            }

            #[derive(Debug, PartialEq, Queryable, QueryableByName, Selectable, Identifiable, Associations, AsChangeset)]
            #[diesel(belongs_to(Customer))]
            struct Order {
                id: OrderId,
                customer_id: Option<CustomerId>,
                copy: Option<OrderId>,
            }

            #[derive(Insertable)]
            #[diesel(table_name = orders, treat_none_as_default_value = false)]
            struct NewOrder<'a> {
                id: &'a OrderId,
                customer_id: Option<&'a CustomerId>,
                copy: Option<OrderId>,
            }

            support::test_on!(runs: $($server)|+ => run);

            fn run(server: Server) {
                let id = server.column($store);
                let database = Scratch::with::<Diesel<$connection>>(server, &format!(
                    "CREATE TABLE customers (id {id} PRIMARY KEY);
                     CREATE TABLE orders (id {id} PRIMARY KEY, customer_id {id}, copy {id},
                                          FOREIGN KEY (customer_id) REFERENCES customers (id));"
                ));
                let (db, shop) = (&mut database.open::<Diesel<$connection>>().0, Shop::generate());
                write(db, &shop).unwrap();
                check(db, &shop).unwrap();
            }

            fn write(db: &mut $connection, shop: &Shop) -> QueryResult<()> {
                for id in shop.customers {
                    diesel::insert_into(customers::table).values(Customer { id }).execute(db)?;
                }

                let rows = shop.orders.iter().enumerate().rev();
                let batch: Vec<NewOrder> = rows
                    .map(|(n, (id, customer))| NewOrder { id, customer_id: customer.as_ref().filter(|_| n > 0), copy: Some(*id) })
                    .collect();
                diesel::insert_into(orders::table).values(&batch).execute(db)?;

                let (id, customer_id) = shop.orders[0];
                let changed = Order { id, customer_id, copy: None };
                assert_eq!(diesel::update(&changed).set(&changed).execute(db)?, 1);
                Ok(())
            }

            fn check(db: &mut $connection, shop: &Shop) -> QueryResult<()> {
                let ids = shop.ids();
                let expected: Vec<Order> = shop.orders.iter().map(|&(id, customer_id)| Order { id, customer_id, copy: Some(id) }).collect();
                for order in &expected {
                    let lookup = orders::table.find(order.id).filter(orders::copy.eq(&order.id));
                    assert_eq!(&lookup.select(Order::as_select()).first(db)?, order);
                }
                assert_eq!(diesel::sql_query("SELECT * FROM orders ORDER BY id").load::<Order>(db)?, expected);

                let customer: Customer = customers::table.find(shop.customers[1]).first(db)?;
                let owned = Order::belonging_to(&customer).select(orders::id).order(orders::id);
                assert_eq!(owned.load::<OrderId>(db)?, shop.orders_of(Some(customer.id)));

                let joined = orders::table.left_join(customers::table).select((orders::id, customers::id.nullable()));
                assert_eq!(joined.order(orders::id).load::<(OrderId, Option<CustomerId>)>(db)?, shop.orders);

                let in_order = orders::table.select(orders::id).order(orders::id);
                let within = in_order.filter(orders::id.eq_any([ids[9], OrderId::generate(), ids[3]]));
                assert_eq!(within.load::<OrderId>(db)?, [ids[3], ids[9]]);

                let bounds = shop.millisecond();
                let mut cursor = bounds.start;
                for expected in [&ids[1..=PAGE], &ids[PAGE + 1..=PAGE + 1], &[]] {
                    let next = in_order.filter(orders::id.gt(cursor)).filter(orders::id.lt(bounds.end));
                    let page: Vec<OrderId> = next.limit(PAGE as i64).load(db)?;
                    assert_eq!(page, expected);
                    cursor = page.last().copied().unwrap_or(cursor);
                }
                Ok(())
            }
        }
    };
}
