#[path = "shared/schema.rs"]
mod schema;

use diesel::prelude::*;
use schema::*;

fn right(db: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.select(orders::replaces).load::<Option<OrderId>>(db);
}

fn wrong(db: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.select(orders::replaces).load::<OrderId>(db);
}

fn main() {}
