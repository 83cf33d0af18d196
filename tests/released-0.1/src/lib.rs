//! A program written against release 0.1, which every later release must keep working.
//!
//! Never edit this package. A later release gets a package of its own.

use typed_ulid::{TypedId, Ulid};

macro_rules! ids {
    ($($name:ident($($options:tt)*))*) => {$(
        #[derive(TypedId)]
        #[typed_id($($options)*)]
        #[typed_id(sqlx, diesel, schemars, utoipa)]
        pub struct $name(Ulid);
    )*};
}

ids! {
    OrderId(prefix = "ord", alias = "order", alias = "o", serde)
    NativeId(prefix = "a", format = "upper", store = "native", serde(accept_bare))
    BytesId(prefix = "b", format = "lower", store = "bytes", serde(accept_uuid))
    TextId(prefix = "c", format = "base62", store = "text", serde(accept_bare, accept_uuid))
    BareId(prefix = "d", format = "typeid", store = "bare", serde())
    BareLowerId(no_prefix, store = "bare_lower", uuid_v7, serde)
    UuidTextId(prefix = "f", store = "uuid_text", crate = ::typed_ulid, serde)
}

typed_ulid::assert_distinct_prefixes!(OrderId, NativeId, BytesId, TextId, BareId, BareLowerId,);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, TypedId)]
#[typed_id(prefix = "skip")]
#[typed_id(skip(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug))]
pub struct NamedFieldId {
    pub value: Ulid,
}

/// What users add to their own types. An addition of ours must clash with none of it.
pub mod own_items {
    use diesel::deserialize::{self, FromSql, FromSqlRow};
    use diesel::pg::{Pg, PgValue};
    use diesel::serialize::{self, IsNull, Output, ToSql};
    use diesel::sql_types::Citext;
    use typed_ulid::{TypedId, Ulid};

    use crate::OrderId;

    impl OrderId {
        pub fn new() -> Self {
            Self::generate()
        }
    }

    impl Default for OrderId {
        fn default() -> Self {
            Self::new()
        }
    }

    impl From<uuid::Uuid> for OrderId {
        fn from(uuid: uuid::Uuid) -> Self {
            Self(uuid.into())
        }
    }

    impl From<OrderId> for uuid::Uuid {
        fn from(id: OrderId) -> Self {
            id.0.into()
        }
    }

    impl std::ops::Deref for OrderId {
        type Target = Ulid;

        fn deref(&self) -> &Ulid {
            &self.0
        }
    }

    impl ToSql<Citext, Pg> for OrderId {
        fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
            std::io::Write::write_all(out, self.to_text().as_bytes())?;
            Ok(IsNull::No)
        }
    }

    impl FromSql<Citext, Pg> for OrderId {
        fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
            Ok(str::from_utf8(value.as_bytes())?.parse()?)
        }
    }

    const fn loads_from_citext<T: FromSqlRow<Citext, Pg>>() {}
    const _: () = loads_from_citext::<OrderId>();

    pub trait Extension: TypedId {
        const NAME: &'static str = "own";

        fn prefix(self) -> &'static str {
            Self::PREFIX
        }

        fn text(self) -> String {
            self.to_string()
        }

        fn from_text(text: &str) -> Option<Self> {
            text.parse().ok()
        }
    }

    impl<T: TypedId> Extension for T {}

    pub fn describe<T: TypedId>(id: T) -> (&'static str, &'static str, Option<T>) {
        (T::NAME, id.prefix(), T::from_text(&id.text()))
    }
}
