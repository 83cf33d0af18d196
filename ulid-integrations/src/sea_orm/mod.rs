//! SeaORM 1 and 2. The impls name the user's own dependency, because ours would pin its version.

#[doc(hidden)]
pub mod conversions;
#[doc(hidden)]
pub mod stand_ins;

/// The carrier is the type inside `sea_orm::Value`: `Uuid`, `Vec<u8>` or `String`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sea_orm_impls {
    (id: $id:ident, option: $option:tt, form: Native, $($unused:tt)*) => {
        $crate::__sea_orm_impls! { $id, __orm::prelude::Uuid, __Carrier::from_bytes, bytes, Uuid }
    };
    (id: $id:ident, option: $option:tt, form: Bytes, $($unused:tt)*) => {
        $crate::__sea_orm_impls! { $id, __Vec<::core::primitive::u8>, __From::from, bytes, Binary(16) }
    };
    (id: $id:ident, $($unused:tt)*) => {
        $crate::__sea_orm_impls! { $id, __String, __From::from, text, String(__query::StringLen::N(__ours::MAX_TEXT_LEN)) }
    };
    ($id:ident, $carrier:ty, $wrap:path, $encode:ident, $($column:tt)*) => {
        const _: () = {
            use ::core::{convert::From as __From, option::Option as __Option, result::Result as __Result};
            use ::sea_orm as __orm;
            use $crate::__private::{BoxError as __Error, String as __String, Vec as __Vec};
            use $crate::libraries::sea_orm::conversions as __ours;
            use __orm::sea_query as __query;

            type __Carrier = $carrier;

            #[automatically_derived]
            impl __From<$id> for __orm::Value {
                #[inline]
                fn from(__id: $id) -> Self {
                    <Self as __From<__Carrier>>::from($wrap(__ours::$encode(&__id)))
                }
            }

            #[automatically_derived]
            impl __query::ValueType for $id {
                fn try_from(__value: __orm::Value) -> __Result<Self, __query::ValueTypeErr> {
                    let __carried = <__Carrier as __query::ValueType>::try_from(__value)?;
                    __Result::map_err(__ours::from_carrier(__carried), |_| __query::ValueTypeErr)
                }

                fn type_name() -> __String {
                    __From::from(__ours::name::<Self>())
                }

                fn array_type() -> __query::ArrayType {
                    <__Carrier as __query::ValueType>::array_type()
                }

                fn column_type() -> __query::ColumnType {
                    __query::ColumnType::$($column)*
                }
            }

            #[automatically_derived]
            impl __query::Nullable for $id {
                fn null() -> __orm::Value {
                    <__Carrier as __query::Nullable>::null()
                }
            }

            #[automatically_derived]
            impl __orm::TryFromU64 for $id {
                fn try_from_u64(_: ::core::primitive::u64) -> __Result<Self, __orm::DbErr> {
                    __Result::Err(__orm::DbErr::ConvertFromU64(__ours::name::<Self>()))
                }
            }

            #[automatically_derived]
            impl __orm::IntoActiveValue<$id> for $id {
                fn into_active_value(self) -> __orm::ActiveValue<Self> {
                    __orm::ActiveValue::Set(self)
                }
            }

            $crate::__sea_orm_reads! { $id }
        };
    };
}

/// Writes the impls that read an ID. A macro cannot see which features the user's SeaORM has, so each item that depends
/// on a feature has a stand-in of the same name in `stand_ins`. Where the real item exists, it wins: a glob import in
/// an inner block hides the outer block's import, and an inherent method hides a trait's method.
#[doc(hidden)]
#[macro_export]
macro_rules! __sea_orm_reads {
    ($id:ident) => {
        use $crate::libraries::sea_orm::stand_ins::NoDriver as _;

        /// Reads from the sqlx driver's row, which gives the column's type, as SeaORM's own reads do not. It returns
        /// `None` for a `NULL` or a missing column, so that SeaORM reports those with its own errors.
        trait __DriverRow {
            fn __read_id(&self, __index: impl __orm::ColIdx) -> __ours::Read<$id>;
        }

        const _: () = {
            use $crate::libraries::sea_orm::stand_ins::{postgres_array, sqlx, with_array};

            type __Id = $id;

            const _: () = {
                use __query::value::*;

                // `NotU8` is in `with_array` for SeaORM 1, and in `postgres_array` for SeaORM 2.
                impl with_array::NotU8 for __Id {}
                impl postgres_array::NotU8 for __Id {}
            };

            const _: () = {
                use __orm::*;

                impl<__R: sqlx::Row> __DriverRow for __R
                where
                    ::core::primitive::usize: sqlx::ColumnIndex<__R>,
                    for<'__a> &'__a ::core::primitive::str: sqlx::ColumnIndex<__R>,
                    for<'__a> &'__a [::core::primitive::u8]: sqlx::Decode<'__a, __R::Database>,
                {
                    #[inline]
                    fn __read_id(&self, __index: impl __orm::ColIdx) -> __ours::Read<__Id> {
                        let __value = __Result::ok(match __orm::ColIdx::as_str(&__index) {
                            __Option::Some(__name) => sqlx::Row::try_get_raw(self, __name),
                            _ => sqlx::Row::try_get_raw(self, *__orm::ColIdx::as_usize(&__index)?),
                        })?;
                        if sqlx::ValueRef::is_null(&__value) {
                            return __Option::None;
                        }
                        let __type = __ours::classify(
                            <__R::Database as sqlx::Database>::NAME,
                            sqlx::TypeInfo::name(&*sqlx::ValueRef::type_info(&__value)),
                        );
                        let __bytes = sqlx::Decode::<__R::Database>::decode(__value);
                        __Option::Some(__ours::read(__type, __Result::ok(__bytes)?))
                    }
                }
            };
        };

        fn __refusal(__index: &dyn ::core::fmt::Debug, __cause: __Error) -> __orm::TryGetError {
            __orm::TryGetError::DbErr(__orm::DbErr::Type(__ours::message(__index, &__cause)))
        }

        #[automatically_derived]
        impl __orm::TryGetable for $id {
            #[inline]
            fn try_get_by<__I: __orm::ColIdx>(
                __row: &__orm::QueryResult,
                __index: __I,
            ) -> __Result<Self, __orm::TryGetError> {
                use __Option::{None as __None, Some as __Some};
                use __orm::QueryResult as __Row;

                let __read = if let __Some(__row) = __Row::try_as_pg_row(__row) {
                    __row.__read_id(__index)
                } else if let __Some(__row) = __Row::try_as_mysql_row(__row) {
                    __row.__read_id(__index)
                } else if let __Some(__row) = __Row::try_as_sqlite_row(__row) {
                    __row.__read_id(__index)
                } else {
                    // A mock or proxy connection.
                    __None
                };
                let __read = match __read {
                    __Some(__read) => __read,
                    __None => __ours::from_carrier(<__Carrier as __orm::TryGetable>::try_get_by(
                        __row, __index,
                    )?),
                };
                __Result::map_err(__read, |__cause| __refusal(&__index, __cause))
            }
        }

        // The bound is false without `postgres-array`. rustc refuses a false bound unless it has a
        // parameter, such as this unused lifetime: https://github.com/rust-lang/rust/issues/48214
        #[automatically_derived]
        impl __orm::TryGetableArray for $id
        where
            for<'__a> __Vec<__Carrier>: __orm::TryGetable,
        {
            fn try_get_by<__I: __orm::ColIdx>(
                __row: &__orm::QueryResult,
                __index: __I,
            ) -> __Result<__Vec<Self>, __orm::TryGetError> {
                let __carried =
                    <__Vec<__Carrier> as __orm::TryGetable>::try_get_by(__row, __index)?;
                __Result::map_err(__ours::from_carriers(__carried), |__cause| {
                    __refusal(&__index, __cause)
                })
            }
        }
    };
}
