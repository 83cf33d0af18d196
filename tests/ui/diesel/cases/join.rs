#[path = "shared/schema.rs"]
mod schema;

use diesel::prelude::*;
use schema::*;

fn right(_: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.inner_join(customers::table.on(customers::id.eq(orders::customer_id)));
}

fn wrong(_: &mut impl diesel::connection::LoadConnection<Backend = diesel::pg::Pg>) {
    let _ = orders::table.inner_join(customers::table.on(customers::id.eq(orders::id)));
}

fn main() {}
