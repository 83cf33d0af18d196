use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sqlx, diesel, schemars, utoipa)]
#[typed_id(sqlx08, postgres_types, schemars08, utoipa5, proptest, arbitrary)]
struct OrderId(Ulid);

// Using the type adds no errors.
fn main() {
    let id = OrderId::generate();
    println!("{id} {id:?} {}", id == id.clone());
}
