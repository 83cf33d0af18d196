//! schemars 0.9 and 1. This file is compiled once for each, as a child of the module that names it.

use std::borrow::Cow;
use std::format;

use ulid_core::__private::{DerivedId, TypeSpec};

use super::library::json_schema;
pub use super::library::{JsonSchema, Schema, SchemaGenerator};
use crate::As;
use crate::form::Form;
use crate::schema::string_schema::StringSchema;

#[doc(hidden)]
pub type Name = Cow<'static, str>;

#[doc(hidden)]
pub fn schema(spec: TypeSpec) -> Schema {
    convert(StringSchema::of_type(spec))
}

impl<T: DerivedId, F: Form> JsonSchema for As<T, F> {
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

fn convert(string: StringSchema) -> Schema {
    let mut schema: Schema = match string.pattern {
        None => json_schema!({ "type": "string", "format": "uuid" }),
        Some(pattern) => json_schema!({
            "type": "string",
            "pattern": pattern.regex,
            "minLength": pattern.min_length,
            "maxLength": pattern.max_length,
            "examples": [pattern.example],
        }),
    };
    if let Some(description) = string.description {
        schema.insert("description".into(), description.into());
    }
    schema
}
