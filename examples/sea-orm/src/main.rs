//! Typed IDs as SeaORM's primary and foreign keys, in a SQLite database in memory.

mod customer;
mod ids;
mod order;

use sea_orm::ActiveValue::Set;
use sea_orm::entity::prelude::*;
use sea_orm::{Database, Schema};

use crate::ids::CustomerId;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), DbErr> {
    let db = &Database::connect("sqlite::memory:").await?;
    let schema = Schema::new(db.get_database_backend());
    db.execute(&schema.create_table_from_entity(customer::Entity))
        .await?;
    db.execute(&schema.create_table_from_entity(order::Entity))
        .await?;

    let cafe = customer::ActiveModel {
        id: Set(CustomerId::generate()),
        name: Set("Corner Cafe".into()),
    };
    let cafe = cafe.insert(db).await?;
    let orders = (0..3).map(|_| order::ActiveModel {
        customer_id: Set(cafe.id),
        ..Default::default()
    });
    order::Entity::insert_many(orders).exec(db).await?;

    // IDs sort by the time at which they were made, so the key is also the cursor.
    let mut cursor = order::Entity::find().cursor_by(order::Column::Id);
    let mut page = cursor.first(2).all(db).await?;
    while let Some(last) = page.last() {
        println!("A page of {}:", page.len());
        for order in &page {
            if let Some(customer) = order.find_related(customer::Entity).one(db).await? {
                println!("{} belongs to {}, {}", order.id, customer.name, customer.id);
            }
        }
        page = cursor.after(last.id).all(db).await?;
    }
    Ok(())
}
