use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", prefix = "order")]
struct TwoPrefixes(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", store = "bare")]
#[typed_id(store = "bare", skip(Hash, Hash))]
#[derive(Hash)]
struct Twice(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", no_prefix)]
struct Both(Ulid);

fn main() {}
