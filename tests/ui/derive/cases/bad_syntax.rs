use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = ord)]
struct Unquoted(Ulid);

#[derive(TypedId)]
#[typed_id("ord")]
struct NoKey(Ulid);

#[derive(TypedId)]
#[typed_id(prefix: "ord")]
struct Colon(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord" name = "Other")]
struct NoComma(Ulid);

#[derive(TypedId)]
#[typed_id(prefix, description = true, store("text"), skip = "Debug")]
struct Shapes(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", crate = "typed_ulid")]
struct QuotedPath(Ulid);

#[derive(TypedId)]
#[typed_id = "ord"]
struct NoList(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OnField(#[typed_id(no_prefix)] Ulid);

fn main() {}
