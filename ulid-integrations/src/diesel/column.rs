//! Which columns take which IDs. Anything else is a compile error.

use diesel::sql_types::{self, Nullable, SingleValue, SqlType};

use super::IdOf;

/// A SQL type that an ID of type `T` can be compared with, under some `store`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "a `{Self}` column does not hold `{T}`",
    note = "an ID goes in a `Uuid`, `Binary` or `Text` column, as its `store` key says, or in an `IdOf` of its own type"
)]
pub trait IdColumn<T>: SqlType + SingleValue {
    /// The type without `Nullable` and `IdOf`.
    type Base;
}

/// This backend keeps form `F` in a column of type `S`.
///
/// It is checked where a query meets its backend. Checked in `AsExpression`, the compiler would
/// show diesel's message in place of this one.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "a `{S}` column does not fit this ID's `store` key, which gives the form `{F}`",
    label = "change the column's type, or `store` in `#[typed_id(...)]`",
    note = "`store = \"native\"`, the default, needs `Uuid` on PostgreSQL and `Binary` elsewhere",
    note = "`store = \"bytes\"` needs `Binary`",
    note = "`store = \"text\"`, `\"bare\"`, `\"bare_lower\"` and `\"uuid_text\"` need `Text`"
)]
pub trait Holds<F, S> {}

/// Lists the column types of a backend: that of `native`, then those for text.
macro_rules! holds {
    ($backend:ty: $native:ty, $($text:ty),+) => {
        $crate::diesel::column::holds!(@one $backend, Native, $native);
        $crate::diesel::column::holds!(@one $backend, Bytes, diesel::sql_types::Binary);
        $(
            $crate::diesel::column::holds!(@one $backend, Text, $text);
            $crate::diesel::column::holds!(@one $backend, Bare, $text);
            $crate::diesel::column::holds!(@one $backend, BareLower, $text);
            $crate::diesel::column::holds!(@one $backend, UuidText, $text);
        )+

        impl<T, S> diesel::sql_types::HasSqlType<$crate::IdOf<T, S>> for $backend
        where
            Self: diesel::sql_types::HasSqlType<S>,
        {
            fn metadata(lookup: &mut Self::MetadataLookup) -> Self::TypeMetadata {
                <Self as diesel::sql_types::HasSqlType<S>>::metadata(lookup)
            }
        }
    };
    (@one $backend:ty, $form:ident, $column:ty) => {
        #[diagnostic::do_not_recommend]
        impl $crate::diesel::column::Holds<$crate::form::$form, $column> for $backend {}
    };
}
pub(super) use holds;

macro_rules! base_column {
    ($($column:ty),+) => {$(
        impl<T> IdColumn<T> for $column {
            type Base = Self;
        }
    )+};
}

base_column!(sql_types::Uuid, sql_types::Binary, sql_types::Text);

#[cfg(feature = "diesel2-postgres")]
base_column!(sql_types::Bpchar);

impl<T, S: IdColumn<T>> IdColumn<T> for Nullable<S> {
    type Base = S::Base;
}

// `Base` is `S` itself, so that `IdOf<T, Nullable<S>>` fits no backend: `Nullable` goes outside.
impl<T: 'static, S: IdColumn<T>> IdColumn<T> for IdOf<T, S> {
    type Base = S;
}
