//! utoipa 6.

use ulid_core::__private::Spec;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};

use super::StringSchema;
use crate::accepts::Accepts;

pub(crate) mod exports {
    pub use utoipa;

    pub use super::{UtoipaSchema, utoipa_schema};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa_impls {
    ($(#[guessed])? $id:ty, $accepts:expr) => {
        // utoipa's derives ask for this hidden trait of a generic argument, as in `Page<OrderId>`.
        // It gives `PartialSchema` too.
        #[automatically_derived]
        impl $crate::__private::utoipa::__dev::ComposeSchema for $id {
            fn compose(
                _: $crate::__private::Vec<$crate::__private::UtoipaSchema>,
            ) -> $crate::__private::UtoipaSchema {
                $crate::__private::utoipa_schema(
                    <Self as $crate::__private::Newtype>::__SPEC,
                    $accepts,
                )
            }
        }

        #[automatically_derived]
        impl $crate::__private::utoipa::ToSchema for $id {
            fn name() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(<Self as $crate::__private::Newtype>::__SPEC.name)
            }
        }
    };
}

#[doc(hidden)]
pub type UtoipaSchema = RefOr<Schema>;

#[doc(hidden)]
pub fn utoipa_schema(spec: &Spec, accepts: Accepts) -> UtoipaSchema {
    let schema = StringSchema::new(spec, accepts);
    ObjectBuilder::new()
        .schema_type(Type::String)
        .pattern(Some(schema.pattern))
        .min_length(Some(schema.min_length))
        .max_length(Some(schema.max_length))
        .examples([schema.example])
        .into()
}
