use typed_ulid::TypedId;

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
struct FeatureOff(ulid::Ulid);

type Key = uuid::Uuid;

#[derive(TypedId)]
#[typed_id(no_prefix, serde)]
struct NoFormat(Key);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(no_prefix))]
struct NoFormatToRead(uuid::Uuid);

fn main() {}
