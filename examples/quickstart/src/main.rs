//! From a JSON request, into SQLite with sqlx, out with diesel, to a JSON reply.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde, sqlx, diesel)]
pub struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sqlx, diesel)]
pub struct OrderId(Ulid);

const TABLES: &str = "
    CREATE TABLE customers (id BLOB PRIMARY KEY, name TEXT NOT NULL) STRICT;
    CREATE TABLE orders (
        id BLOB PRIMARY KEY,
        customer_id BLOB NOT NULL REFERENCES customers,
        item TEXT NOT NULL
    ) STRICT;";

diesel::table! {
    use diesel::sql_types::*;
    use typed_ulid::diesel::IdOf;
    use crate::{CustomerId, OrderId};

    // With `IdOf`, `orders::table.find(customer_id)` does not compile.
    orders (id) {
        id -> IdOf<OrderId, Binary>,
        customer_id -> IdOf<CustomerId, Binary>,
        item -> Text,
    }
}

#[derive(Deserialize)]
struct NewOrder {
    customer_id: CustomerId,
    item: String,
}

#[derive(Serialize, Queryable)]
struct Order {
    id: OrderId,
    customer_id: CustomerId,
    item: String,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("shop.db");
    let options = SqliteConnectOptions::new().filename(&file);
    let mut writer = options.create_if_missing(true).connect().await?;
    sqlx::raw_sql(TABLES).execute(&mut writer).await?;

    let customer_id = CustomerId::generate();
    sqlx::query("INSERT INTO customers VALUES (?, 'Corner Cafe')")
        .bind(customer_id)
        .execute(&mut writer)
        .await?;

    let body = format!(r#"{{"customer_id":"{customer_id}","item":"teapot"}}"#);
    println!("request: {body}");
    let request: NewOrder = serde_json::from_str(&body)?;

    let order_id = OrderId::generate();
    sqlx::query("INSERT INTO orders VALUES (?, ?, ?)")
        .bind(order_id)
        .bind(request.customer_id)
        .bind(request.item)
        .execute(&mut writer)
        .await?;

    let mut reader = SqliteConnection::establish(&file.to_string_lossy())?;
    let order: Order = orders::table.find(order_id).first(&mut reader)?;
    println!("reply:   {}", serde_json::to_string(&order)?);

    // A client sends the customer's ID where an order's belongs.
    if let Err(error) = customer_id.to_string().parse::<OrderId>() {
        println!("mix-up:  {error}");
    }
    Ok(())
}
