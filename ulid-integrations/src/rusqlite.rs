//! rusqlite. The impls name the user's own dependency, because ours would pin `libsqlite3-sys`,
//! of which a build can have only one: <https://docs.rs/crate/libsqlite3-sys/0.40.0/source/Cargo.toml>.

/// rusqlite 0.32 to 0.43, where `to_sql` returns the value.
#[doc(hidden)]
#[macro_export]
macro_rules! __rusqlite032_impls {
    (id: $id:ident, $($unused:tt)*) => {
        const _: () = {
            $crate::__rusqlite_shared_impls! { $id }

            #[automatically_derived]
            impl __rusqlite::ToSql for $id {
                #[inline]
                fn to_sql(&self) -> __rusqlite::Result<__types::ToSqlOutput<'_>> {
                    __Result::Ok(__types::ToSqlOutput::Owned(__to_value(self)))
                }
            }
        };
    };
}

/// rusqlite 0.44, where `to_sql` assigns the value.
#[doc(hidden)]
#[macro_export]
macro_rules! __rusqlite044_impls {
    (id: $id:ident, $($unused:tt)*) => {
        const _: () = {
            $crate::__rusqlite_shared_impls! { $id }

            #[automatically_derived]
            impl __rusqlite::ToSql for $id {
                #[inline]
                fn to_sql(&self, __target: __types::Assign<'_>) -> __rusqlite::Result<()> {
                    match __ours::EncodedId::of(self) {
                        __Bytes(__bytes) => {
                            __types::Assign::assign_transient_blob(__target, __bytes)
                        }
                        __Text(__text) => __types::Assign::assign_transient_text(__target, __text),
                    }
                }
            }
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __rusqlite_shared_impls {
    ($id:ident) => {
        // rusqlite is named only here, so that a missing dependency gives one error.
        use ::rusqlite as __rusqlite;

        use __ours::EncodedId::{Bytes as __Bytes, Text as __Text};
        use __rusqlite::types as __types;
        use ::core::{convert::From as __From, result::Result as __Result};
        use $crate::__private as __ours;

        #[inline]
        fn __to_value(__id: &$id) -> __types::Value {
            match __ours::EncodedId::of(__id) {
                __Bytes(__bytes) => __types::Value::Blob(__From::from(__bytes)),
                __Text(__text) => __types::Value::Text(__From::from(&*__text)),
            }
        }

        // rusqlite's `rarray` takes its list as a `Vec<Value>`, so an ID must convert to a `Value`.
        #[automatically_derived]
        impl __From<$id> for __types::Value {
            fn from(__id: $id) -> Self {
                __to_value(&__id)
            }
        }

        #[automatically_derived]
        impl __types::FromSql for $id {
            #[inline]
            fn column_result(__value: __types::ValueRef<'_>) -> __types::FromSqlResult<Self> {
                let __stored = match __value {
                    __types::ValueRef::Blob(__bytes) => __ours::StoredValue::Blob(__bytes),
                    __types::ValueRef::Text(__text) => __ours::StoredValue::Text(__text),
                    // For this error, rusqlite's message names the column and its type.
                    _ => return __Result::Err(__types::FromSqlError::InvalidType),
                };
                __Result::map_err(
                    __ours::StoredValue::read_advising(__stored, __ours::OddColumn::SecondType),
                    __types::FromSqlError::Other,
                )
            }
        }
    };
}
