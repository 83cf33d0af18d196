/// Declares the API's second type for each of the service's own types.
///
/// The manual's macro has one step's options built in. This one takes them, to serve every step.
macro_rules! api_ids {
    ($($(#[$attribute:meta])* $name:ident;)*) => {$(
        #[derive(typed_ulid::TypedId)]
        #[typed_id(skip(generate), description, utoipa)]
        $(#[$attribute])*
        pub struct $name(uuid::Uuid);

        impl From<super::$name> for $name {
            fn from(id: super::$name) -> Self {
                Self(id.0)
            }
        }

        impl From<$name> for super::$name {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }
    )*};
}
