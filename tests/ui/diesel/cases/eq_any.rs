#[path = "shared/schema.rs"]
mod schema;

use diesel::prelude::*;
use schema::*;

fn right(_: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::id.eq_any([OrderId::generate()]);
}

fn wrong(_: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::id.eq_any([CustomerId::generate()]);
}

fn main() {}
