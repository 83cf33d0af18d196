use typed_ulid::TypedId;
use uuid::Uuid;

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde)]
struct Undecided(Uuid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"), serde(text))]
struct StillWritesUuids(Uuid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde(text), serde(bytes))]
struct Both(Uuid);

fn main() {}
