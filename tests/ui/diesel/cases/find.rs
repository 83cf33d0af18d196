#[path = "shared/schema.rs"]
mod schema;

use diesel::prelude::*;
use schema::*;

fn right(_: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.find(OrderId::generate());
}

fn wrong(_: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.find(CustomerId::generate());
}

fn main() {}
