use typed_ulid::{TypedId, Ulid, assert_distinct_prefixes};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "org", also_reads(prefix = "ord"))]
struct OrganizationId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "cus")]
struct CustomerId(Ulid);

assert_distinct_prefixes!(OrderId, OrganizationId, CustomerId);

fn main() {}

#[derive(TypedId)]
#[typed_id(prefix = "Cus", separator = "-")]
struct OtherCase(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"))]
struct AlsoReads(Ulid);

assert_distinct_prefixes!(OrderId, CustomerId, OtherCase, AlsoReads);
