//! async-graphql 7. The impls name the user's own dependency, because ours would pin its version.

use ulid_core::__private::IdValue;
pub use ulid_core::ParseError;

#[doc(hidden)]
#[macro_export]
macro_rules! __async_graphql_impls {
    (#[guessed] $($unused:tt)*) => {};
    (id: $id:ident, form: $form:tt, field: $field:tt, name: $name:tt, $($unused:tt)*) => {
        const _: () = {
            use ::async_graphql as __graphql;

            #[__graphql::Scalar(name = $name)]
            impl __graphql::ScalarType for $id {
                fn parse(__value: __graphql::Value) -> __graphql::InputValueResult<Self> {
                    match __value {
                        __graphql::Value::String(__text) => {
                            $crate::libraries::async_graphql::parse(&__text)
                                .map_err(__graphql::InputValueError::custom)
                        }
                        __other => ::core::result::Result::Err(
                            __graphql::InputValueError::expected_type(__other),
                        ),
                    }
                }

                fn to_value(&self) -> __graphql::Value {
                    __graphql::Value::String($crate::libraries::async_graphql::text(self))
                }
            }

            #[automatically_derived]
            impl __graphql::connection::CursorType for $id {
                type Error = $crate::libraries::async_graphql::ParseError;

                fn decode_cursor(
                    __text: &::core::primitive::str,
                ) -> ::core::result::Result<Self, $crate::libraries::async_graphql::ParseError>
                {
                    $crate::libraries::async_graphql::parse(__text)
                }

                fn encode_cursor(&self) -> $crate::__private::String {
                    $crate::libraries::async_graphql::text(self)
                }
            }
        };
    };
}

/// Takes what deserializing takes.
#[doc(hidden)]
pub fn parse<T: IdValue>(text: &str) -> Result<T, ParseError> {
    T::__TYPE.parse_input(text).map(T::__from_raw)
}

#[doc(hidden)]
pub fn text<T: IdValue>(id: &T) -> std::string::String {
    T::__TYPE.text(id.__to_raw()).as_str().into()
}
