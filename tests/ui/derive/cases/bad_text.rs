use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", separator = ".")]
struct UnknownSeparator(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, separator = "-")]
struct NothingToSeparate(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "typeid", separator = "-")]
struct SeparatorInTypeId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads = "order")]
struct NoList(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(format = "hex"))]
struct InheritsNothing(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "order", store = "bare"))]
struct OtherOption(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "order", prefix = "o"))]
struct TwoInOne(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "ord"))]
struct AlreadyRead(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"), store = "text")]
struct TextStore(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", description)]
struct NoDocComment(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", store = "text", also_reads(no_prefix, not_stored))]
#[typed_id(also_reads(prefix = "order"), also_reads(prefix = "o"))]
struct EachNeedsTheFlag(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", not_stored)]
struct FlagOutside(Ulid);

fn main() {}
