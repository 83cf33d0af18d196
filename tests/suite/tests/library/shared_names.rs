//! Two ID types of one name in an OpenAPI document, which has one schema for each name.

#![expect(dead_code, reason = "only the descriptions are used")]

macro_rules! id_in_module {
    ($($module:ident: $($option:meta),*;)*) => {$(
        mod $module {
            #[derive(typed_ulid::TypedId)]
            #[typed_id($($option,)* utoipa, utoipa5)]
            pub struct Key(typed_ulid::Ulid);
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
                id: order::Key,
                parent: Option<order::Key>,
                lines: Page<order::Key>,
                #[schema(inline)]
                inlined: order::Key,
                bare: typed_ulid::As<order::Key, typed_ulid::form::Bare>,
                customer: renamed::Key,
            }

            #[utoipa::path(get, path = "/orders", responses((status = 200, body = Order)))]
            fn orders() {}

            #[utoipa::path(get, path = "/customers", responses((status = 200, body = Vec<customer::Key>)))]
            fn customers() {}

            #[test]
            #[should_panic = "called `Key`; give the ID another name with `#[typed_id(name"]
            fn a_clash_in_one_struct_is_refused() {
                #[derive(ToSchema)]
                struct Both {
                    order: order::Key,
                    customer: Option<customer::Key>,
                }

                #[derive(OpenApi)]
                #[openapi(components(schemas(Both)))]
                struct Api;
                Api::openapi();
            }

            #[test]
            #[should_panic = "called `Key`"]
            fn a_clash_between_two_paths_is_refused() {
                #[derive(OpenApi)]
                #[openapi(paths(orders, customers))]
                struct Api;
                Api::openapi();
            }

            #[test]
            fn a_namesake_that_is_inlined_does_not_clash_in_either_order() {
                #[derive(ToSchema)]
                struct Mixed {
                    #[schema(inline)]
                    before: customer::Key,
                    order: order::Key,
                    #[schema(inline)]
                    after: customer::Key,
                }

                #[utoipa::path(get, path = "/customer", responses((status = 200, body = inline(customer::Key))))]
                fn inlined() {}

                #[derive(OpenApi)]
                #[openapi(paths(orders, inlined), components(schemas(Mixed)))]
                struct Api;

                let schemas = &serde_json::json!(Api::openapi())["components"]["schemas"];
                let patterns = [&schemas["Key"], &schemas["Mixed"]["properties"]["before"], &schemas["Mixed"]["properties"]["after"]];
                assert_eq!(patterns.map(|schema| &schema["pattern"].as_str().unwrap()[..4]), ["^ord", "^cus", "^cus"]);
            }

            #[test]
            fn the_name_id_can_be_asked_for() {
                #[derive(typed_ulid::TypedId)]
                #[typed_id(prefix = "ord", name = "Id", utoipa, utoipa5)]
                struct Id(typed_ulid::Ulid);

                assert_eq!(<Id as ToSchema>::name(), "Id");
            }

            #[test]
            fn one_type_in_many_places_and_another_with_a_name_do_not_clash() {
                #[derive(OpenApi)]
                #[openapi(paths(orders))]
                struct Api;

                let schemas = &serde_json::json!(Api::openapi())["components"]["schemas"];
                let pattern = |name: &str| schemas[name]["pattern"].as_str().unwrap();
                assert!(pattern("Key").starts_with("^ord_") && pattern("CustomerId").starts_with("^cus_"));
            }
        }
    )*};
}

tests! {
    newest: utoipa;
    oldest: utoipa5;
}
