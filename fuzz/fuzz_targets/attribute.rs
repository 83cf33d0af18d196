#![no_main]

// A proc-macro crate cannot be called as a library, so its modules are compiled in here.
#[allow(dead_code, reason = "`assert_distinct_prefixes!` takes no options")]
#[path = "../../ulid-derive/src"]
mod derive {
    pub(crate) mod attr;
    pub(crate) mod check;
    pub(crate) mod derives;
    pub(crate) mod expand;
    pub(crate) mod fallback;
    pub(crate) mod libraries;
    pub(crate) mod mistakes;
    pub(crate) mod model;
}

use derive::{attr, check, derives, expand, fallback, libraries, mistakes, model};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(keys) = text.parse::<proc_macro2::TokenStream>() else {
        return;
    };
    let input: syn::DeriveInput = syn::parse_quote!(
        #[typed_id(#keys)]
        struct OrderId(Ulid);
    );
    // Whatever the mistakes, the compiler must get well-formed items.
    let output: syn::File = syn::parse2(derives::typed_id(&input)).unwrap();
    let is_accepted: bool = output.items.len() == 1;
    assert!(!is_accepted || text.contains("prefix"));

    let input: syn::DeriveInput = syn::parse_quote!(
        #[typed_id(#keys)]
        enum Subject {
            Order(OrderId),
        }
    );
    let output: syn::File = syn::parse2(derives::id_enum(&input)).unwrap();
    assert!(
        !is_accepted || output.items.len() > 1,
        "no enum takes a prefix"
    );
});
