use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(IdEnum)]
enum Shapes {
    Order(OrderId),
    Unknown,
    Named { id: OrderId },
    Pair(OrderId, OrderId),
    Other(String),
    Again(OrderId),
}

#[derive(IdEnum)]
enum Empty {}

#[derive(IdEnum)]
enum Generic<T> {
    Any(T),
}

#[derive(IdEnum)]
struct Single(OrderId);

// Using the type adds no errors.
fn main() {
    let id = Shapes::from(OrderId::generate());
    println!("{id} {id:?} {}", id == id.clone());
}
