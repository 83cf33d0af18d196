use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", sedre)]
struct Slip(Ulid);

#[derive(TypedId)]
#[typed_id(prefx = "ord")]
struct SlipInPrefix(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", postgres)]
struct Unknown(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "lowercase", store = "byte", skip(debug, Default))]
#[derive(Debug)]
struct Values(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", sqlx09)]
struct FeatureName(Ulid);

fn main() {}
