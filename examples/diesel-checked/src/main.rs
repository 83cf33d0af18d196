//! diesel with migrations, and a generated `schema.rs` that keeps its `IdOf` columns.

mod schema;

use diesel::prelude::*;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use schema::{customers, orders};
use typed_ulid::{TypedId, Ulid};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

#[derive(TypedId)]
#[typed_id(prefix = "cus", diesel)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", diesel)]
pub struct OrderId(Ulid);

#[derive(Insertable, Queryable, Selectable)]
struct Order {
    id: OrderId,
    customer_id: CustomerId,
    replaces: Option<OrderId>,
}

fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let db = &mut SqliteConnection::establish(":memory:")?;
    db.run_pending_migrations(MIGRATIONS)?;

    let customer_id = CustomerId::generate();
    diesel::insert_into(customers::table)
        .values((
            customers::id.eq(customer_id),
            customers::name.eq("Corner Cafe"),
        ))
        .execute(db)?;
    let id = OrderId::generate();
    diesel::insert_into(orders::table)
        .values(Order {
            id,
            customer_id,
            replaces: None,
        })
        .execute(db)?;

    // `find(customer_id)` would not compile.
    let (order, name): (Order, String) = orders::table
        .find(id)
        .inner_join(customers::table)
        .select((Order::as_select(), customers::name))
        .first(db)?;
    println!("{} belongs to {name}, {}", order.id, order.customer_id);
    Ok(())
}
