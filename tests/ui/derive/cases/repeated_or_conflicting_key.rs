use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", prefix = "order")]
struct TwoPrefixes(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", uuid_v7)]
#[typed_id(uuid_v7, skip(Hash, Hash))]
#[derive(Hash)]
struct Twice(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", no_prefix)]
struct Both(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, alias = "ord")]
struct AliasAlone(Ulid);

fn main() {}
