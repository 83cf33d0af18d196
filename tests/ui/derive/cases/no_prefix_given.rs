use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(store = "bare")]
struct CustomerId(Ulid);

// Using the type adds no errors.
fn main() {
    let id = OrderId::generate();
    println!("{id} {id:?} {}", id == id.clone());
}
