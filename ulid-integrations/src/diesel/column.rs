//! Which columns take which IDs. Anything else is a compile error.

use diesel::sql_types::{self, Nullable, SingleValue, SqlType};

/// Whether this is diesel 2.4 or later, which no `cfg` can tell.
///
/// `Bpchar` is a type of its own in 2.4. In 2.3 it is an alias of `Text`, so an impl for each of the two would overlap:
/// <https://docs.rs/crate/diesel/2.3.0/source/src/pg/types/mod.rs>.
///
/// To avoid the overlap, our traits have a parameter `IS_USED`. The impls for `Bpchar` set it to this constant, and all
/// other impls and every bound use `true`. In 2.3, `Bpchar` therefore implements `IdColumn<T, false>`, which differs
/// from `Text`'s `IdColumn<T, true>` and which nothing asks for.
#[cfg(feature = "diesel2-postgres")]
#[allow(dead_code, reason = "each version of diesel finds one `IS_TEXT`")]
pub(super) const BPCHAR_IS_OWN_TYPE: bool = {
    struct Column<S>(S);

    // An inherent constant wins over a trait's, and only `Column<Text>` has the inherent one. So `IS_TEXT` is true for
    // `Bpchar` exactly when `Bpchar` is an alias of `Text`.
    impl Column<sql_types::Text> {
        const IS_TEXT: bool = true;
    }

    trait OtherColumn {
        const IS_TEXT: bool = false;
    }

    impl<S> OtherColumn for Column<S> {}

    !<Column<sql_types::Bpchar>>::IS_TEXT
};

/// A SQL type that an ID of type `T` can be compared with, under some `store`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "a `{Self}` column does not hold `{T}`",
    note = "an ID goes in a `Uuid`, `Binary` or `Text` column, as its `store` option says, or in an `IdOf` of its own type"
)]
pub trait IdColumn<T, const IS_USED: bool = true>: SqlType + SingleValue {
    /// `Uuid`, `Binary` or `Text`.
    type Base;
}

/// A SQL type that can be inside an `IdOf`. `Nullable` goes outside.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be inside an `IdOf`",
    note = "use `Uuid`, `Binary`, `Text`, `Bpchar` or `Citext`, and put `Nullable` around the `IdOf`"
)]
pub trait PlainColumn<const IS_USED: bool = true>: 'static {
    type Base;
}

/// Implemented by a backend that stores the form `F` in a column of type `S`.
///
/// `ToSql` and `FromSql` have this bound, so it is checked where a query meets its backend. If `AsExpression` had the
/// bound, the compiler would show diesel's error message in place of the one below.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "a `{S}` column does not fit this ID's `store` option, which gives the form `{F}`",
    label = "change the column's type, or `store` in `#[typed_id(...)]`",
    note = "`store = \"native\"`, the default, needs `Uuid` on PostgreSQL and `Binary` elsewhere",
    note = "`store = \"bytes\"` needs `Binary`",
    note = "MariaDB's `Uuid` needs `store = \"uuid_text\"`",
    note = "every other `store`, and an enum of IDs, needs `Text`"
)]
pub trait StoresFormIn<F, S> {}

/// Implements `StoresFormIn` for each form on a backend, and `HasSqlType` for `IdOf`. `$native` is the column type of
/// `store = "native"`, the only one that differs between backends.
macro_rules! columns {
    ($backend:ty, $native:ident) => {
        $crate::diesel::column::columns!(
            @each $backend: Native $native, Bytes Binary, Text Text, Bare Text, BareLower Text, UuidText Text, Hex Text
        );

        impl<T, S> diesel::sql_types::HasSqlType<$crate::IdOf<T, S>> for $backend
        where
            Self: diesel::sql_types::HasSqlType<S>,
        {
            fn metadata(lookup: &mut Self::MetadataLookup) -> Self::TypeMetadata {
                <Self as diesel::sql_types::HasSqlType<S>>::metadata(lookup)
            }
        }
    };
    (@each $backend:ty: $($form:ident $column:ident),*) => {$(
        #[diagnostic::do_not_recommend]
        impl $crate::diesel::StoresFormIn<$crate::form::$form, diesel::sql_types::$column> for $backend {}
    )*};
}
pub(super) use columns;

macro_rules! plain_column {
    ($column:ident, $base:ident, $is_used:expr) => {
        impl<T> IdColumn<T, { $is_used }> for sql_types::$column {
            type Base = sql_types::$base;
        }

        impl PlainColumn<{ $is_used }> for sql_types::$column {
            type Base = sql_types::$base;
        }
    };
}

plain_column!(Binary, Binary, true);
plain_column!(Text, Text, true);
#[cfg(any(feature = "diesel2-postgres", feature = "diesel2-mariadb"))]
plain_column!(Uuid, Uuid, true);
#[cfg(feature = "diesel2-postgres")]
plain_column!(Bpchar, Text, BPCHAR_IS_OWN_TYPE);
#[cfg(feature = "diesel2-postgres")]
plain_column!(Citext, Text, true);

impl<T, S: IdColumn<T>> IdColumn<T> for Nullable<S> {
    type Base = S::Base;
}
