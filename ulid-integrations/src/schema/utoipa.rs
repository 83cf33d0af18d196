//! utoipa. This file is compiled once for each version, as a child of the module that names it.

use std::borrow::Cow;
use std::string::String;
use std::vec::Vec;

use ulid_core::__private::{DerivedId, TypeSpec};

use super::library::__dev::ComposeSchema;
use super::library::ToSchema;
use super::library::openapi::{self, ObjectBuilder, RefOr, SchemaFormat, Type};
use crate::As;
use crate::form::{self, Form};
use crate::schema::string_schema::StringSchema;

#[doc(hidden)]
pub type Schema = RefOr<openapi::Schema>;

#[doc(hidden)]
pub fn schema(spec: TypeSpec) -> Schema {
    convert(StringSchema::of_type(spec))
}

#[doc(hidden)]
pub type Collected = Vec<(String, Schema)>;

/// Panics if the list of components has this ID's schema and a different schema of the same name. The document would
/// keep only one of the two, and so call the other type's IDs invalid.
///
/// utoipa also calls this for an inlined ID, which is not a component and so cannot clash. The list tells the cases
/// apart, because utoipa adds a type that is not inlined to the list before the call:
/// <https://docs.rs/crate/utoipa-gen/6.0.1/source/src/component/schema.rs>.
#[doc(hidden)]
pub fn refuse_shared_name(spec: TypeSpec, collected: &Collected) {
    let (name, own) = (spec.name(), schema(spec));
    let mut namesakes = collected.iter().filter(|other| other.0 == name);
    let is_component: bool = namesakes.clone().any(|other| other.1 == own);
    assert!(
        !is_component || namesakes.all(|other| other.1 == own),
        "two types in this OpenAPI document are called `{name}`; give the ID another name with `#[typed_id(name = \"...\")]`"
    );
}

impl<T: DerivedId, F: Form> ComposeSchema for As<T, F> {
    fn compose(_: Vec<Schema>) -> Schema {
        convert(StringSchema::of_form(T::__SPEC, F::__STORE))
    }
}

/// The name includes the ID type and the form, as in `OrderIdAsBare`. utoipa's derives append the names of the generic
/// arguments, but cannot see those behind a type alias. With just `As`, two forms would then share one schema:
/// <https://docs.rs/crate/utoipa-gen/6.0.1/source/src/component.rs>.
impl<T: DerivedId, F: Form> ToSchema for As<T, F> {
    fn name() -> Cow<'static, str> {
        std::format!("{}As{}", T::__SPEC.name, F::__STORE.form_name()).into()
    }
}

/// Implements utoipa's traits for each form, because its derives require them of every generic argument, including the
/// `F` of `As<T, F>`.
macro_rules! forms {
    ($($name:ident)*) => {$(
        impl ComposeSchema for form::$name {
            fn compose(_: Vec<Schema>) -> Schema {
                ObjectBuilder::new().schema_type(Type::String).into()
            }
        }

        // With an inline `As`, the form becomes a component. The suffix keeps it from replacing a user's own component:
        // `form::Text` is named `TextForm`, and not `Text`.
        impl ToSchema for form::$name {
            fn name() -> Cow<'static, str> {
                concat!(stringify!($name), "Form").into()
            }
        }
    )*};
}

forms!(Native Bytes Text Bare BareLower UuidText Hex);

fn convert(schema: StringSchema) -> Schema {
    let string = ObjectBuilder::new()
        .schema_type(Type::String)
        .description(schema.description);
    match schema.pattern {
        // The format is `Custom`, because `KnownFormat::Uuid` needs utoipa's `uuid` feature:
        // https://docs.rs/crate/utoipa/6.0.0/source/src/openapi/schema.rs
        None => string.format(Some(SchemaFormat::Custom("uuid".into()))),
        Some(pattern) => string
            .pattern(Some(pattern.regex))
            .min_length(Some(pattern.min_length))
            .max_length(Some(pattern.max_length))
            .examples([pattern.example]),
    }
    .into()
}
