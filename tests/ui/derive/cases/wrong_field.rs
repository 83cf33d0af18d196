use typed_ulid::TypedId;

#[derive(TypedId)]
#[typed_id(prefix = "a")]
struct Number(u128);

#[derive(TypedId)]
#[typed_id(prefix = "b")]
struct Text {
    value: String,
}

// Using the type adds no errors.
fn main() {
    let id = Text::generate();
    println!("{id} {id:?} {}", id == id.clone());
}

#[derive(TypedId)]
#[typed_id(prefix = "c")]
struct Bytes(std::vec::Vec<u8>);
