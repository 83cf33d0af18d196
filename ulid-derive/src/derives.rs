//! The way from a type to its impls: check, then expand or fall back.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use crate::mistakes::Mistakes;
use crate::{check, expand, fallback};

pub(crate) fn typed_id(input: &DeriveInput) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let (common, options) = check::id::options(input, &mut mistakes);
    let impls: TokenStream = match check::id::field(input, &mut mistakes) {
        Some(field) => expand::id::expand(&common, &options, &field),
        None => fallback::id(input, &common, &options),
    };
    quote!(#mistakes #impls)
}

pub(crate) fn id_enum(input: &DeriveInput) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let common = check::id_enum::options(input, &mut mistakes);
    let impls: TokenStream = match check::id_enum::variants(input, &mut mistakes) {
        Ok(variants) => expand::id_enum::expand(&common, &variants),
        Err(sound_variants) => fallback::id_enum(input, &common, &sound_variants),
    };
    quote!(#mistakes #impls)
}
