//! The job in sqlx, for the `CustomerId`, `OrderId` and `Shop` beside the call.

macro_rules! sqlx_job {
    ($connection:ty) => {
        mod sqlx_job {
            use sqlx::{query, query_as, query_scalar};
            use typed_ulid_tests::Database;

            use super::{CustomerId, OrderId, Shop};
            use crate::jobs::PAGE;

            #[derive(Debug, PartialEq, sqlx::FromRow)]
            struct Order {
                id: OrderId,
                customer_id: Option<CustomerId>,
                copy: OrderId,
            }

            pub async fn write(database: &Database, shop: &Shop) -> sqlx::Result<()> {
                let db = &mut database.sqlx::<$connection>().await;
                for customer in &shop.customers {
                    query(database.sql("INSERT INTO customers VALUES (?)")).bind(customer).execute(&mut *db).await?;
                }

                let rows = vec!["(?, ?, ?)"; shop.orders.len()].join(", ");
                let mut batch = query(database.sql(&format!("INSERT INTO orders VALUES {rows}")));
                for (n, (id, customer)) in shop.orders.iter().enumerate().rev() {
                    batch = batch.bind(*id).bind(customer.filter(|_| n > 0)).bind(Some(id));
                }
                batch.execute(&mut *db).await?;

                let (id, customer) = shop.orders[0];
                let update = query(database.sql("UPDATE orders SET customer_id = ? WHERE id = ?"));
                assert_eq!(update.bind(customer).bind(id).execute(db).await?.rows_affected(), 1);
                Ok(())
            }

            pub async fn check(database: &Database, shop: &Shop) -> sqlx::Result<()> {
                let db = &mut database.sqlx::<$connection>().await;
                let ids = shop.ids();
                for &(id, customer_id) in &shop.orders {
                    let lookup = query_as(database.sql("SELECT * FROM orders WHERE id = ?")).bind(id);
                    assert_eq!(Order { id, customer_id, copy: id }, lookup.fetch_one(&mut *db).await?);
                }

                // `raw_sql` takes the text protocol where there is one.
                let rows = sqlx::raw_sql("SELECT id, customer_id FROM orders ORDER BY id").fetch_all(&mut *db).await?;
                let ordered: Vec<(OrderId, Option<CustomerId>)> = rows.iter().map(sqlx::FromRow::from_row).collect::<Result<_, _>>()?;
                assert_eq!(ordered, shop.orders);

                let join = "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE c.id = ? ORDER BY o.id";
                let joined: Vec<OrderId> = query_scalar(database.sql(join)).bind(shop.customers[1]).fetch_all(&mut *db).await?;
                assert_eq!(joined, shop.orders_of(Some(shop.customers[1])));

                let within = query_scalar(database.sql("SELECT id FROM orders WHERE id IN (?, ?, ?) ORDER BY id"));
                let found: Vec<OrderId> = within.bind(ids[9]).bind(OrderId::generate()).bind(ids[3]).fetch_all(&mut *db).await?;
                assert_eq!(found, [ids[3], ids[9]]);

                let bounds = shop.millisecond();
                let mut cursor = bounds.start;
                for expected in [&ids[1..=PAGE], &ids[PAGE + 1..=PAGE + 1], &[]] {
                    let next = database.sql(&format!("SELECT id FROM orders WHERE id > ? AND id < ? ORDER BY id LIMIT {PAGE}"));
                    let page: Vec<OrderId> = query_scalar(next).bind(cursor).bind(bounds.end).fetch_all(&mut *db).await?;
                    assert_eq!(page, expected);
                    cursor = page.last().copied().unwrap_or(cursor);
                }
                Ok(())
            }
        }
    };
}
