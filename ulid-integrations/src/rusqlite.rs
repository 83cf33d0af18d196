//! rusqlite. The impls name the user's own dependency, because ours would pin `libsqlite3-sys`.

/// rusqlite 0.32 to 0.43, where `to_sql` returns the value.
#[doc(hidden)]
#[macro_export]
macro_rules! __rusqlite032_impls {
    (#[guessed] $($unused:tt)*) => {};
    (id: $id:ident, form: $form:ident, field: $field:tt, $($unused:tt)*) => {
        const _: () = {
            use ::rusqlite as __rusqlite;

            #[automatically_derived]
            impl __rusqlite::ToSql for $id {
                #[inline]
                fn to_sql(&self) -> __rusqlite::Result<__rusqlite::types::ToSqlOutput<'_>> {
                    ::core::result::Result::Ok($crate::__rusqlite032_impls!(@output self, $form, $field))
                }
            }

            $crate::__rusqlite_shared_impls! { $id }
        };
    };
    (@output $self:ident, Bytes, $field:tt) => { $crate::__rusqlite032_impls!(@output $self, Native, $field) };
    // A type with a mistake in its shape.
    (@output $self:ident, Native, _) => { ::core::panic!() };
    // The 16 bytes are lent from the field, so that binding does not allocate.
    (@output $self:ident, Native, $field:tt) => {
        __rusqlite::types::ToSqlOutput::Borrowed(__rusqlite::types::ValueRef::Blob($self.$field.as_bytes()))
    };
    (@output $self:ident, $text_form:ident, $field:tt) => {
        ::core::convert::From::from($crate::__private::EncodedId::string_of($self))
    };
}

/// rusqlite 0.44, where `to_sql` assigns the value.
#[doc(hidden)]
#[macro_export]
macro_rules! __rusqlite044_impls {
    (#[guessed] $($unused:tt)*) => {};
    (id: $id:ident, $($unused:tt)*) => {
        const _: () = {
            use ::rusqlite as __rusqlite;

            #[automatically_derived]
            impl __rusqlite::ToSql for $id {
                #[inline]
                fn to_sql(
                    &self,
                    __target: __rusqlite::types::Assign<'_>,
                ) -> __rusqlite::Result<()> {
                    match $crate::__private::EncodedId::of(self) {
                        $crate::__private::EncodedId::Bytes(__bytes) => {
                            __target.assign_transient_blob(__bytes)
                        }
                        $crate::__private::EncodedId::Text(__text) => {
                            __target.assign_transient_text(__text)
                        }
                    }
                }
            }

            $crate::__rusqlite_shared_impls! { $id }
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __rusqlite_shared_impls {
    ($id:ident) => {
        // `rarray` takes a list as values.
        #[automatically_derived]
        impl ::core::convert::From<$id> for __rusqlite::types::Value {
            fn from(__id: $id) -> Self {
                match $crate::__private::EncodedId::of(&__id) {
                    $crate::__private::EncodedId::Bytes(__bytes) => Self::Blob(__bytes.to_vec()),
                    $crate::__private::EncodedId::Text(__text) => {
                        Self::Text(::core::convert::From::from(__text.as_str()))
                    }
                }
            }
        }

        #[automatically_derived]
        impl __rusqlite::types::FromSql for $id {
            #[inline]
            fn column_result(
                __value: __rusqlite::types::ValueRef<'_>,
            ) -> __rusqlite::types::FromSqlResult<Self> {
                match __value {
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
                }
                .read()
                .map_err(__rusqlite::types::FromSqlError::Other)
            }
        }
    };
}
