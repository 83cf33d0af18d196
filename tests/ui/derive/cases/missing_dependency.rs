use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", sea_orm)]
struct ForSeaOrm(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", rusqlite032)]
struct ForRusqlite(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", async_graphql)]
struct ForGraphql(Ulid);

#[derive(typed_ulid::TypedId)]
#[typed_id(prefix = "n", async_graphql(name = "Int"))]
struct NoText(typed_ulid::Ulid);

#[derive(typed_ulid::TypedId)]
#[typed_id(prefix = "n", name = "Int", async_graphql)]
struct NamedInt(typed_ulid::Ulid);

#[derive(typed_ulid::TypedId)]
#[typed_id(prefix = "n", async_graphql)]
struct Boolean(typed_ulid::Ulid);

fn main() {}
