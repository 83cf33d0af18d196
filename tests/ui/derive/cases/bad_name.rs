use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "a", name = "users::Id")]
struct Path(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "b", name = "2faId")]
struct Digit(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "c", name = "__Id")]
struct Reserved(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "d", name = "")]
struct Empty(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "e", name = UserId)]
struct Unquoted(Ulid);

fn main() {}
