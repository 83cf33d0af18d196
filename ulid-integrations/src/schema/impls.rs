//! The impls of an ID for the libraries of which one source serves two versions. `$version` is the
//! module in `libraries`.

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars_impls {
    ($version:ident id: $id:ident, form: $form:tt, value: $value:tt, name: $name:literal, $($unused:tt)*) => {
        #[automatically_derived]
        impl $crate::libraries::$version::library::JsonSchema for $id {
            fn schema_name() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed($name)
            }

            // Two modules may each have a type of this name.
            fn schema_id() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(::core::any::type_name::<Self>())
            }

            fn json_schema(
                _: &mut $crate::libraries::$version::library::SchemaGenerator,
            ) -> $crate::libraries::$version::library::Schema {
                $crate::libraries::$version::schema(<Self as $crate::__private::IdValue>::__TYPE)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa_impls {
    ($version:ident id: $id:ident, form: $form:tt, value: $value:tt, name: $name:literal, $($unused:tt)*) => {
        // utoipa's derives ask for this hidden trait of a generic argument, as in `Page<OrderId>`.
        // It gives `PartialSchema` too.
        #[automatically_derived]
        impl $crate::libraries::$version::library::__dev::ComposeSchema for $id {
            fn compose(
                _: $crate::__private::Vec<$crate::libraries::$version::Schema>,
            ) -> $crate::libraries::$version::Schema {
                $crate::libraries::$version::schema(<Self as $crate::__private::IdValue>::__TYPE)
            }
        }

        #[automatically_derived]
        impl $crate::libraries::$version::library::ToSchema for $id {
            fn name() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed($name)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars1_impls {
    ($($arguments:tt)*) => { $crate::__schemars_impls! { schemars $($arguments)* } };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars09_impls {
    ($($arguments:tt)*) => { $crate::__schemars_impls! { schemars09 $($arguments)* } };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa6_impls {
    ($($arguments:tt)*) => { $crate::__utoipa_impls! { utoipa $($arguments)* } };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa5_impls {
    ($($arguments:tt)*) => { $crate::__utoipa_impls! { utoipa5 $($arguments)* } };
}
