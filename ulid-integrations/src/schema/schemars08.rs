//! schemars 0.8, whose schemas are structs and not JSON. It ignores the type of a map's keys,
//! which deserializing still checks.

use std::borrow::Cow;
use std::format;
use std::string::String;

use schemars08::schema::{InstanceType, SchemaObject};
pub use schemars08::{JsonSchema, r#gen::SchemaGenerator, schema::Schema};
use ulid_core::__private::{DerivedId, TypeSpec};

use super::string_schema::StringSchema;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
pub type Name = String;

#[doc(hidden)]
pub fn schema(spec: TypeSpec) -> Schema {
    convert(StringSchema::of_type(spec))
}

impl<T: DerivedId, F: Form> JsonSchema for As<T, F> {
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
