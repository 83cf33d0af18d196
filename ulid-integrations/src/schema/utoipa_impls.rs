//! The impls of an ID for either version of utoipa.

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa_impls {
    ($version:ident $(#[guessed])? id: $id:ident, form: $form:tt, field: $field:tt, name: $name:literal, $($unused:tt)*) => {
        // utoipa's derives ask for this hidden trait of a generic argument, as in `Page<OrderId>`.
        // It gives `PartialSchema` too.
        #[automatically_derived]
        impl $crate::libraries::$version::utoipa::__dev::ComposeSchema for $id {
            fn compose(
                _: $crate::__private::Vec<$crate::libraries::$version::Schema>,
            ) -> $crate::libraries::$version::Schema {
                $crate::libraries::$version::schema::<Self>()
            }
        }

        #[automatically_derived]
        impl $crate::libraries::$version::utoipa::ToSchema for $id {
            fn name() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed($name)
            }
        }
    };
}
