#![no_main]

// A proc-macro crate cannot be called as a library, so its modules are compiled in here.
#[path = "../../ulid-derive/src"]
mod derive {
    mod entry;
    mod expand;
    mod mistakes;
    mod options;
    mod shape;
    mod suggest;
    mod value;

    pub fn expand(input: &syn::DeriveInput) -> proc_macro2::TokenStream {
        expand::derive(input)
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(keys) = text.parse::<proc_macro2::TokenStream>() else {
        return;
    };
    let input: syn::DeriveInput = syn::parse_quote!(
        #[typed_id(#keys)]
        struct OrderId(Ulid);
    );
    // Whatever the mistakes, the compiler must get well-formed items.
    let output: syn::File = syn::parse2(derive::expand(&input)).unwrap();
    let is_accepted: bool = output.items.len() == 1;
    assert!(!is_accepted || text.contains("prefix"));
});
