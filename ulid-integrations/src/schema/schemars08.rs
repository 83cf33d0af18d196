//! schemars 0.8, whose schemas are structs and not JSON.

use std::borrow::Cow;
use std::format;
use std::string::String;

use schemars::JsonSchema;
use schemars::r#gen::SchemaGenerator;
use schemars::schema::{InstanceType, Schema, SchemaObject};
pub use schemars08 as schemars;
use ulid_core::__private::TypeSpec;
use ulid_core::TypedId;

use super::string_schema::StringSchema;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars08_impls {
    (id: $id:ident, form: $form:tt, value: $value:tt, name: $name:literal, $($unused:tt)*) => {
        #[automatically_derived]
        impl $crate::libraries::schemars08::schemars::JsonSchema for $id {
            fn schema_name() -> $crate::__private::String {
                ::core::convert::From::from($name)
            }

            // Two modules may each have a type of this name.
            fn schema_id() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(::core::any::type_name::<Self>())
            }

            fn json_schema(
                _: &mut $crate::libraries::schemars08::schemars::r#gen::SchemaGenerator,
            ) -> $crate::libraries::schemars08::schemars::schema::Schema {
                $crate::libraries::schemars08::schema(<Self as $crate::__private::IdValue>::__TYPE)
            }
        }
    };
}

#[doc(hidden)]
pub fn schema(spec: TypeSpec) -> Schema {
    convert(StringSchema::of_type(spec))
}

impl<T: TypedId, F: Form> JsonSchema for As<T, F> {
    fn is_referenceable() -> bool {
        false
    }

    fn schema_name() -> String {
        format!("{}As{}", T::__SPEC.name, F::__STORE.form_name())
    }

    fn schema_id() -> Cow<'static, str> {
        core::any::type_name::<Self>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        convert(StringSchema::of_form(T::__SPEC, F::__STORE))
    }
}

fn convert(schema: StringSchema) -> Schema {
    let mut object = SchemaObject {
        instance_type: Some(InstanceType::String.into()),
        ..SchemaObject::default()
    };
    match schema.pattern {
        None => object.format = Some("uuid".into()),
        Some(pattern) => {
            object.string().pattern = Some(pattern.regex);
            object.string().min_length = pattern.min_length.try_into().ok();
            object.string().max_length = pattern.max_length.try_into().ok();
            object.metadata().examples.push(pattern.example.into());
        }
    }
    if let Some(description) = schema.description {
        object.metadata().description = Some(description.into());
    }
    object.into()
}
