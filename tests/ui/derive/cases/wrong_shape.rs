use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "a")]
enum Either {
    New(Ulid),
    Old(String),
}

#[derive(TypedId)]
#[typed_id(prefix = "b")]
struct Generic<T>(Ulid, std::marker::PhantomData<T>);

#[derive(TypedId)]
#[typed_id(prefix = "c")]
struct Pair(Ulid, Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "d")]
struct Unit;

// Using the type adds no errors.
fn main() {
    let id = Pair::generate();
    println!("{id} {id:?} {}", id == id.clone());
}
