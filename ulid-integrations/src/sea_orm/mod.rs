//! SeaORM 1 and 2. The impls name the user's own dependency, because ours would pin its version.

#[doc(hidden)]
pub mod conversions;
#[doc(hidden)]
pub mod stand_ins;

/// The carrier is the type inside `sea_orm::Value`: `Uuid`, `Vec<u8>` or `String`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sea_orm_impls {
    (id: $id:ident, form: Native, $($unused:tt)*) => {
        $crate::__sea_orm_impls! {
            $id, carrier: __sea_orm::prelude::Uuid, __id => __Carrier::from_bytes(__conversions::bytes(&__id)),
            column: Uuid
        }
    };
    (id: $id:ident, form: Bytes, $($unused:tt)*) => {
        $crate::__sea_orm_impls! {
            $id, carrier: $crate::__private::Vec<::core::primitive::u8>, __id => __conversions::bytes(&__id).to_vec(),
            column: Binary(16)
        }
    };
    (id: $id:ident, $($unused:tt)*) => {
        $crate::__sea_orm_impls! {
            $id, carrier: $crate::__private::String, __id => $crate::__private::EncodedId::string_of(&__id),
            column: String(__sea_orm::sea_query::StringLen::N(__conversions::MAX_TEXT_LEN))
        }
    };
    ($id:ident, carrier: $carrier:ty, $value:ident => $to_carrier:expr, column: $($column:tt)*) => {
        const _: () = {
            use ::sea_orm as __sea_orm;
            use $crate::libraries::sea_orm::conversions as __conversions;

            type __Carrier = $carrier;

            #[automatically_derived]
            impl ::core::convert::From<$id> for __sea_orm::Value {
                #[inline]
                fn from($value: $id) -> Self {
                    <Self as ::core::convert::From<__Carrier>>::from($to_carrier)
                }
            }

            #[automatically_derived]
            impl __sea_orm::sea_query::ValueType for $id {
                fn try_from(__value: __sea_orm::Value) -> ::core::result::Result<Self, __sea_orm::sea_query::ValueTypeErr> {
                    let __carried = <__Carrier as __sea_orm::sea_query::ValueType>::try_from(__value)?;
                    __conversions::from_carrier(__carried).map_err(|_| __sea_orm::sea_query::ValueTypeErr)
                }

                fn type_name() -> $crate::__private::String {
                    ::core::convert::From::from(<Self as $crate::__private::IdValue>::__TYPE.name())
                }

                fn array_type() -> __sea_orm::sea_query::ArrayType {
                    <__Carrier as __sea_orm::sea_query::ValueType>::array_type()
                }

                fn column_type() -> __sea_orm::sea_query::ColumnType {
                    __sea_orm::sea_query::ColumnType::$($column)*
                }
            }

            #[automatically_derived]
            impl __sea_orm::sea_query::Nullable for $id {
                fn null() -> __sea_orm::Value {
                    <__Carrier as __sea_orm::sea_query::Nullable>::null()
                }
            }

            #[automatically_derived]
            impl __sea_orm::TryFromU64 for $id {
                fn try_from_u64(_: ::core::primitive::u64) -> ::core::result::Result<Self, __sea_orm::DbErr> {
                    ::core::result::Result::Err(__sea_orm::DbErr::ConvertFromU64(
                        <Self as $crate::__private::IdValue>::__TYPE.name(),
                    ))
                }
            }

            #[automatically_derived]
            impl __sea_orm::IntoActiveValue<$id> for $id {
                fn into_active_value(self) -> __sea_orm::ActiveValue<Self> {
                    __sea_orm::ActiveValue::Set(self)
                }
            }

            $crate::__sea_orm_reads! { $id }
        };
    };
}

/// A macro cannot see which features the user's SeaORM has. Each item that depends on one is
/// therefore found under a name that has a stand-in: a glob import in an inner block hides the
/// outer block's import, and an inherent method hides a trait's.
#[doc(hidden)]
#[macro_export]
macro_rules! __sea_orm_reads {
    ($id:ident) => {
        use $crate::libraries::sea_orm::stand_ins::NoDriver as _;

        /// Reads from a driver's row, which unlike SeaORM's own reads keeps the column's type.
        /// It gives `None` for a `NULL` or a missing column, whose errors are SeaORM's to make.
        trait __DriverRow {
            fn __read_id(&self, __column: __conversions::Column<'_>) -> __conversions::Read<$id>;
        }

        const _: () = {
            use $crate::libraries::sea_orm::stand_ins::{postgres_array, sqlx, with_array};

            type __Id = $id;

            const _: () = {
                use __sea_orm::sea_query::value::*;

                // The first is SeaORM 1's, and the second SeaORM 2's.
                impl with_array::NotU8 for __Id {}
                impl postgres_array::NotU8 for __Id {}
            };

            const _: () = {
                use __sea_orm::*;

                impl<__R: sqlx::Row> __DriverRow for __R
                where
                    ::core::primitive::usize: sqlx::ColumnIndex<__R>,
                    for<'__a> &'__a ::core::primitive::str: sqlx::ColumnIndex<__R>,
                    for<'__a> &'__a [::core::primitive::u8]: sqlx::Decode<'__a, __R::Database>,
                {
                    #[inline]
                    fn __read_id(
                        &self,
                        __column: __conversions::Column<'_>,
                    ) -> __conversions::Read<__Id> {
                        let __value = match __column {
                            __conversions::Column::Named(__name) => self.try_get_raw(__name),
                            __conversions::Column::At(__position) => self.try_get_raw(__position),
                        };
                        let __value = __value
                            .ok()
                            .filter(|__value| !sqlx::ValueRef::is_null(__value))?;
                        let __kind = __conversions::classify(
                            <__R::Database as sqlx::Database>::NAME,
                            sqlx::TypeInfo::name(&*sqlx::ValueRef::type_info(&__value)),
                        );
                        let __bytes = <&[::core::primitive::u8] as sqlx::Decode<
                            '_,
                            __R::Database,
                        >>::decode(__value);
                        ::core::option::Option::Some(__kind.read(__bytes.ok()?))
                    }
                }
            };
        };

        fn __refusal(
            __column: impl __sea_orm::ColIdx,
            __cause: $crate::__private::BoxError,
        ) -> __sea_orm::TryGetError {
            __sea_orm::TryGetError::DbErr(__sea_orm::DbErr::Type(__conversions::message(
                &__column, &__cause,
            )))
        }

        #[automatically_derived]
        impl __sea_orm::TryGetable for $id {
            #[inline]
            fn try_get_by<__I: __sea_orm::ColIdx>(
                __row: &__sea_orm::QueryResult,
                __index: __I,
            ) -> ::core::result::Result<Self, __sea_orm::TryGetError> {
                let __column = __conversions::Column::new(__index.as_str(), __index.as_usize());
                let __read = __row
                    .try_as_pg_row()
                    .and_then(|__row| __row.__read_id(__column))
                    .or_else(|| __row.try_as_mysql_row()?.__read_id(__column))
                    .or_else(|| __row.try_as_sqlite_row()?.__read_id(__column));
                match __read {
                    ::core::option::Option::Some(__read) => __read,
                    // This is also the way of mock and proxy connections.
                    ::core::option::Option::None => __conversions::from_carrier(
                        <__Carrier as __sea_orm::TryGetable>::try_get_by(__row, __index)?,
                    ),
                }
                .map_err(|__cause| __refusal(__index, __cause))
            }
        }

        // Without `postgres-array` the bound is false, and `for<'__a>` keeps that from being an error.
        #[automatically_derived]
        impl __sea_orm::TryGetableArray for $id
        where
            for<'__a> $crate::__private::Vec<__Carrier>: __sea_orm::TryGetable,
        {
            fn try_get_by<__I: __sea_orm::ColIdx>(
                __row: &__sea_orm::QueryResult,
                __index: __I,
            ) -> ::core::result::Result<$crate::__private::Vec<Self>, __sea_orm::TryGetError> {
                let __carried =
                    <$crate::__private::Vec<__Carrier> as __sea_orm::TryGetable>::try_get_by(
                        __row, __index,
                    )?;
                __conversions::from_carriers(__carried)
                    .map_err(|__cause| __refusal(__index, __cause))
            }
        }
    };
}
