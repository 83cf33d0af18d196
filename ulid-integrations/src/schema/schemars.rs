//! schemars 1.

use schemars::{Schema, json_schema};
use ulid_core::__private::Spec;

use super::StringSchema;
use crate::accepts::Accepts;

pub(crate) mod exports {
    pub use schemars;

    pub use super::schemars_schema;
}

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars_impls {
    ($(#[guessed])? $id:ty, $accepts:expr) => {
        #[automatically_derived]
        impl $crate::__private::schemars::JsonSchema for $id {
            fn schema_name() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(<Self as $crate::__private::Newtype>::__SPEC.name)
            }

            // Two modules may each have a type of this name.
            fn schema_id() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(::core::any::type_name::<Self>())
            }

            fn json_schema(
                _: &mut $crate::__private::schemars::SchemaGenerator,
            ) -> $crate::__private::schemars::Schema {
                $crate::__private::schemars_schema(
                    <Self as $crate::__private::Newtype>::__SPEC,
                    $accepts,
                )
            }
        }
    };
}

#[doc(hidden)]
pub fn schemars_schema(spec: &Spec, accepts: Accepts) -> Schema {
    let schema = StringSchema::new(spec, accepts);
    json_schema!({
        "type": "string",
        "pattern": schema.pattern,
        "minLength": schema.min_length,
        "maxLength": schema.max_length,
        "examples": [schema.example],
    })
}
