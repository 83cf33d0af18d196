#[path = "shared/schema.rs"]
mod schema;

use diesel::prelude::*;
use schema::*;

fn right(db: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = diesel::delete(orders::table.filter(orders::id.eq(OrderId::generate()))).execute(db);
}

fn wrong(db: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = diesel::delete(orders::table.filter(orders::reference.eq(OrderId::generate()))).execute(db);
}

fn main() {}
