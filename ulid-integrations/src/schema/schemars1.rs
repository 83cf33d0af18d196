//! schemars 1.

use std::borrow::Cow;
use std::format;

pub use schemars;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use ulid_core::__private::IdValue;
use ulid_core::TypedId;

use super::string_schema::StringSchema;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars1_impls {
    ($(#[guessed])? id: $id:ident, form: $form:tt, field: $field:tt, name: $name:literal, $($unused:tt)*) => {
        #[automatically_derived]
        impl $crate::libraries::schemars::schemars::JsonSchema for $id {
            fn schema_name() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed($name)
            }

            // Two modules may each have a type of this name.
            fn schema_id() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(::core::any::type_name::<Self>())
            }

            fn json_schema(
                _: &mut $crate::libraries::schemars::schemars::SchemaGenerator,
            ) -> $crate::libraries::schemars::schemars::Schema {
                $crate::libraries::schemars::schema::<Self>()
            }
        }
    };
}

#[doc(hidden)]
pub fn schema<T: IdValue>() -> Schema {
    convert(StringSchema::of_type(T::__TYPE))
}

impl<T: TypedId, F: Form> JsonSchema for As<T, F> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}As{}", T::__SPEC.name, F::__STORE.form_name()).into()
    }

    fn schema_id() -> Cow<'static, str> {
        core::any::type_name::<Self>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        convert(StringSchema::of_form(T::__SPEC, F::__STORE))
    }
}

fn convert(schema: StringSchema) -> Schema {
    match schema {
        StringSchema::Uuid => json_schema!({ "type": "string", "format": "uuid" }),
        StringSchema::Pattern {
            pattern,
            min_length,
            max_length,
            example,
        } => json_schema!({
            "type": "string",
            "pattern": pattern,
            "minLength": min_length,
            "maxLength": max_length,
            "examples": [example],
        }),
    }
}
