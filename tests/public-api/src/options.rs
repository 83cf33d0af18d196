/// Makes a module for each row, with a type `Id`. The printer lists what differs from `plain`.
///
/// A row of `both` is for an enum too, and has no prefix of its own. A row of `ids` has the type's
/// field and all of its options.
macro_rules! options {
    (both { $($both:ident: $shared:tt;)* } ids { $($name:ident $field:tt: $own:tt;)* }) => {
        options!(@both plain ());
        $(options!(@both $both $shared);)*
        $(
            pub mod $name {
                #[derive(::typed_ulid::TypedId)]
                #[typed_id $own]
                pub struct Id $field;
            }
        )*
    };
    (@both $name:ident $options:tt) => {
        pub mod $name {
            #[derive(::typed_ulid::TypedId)]
            #[typed_id(prefix = "ord")]
            #[typed_id $options]
            pub struct Id(::typed_ulid::Ulid);

            #[derive(::typed_ulid::IdEnum)]
            #[typed_id $options]
            pub enum Enum {
                Only(Id),
            }
        }
    };
}
