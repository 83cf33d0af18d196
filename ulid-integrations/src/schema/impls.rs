//! The impls of an ID, for any version. `$version` is the module in `libraries`.

#[doc(hidden)]
#[macro_export]
macro_rules! __schemars_impls {
    (id: $id:ident, option: $version:ident, form: $form:tt, value: $value:tt, name: $name:literal, $($unused:tt)*) => {
        #[automatically_derived]
        impl $crate::libraries::$version::JsonSchema for $id {
            fn schema_name() -> $crate::libraries::$version::Name {
                ::core::convert::From::from($name)
            }

            // This is the type's full path, because two modules may each have a type of the same name.
            fn schema_id() -> $crate::__private::Cow<'static, ::core::primitive::str> {
                $crate::__private::Cow::Borrowed(::core::any::type_name::<Self>())
            }

            fn json_schema(
                _: &mut $crate::libraries::$version::SchemaGenerator,
            ) -> $crate::libraries::$version::Schema {
                $crate::libraries::$version::schema(<Self as $crate::__private::IdValue>::__TYPE)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa_impls {
    (id: $id:ident, option: $version:ident, form: $form:tt, value: $value:tt, name: $name:literal, $($unused:tt)*) => {
        // utoipa's derives require this hidden trait of a generic argument, such as `OrderId` in `Page<OrderId>`. A
        // type that has it gets `PartialSchema` too.
        // https://docs.rs/crate/utoipa-gen/6.0.1/source/src/component.rs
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

            fn schemas(__collected: &mut $crate::libraries::$version::Collected) {
                $crate::libraries::$version::refuse_shared_name(
                    <Self as $crate::__private::IdValue>::__TYPE,
                    __collected,
                );
            }
        }
    };
}
