#[path = "shared/schema.rs"]
mod schema;

use diesel::prelude::*;
use schema::*;

fn right(db: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.select(orders::id).load::<OrderId>(db);
}

fn wrong(db: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.select(orders::raw).load::<OrderId>(db);
}

fn main() {}
