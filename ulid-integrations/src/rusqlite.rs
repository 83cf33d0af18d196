//! rusqlite. The impls name the user's own dependency, because ours would pin `libsqlite3-sys`.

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
                fn to_sql(&self) -> __rusqlite::Result<__rusqlite::types::ToSqlOutput<'_>> {
                    ::core::result::Result::Ok(
                        match $crate::__private::IdValue::__borrow_bytes(self) {
                            ::core::option::Option::Some(__bytes) => {
                                __rusqlite::types::ToSqlOutput::Borrowed(
                                    __rusqlite::types::ValueRef::Blob(__bytes),
                                )
                            }
                            ::core::option::Option::None => {
                                __rusqlite::types::ToSqlOutput::Owned(__to_value(self))
                            }
                        },
                    )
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
                fn to_sql(
                    &self,
                    __target: __rusqlite::types::Assign<'_>,
                ) -> __rusqlite::Result<()> {
                    match $crate::__private::EncodedId::of(self) {
                        $crate::__private::EncodedId::Bytes(__bytes) => {
                            __rusqlite::types::Assign::assign_transient_blob(__target, __bytes)
                        }
                        $crate::__private::EncodedId::Text(__text) => {
                            __rusqlite::types::Assign::assign_transient_text(__target, __text)
                        }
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
        // One path, so that a missing dependency is one error.
        use ::rusqlite as __rusqlite;

        #[inline]
        fn __to_value(__id: &$id) -> __rusqlite::types::Value {
            match $crate::__private::EncodedId::of(__id) {
                $crate::__private::EncodedId::Bytes(__bytes) => {
                    __rusqlite::types::Value::Blob(::core::convert::From::from(__bytes))
                }
                $crate::__private::EncodedId::Text(__text) => {
                    __rusqlite::types::Value::Text(::core::convert::From::from(&*__text))
                }
            }
        }

        // `rarray` takes a list as values.
        #[automatically_derived]
        impl ::core::convert::From<$id> for __rusqlite::types::Value {
            fn from(__id: $id) -> Self {
                __to_value(&__id)
            }
        }

        #[automatically_derived]
        impl __rusqlite::types::FromSql for $id {
            #[inline]
            fn column_result(
                __value: __rusqlite::types::ValueRef<'_>,
            ) -> __rusqlite::types::FromSqlResult<Self> {
                let __stored = match __value {
                    __rusqlite::types::ValueRef::Blob(__bytes) => {
                        $crate::__private::StoredValue::Blob(__bytes)
                    }
                    __rusqlite::types::ValueRef::Text(__text) => {
                        $crate::__private::StoredValue::Text(__text)
                    }
                    // rusqlite then names the column and its type.
                    _ => {
                        return ::core::result::Result::Err(
                            __rusqlite::types::FromSqlError::InvalidType,
                        );
                    }
                };
                ::core::result::Result::map_err(
                    $crate::__private::StoredValue::read(__stored),
                    __rusqlite::types::FromSqlError::Other,
                )
            }
        }
    };
}
