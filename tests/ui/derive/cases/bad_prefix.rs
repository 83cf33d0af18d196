use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord_")]
struct Trailing(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "Line-Item")]
struct Capitals(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "2fa")]
struct Digit(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "")]
struct Empty(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "é")]
struct Accent(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")]
struct Long(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "s3", format = "typeid")]
struct TypeId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "Or der"))]
struct InAlsoReads(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "Dep-")]
struct OwnSeparator(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "Dep", format = "typeid")]
struct CapitalInTypeId(Ulid);

// Using the type adds no errors.
fn main() {
    let id = Trailing::generate();
    println!("{id} {id:?} {}", id == id.clone());
}
