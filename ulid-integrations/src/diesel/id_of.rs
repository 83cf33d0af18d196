use core::fmt;
use core::marker::PhantomData;

use diesel::expression::{CastsTo, FallibleCastsTo};
use diesel::query_builder::QueryId;
use diesel::sql_types::{self, SingleValue, SqlOrd, SqlType, is_nullable};

use super::column::{IdColumn, PlainColumn};

/// A diesel SQL type for a column of `S` that holds only IDs of type `T`.
///
/// A filter, join or load with any other ID type does not compile. For a column that can be null,
/// write `Nullable<IdOf<T, S>>`. `S` is `Uuid`, `Binary`, `Text`, `Bpchar` or `Citext`.
///
/// To search a column with `like`, or to join it to an untyped one on purpose, cast it. A text column
/// has `.cast::<Text>()`, and on PostgreSQL `.fallible_cast::<Uuid>()`. A `Uuid` column has
/// `.cast::<Uuid>()` and `.cast::<Text>()`, which gives a hyphenated UUID and not the prefixed ID. A
/// `Binary` column has no cast, so give both sides of a join an `IdOf`.
///
/// ```
/// use typed_ulid::{TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord", diesel)]
/// pub struct OrderId(Ulid);
///
/// diesel::table! {
///     use diesel::sql_types::*;
///     use typed_ulid::diesel::IdOf;
///     use super::OrderId;
///
///     orders (id) {
///         id -> IdOf<OrderId, Uuid>,
///     }
/// }
///
/// fn main() {
///     use diesel::prelude::*;
///     let _query = orders::table.find(OrderId::generate());
/// }
/// ```
pub struct IdOf<T, S>(PhantomData<fn() -> (T, S)>);

impl<T: 'static, S: 'static> SqlType for IdOf<T, S> {
    type IsNull = is_nullable::NotNull;
}

impl<T: 'static, S: 'static> SingleValue for IdOf<T, S> {}

impl<T: 'static, S: PlainColumn> IdColumn<T> for IdOf<T, S> {
    type Base = S::Base;
}

/// For `min` and `max`.
impl<T: 'static, S: SqlOrd> SqlOrd for IdOf<T, S> {}

impl<T, S: PlainColumn<Base = sql_types::Text>> FallibleCastsTo<sql_types::Text> for IdOf<T, S> {}

impl<T, S: PlainColumn<Base = sql_types::Text>> CastsTo<sql_types::Text> for IdOf<T, S> {}

#[cfg(feature = "diesel2-postgres")]
mod postgres_casts {
    use diesel::sql_types::{Text, Uuid};

    use super::{CastsTo, FallibleCastsTo, IdOf, PlainColumn};

    impl<T> FallibleCastsTo<Uuid> for IdOf<T, Uuid> {}
    impl<T> CastsTo<Uuid> for IdOf<T, Uuid> {}
    impl<T> FallibleCastsTo<Text> for IdOf<T, Uuid> {}
    impl<T> CastsTo<Text> for IdOf<T, Uuid> {}
    impl<T, S: PlainColumn<Base = Text>> FallibleCastsTo<Uuid> for IdOf<T, S> {}
}

impl<T, S: QueryId> QueryId for IdOf<T, S> {
    type QueryId = S::QueryId;
    const HAS_STATIC_QUERY_ID: bool = S::HAS_STATIC_QUERY_ID;
}

// diesel's expression types derive `Clone`, `Copy` and `Debug`, and those derives require the same traits of the SQL
// type parameter.

impl<T, S> Clone for IdOf<T, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, S> Copy for IdOf<T, S> {}

impl<T, S> fmt::Debug for IdOf<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(core::any::type_name::<Self>())
    }
}
