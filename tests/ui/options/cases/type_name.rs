use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "a", sqlx08(type_name = "text"))]
struct Native(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "b", store = "text", sqlx08(type_name = "pg_catalog.UUID"))]
struct Text(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "c", store = "text", format = "base62", sqlx08(type_name = "public.citext"))]
struct Base62(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "d", store = "text", sqlx08(type_name = "text"), sqlx08(type_name = "citext"))]
struct TwoValues(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "e", store = "text", sqlx08(type_name = "text[]"))]
struct Array(Ulid);

#[derive(IdEnum)]
#[typed_id(sqlx08(type_name = "citext"), serde(bytes))]
enum Subject {
    Native(Native),
    Base62(Base62),
}

fn main() {}
