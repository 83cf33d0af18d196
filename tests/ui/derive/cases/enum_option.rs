use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(IdEnum)]
#[typed_id(prefix = "any", store = "text", nmae = "Target")]
enum Subject {
    #[typed_id(prefix = "order")]
    Order(OrderId),
}

fn main() {}
