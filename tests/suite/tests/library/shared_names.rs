//! Two ID types of one name in an OpenAPI document, which has one schema for each name.

#![expect(dead_code, reason = "only the descriptions are used")]

macro_rules! id_in_module {
    ($($module:ident: $($option:meta),*;)*) => {$(
        mod $module {
            #[derive(typed_ulid::TypedId)]
            #[typed_id($($option,)* utoipa, utoipa5)]
            pub struct Id(typed_ulid::Ulid);
        }
    )*};
}

id_in_module! {
    order: prefix = "ord";
    customer: prefix = "cus";
    renamed: prefix = "cus", name = "CustomerId";
}

macro_rules! tests {
    ($($version:ident: $library:ident;)*) => {$(
        mod $version {
            use ::$library as utoipa;
            use utoipa::{OpenApi, ToSchema};

            use super::{customer, order, renamed};

            #[derive(ToSchema)]
            struct Page<T: ToSchema> {
                items: Vec<T>,
            }

            #[derive(ToSchema)]
            struct Order {
                id: order::Id,
                parent: Option<order::Id>,
                lines: Page<order::Id>,
                #[schema(inline)]
                inlined: order::Id,
                bare: typed_ulid::As<order::Id, typed_ulid::form::Bare>,
                customer: renamed::Id,
            }

            #[utoipa::path(get, path = "/orders", responses((status = 200, body = Order)))]
            fn orders() {}

            #[utoipa::path(get, path = "/customers", responses((status = 200, body = Vec<customer::Id>)))]
            fn customers() {}

            #[test]
            #[should_panic = "called `Id`; give the ID another name with `#[typed_id(name"]
            fn a_clash_in_one_struct_is_refused() {
                #[derive(ToSchema)]
                struct Both {
                    order: order::Id,
                    customer: Option<customer::Id>,
                }

                #[derive(OpenApi)]
                #[openapi(components(schemas(Both)))]
                struct Api;
                Api::openapi();
            }

            #[test]
            #[should_panic = "called `Id`"]
            fn a_clash_between_two_paths_is_refused() {
                #[derive(OpenApi)]
                #[openapi(paths(orders, customers))]
                struct Api;
                Api::openapi();
            }

            #[test]
            fn one_type_in_many_places_and_another_with_a_name_do_not_clash() {
                #[derive(OpenApi)]
                #[openapi(paths(orders))]
                struct Api;

                let schemas = &serde_json::json!(Api::openapi())["components"]["schemas"];
                let pattern = |name: &str| schemas[name]["pattern"].as_str().unwrap();
                assert!(pattern("Id").starts_with("^ord_") && pattern("CustomerId").starts_with("^cus_"));
            }
        }
    )*};
}

tests! {
    newest: utoipa;
    oldest: utoipa5;
}
