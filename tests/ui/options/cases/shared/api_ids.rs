// The types of "Prefixes in the API alone". A test holds that the guide has these lines.

#[derive(typed_ulid::TypedId)]
#[typed_id(no_prefix, format = "uuid")]
pub struct OrderId(pub uuid::Uuid);

#[derive(typed_ulid::TypedId)]
#[typed_id(no_prefix, format = "uuid", random)]
pub struct InviteId(pub uuid::Uuid);

macro_rules! api_ids {
    ($($(#[$extra:meta])* $name:ident = $prefix:literal;)*) => {$(
        #[derive(typed_ulid::TypedId)]
        // Step 3. Deploy step 2 first: no_prefix, format = "uuid", also_reads(prefix = $prefix), serde
        #[typed_id(prefix = $prefix, also_reads(no_prefix, format = "uuid"), serde(bytes))]
        #[typed_id(skip(generate), utoipa)]
        $(#[$extra])*
        pub struct $name(uuid::Uuid);

        impl From<super::$name> for $name {
            fn from(id: super::$name) -> Self { Self(id.0) }
        }
        impl From<$name> for super::$name {
            fn from(id: $name) -> Self { Self(id.0) }
        }
    )*};
}

mod api {
    api_ids! {
        OrderId = "ord";
        #[typed_id(random)]
        InviteId = "inv";
    }
}
