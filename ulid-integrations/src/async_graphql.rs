//! async-graphql 7. The impls name the user's own dependency, because ours would pin its version.

use std::format;
use std::string::String;

use ulid_core::__private::IdValue;
pub use ulid_core::__private::bodies::{from_str, to_string};
pub use ulid_core::ParseError;

#[doc(hidden)]
#[macro_export]
macro_rules! __async_graphql_impls {
    (id: $id:ident, option: $option:tt, form: $form:tt, value: [$($scalar:tt)?], name: $name:tt, is_described: $is_described:tt) => {
        $crate::__async_graphql_impls! { @impls $id, $is_described, $($scalar)? $name }
    };
    (@description $id:ident, false) => {};
    (@description $id:ident, true) => {
        #[automatically_derived]
        impl __graphql::Description for $id {
            fn description() -> &'static ::core::primitive::str {
                $crate::libraries::async_graphql::description::<Self>()
            }
        }
    };
    (@impls $id:ident, $is_described:tt, $scalar:tt $($unused:tt)?) => {
        const _: () = {
            use ::async_graphql as __graphql;
            // `#[Scalar]` generates parameters named `value`, `registry` and `_field`. If the user has a unit struct
            // with such a name, as a diesel column is, the parameter would be read as a pattern for that struct.
            // Importing any function under each name hides the struct.
            // https://docs.rs/crate/async-graphql-derive/7.2.1/source/src/scalar.rs
            use ::core::mem::{drop as value, drop as registry, drop as _field};

            $crate::__async_graphql_impls! { @description $id, $is_described }

            #[__graphql::Scalar(name = $scalar, use_type_description = $is_described)]
            impl __graphql::ScalarType for $id {
                fn parse(__value: __graphql::Value) -> __graphql::InputValueResult<Self> {
                    match __value {
                        __graphql::Value::String(__text) => ::core::result::Result::map_err(
                            $crate::libraries::async_graphql::from_str(&__text),
                            __graphql::InputValueError::custom,
                        ),
                        // `expected_type` would quote the value, which may be an ID in a list or without its quotes.
                        _ => ::core::result::Result::Err(__graphql::InputValueError::custom(
                            $crate::libraries::async_graphql::not_a_string::<Self>(),
                        )),
                    }
                }

                fn to_value(&self) -> __graphql::Value {
                    __graphql::Value::String($crate::libraries::async_graphql::to_string(self))
                }
            }

            #[automatically_derived]
            impl __graphql::connection::CursorType for $id {
                type Error = $crate::libraries::async_graphql::ParseError;

                fn decode_cursor(
                    __text: &::core::primitive::str,
                ) -> ::core::result::Result<Self, $crate::libraries::async_graphql::ParseError>
                {
                    $crate::libraries::async_graphql::from_str(__text)
                }

                fn encode_cursor(&self) -> $crate::__private::String {
                    $crate::libraries::async_graphql::to_string(self)
                }
            }
        };
    };
}

#[doc(hidden)]
pub fn not_a_string<T: IdValue>() -> String {
    format!("invalid {}: expected a string", T::__TYPE.name())
}

#[doc(hidden)]
pub fn description<T: IdValue>() -> &'static str {
    T::__TYPE.description().unwrap_or_default()
}
