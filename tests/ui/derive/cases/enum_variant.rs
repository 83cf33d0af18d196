use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "org", also_reads(prefix = "ord"))]
struct OrganizationId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix)]
struct BareId(Ulid);

#[derive(IdEnum)]
enum Inner {
    Order(OrderId),
}

#[derive(IdEnum)]
enum Subject {
    Order(OrderId),
    Nested(Inner),
    Number(u64),
    Organization(OrganizationId),
    Bare(BareId),
}

// Using the type adds no errors.
fn main() {
    let id = Subject::from(OrderId::generate());
    println!("{id} {id:?} {} {}", id == id.clone(), id.prefix());
}
