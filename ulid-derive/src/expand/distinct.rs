//! Expands `assert_distinct_prefixes!`. Each listed type is checked in a constant of its own, so that every clash is
//! reported, and the error points at the type's name.

use proc_macro2::{TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Token, Type};

/// `input` is `$crate`, and then the user's list of types.
pub(crate) fn expand(input: ParseStream<'_>) -> syn::Result<TokenStream> {
    let krate: TokenTree = input.parse()?;
    let types = Punctuated::<Type, Token![,]>::parse_terminated(input)?;
    let specs = types
        .iter()
        .map(|ty| quote!(<#ty as __typed_ulid::DerivedId>::__SPEC));
    let index = index(specs);
    let checks = types.iter().enumerate().map(|(position, ty)| {
        quote_spanned!(ty.span()=> __typed_ulid::refuse_shared_prefix(__INDEX, #position))
    });
    Ok(quote! {
        const _: () = {
            use #krate::__private as __typed_ulid;
            const __INDEX: &__typed_ulid::PrefixIndex = &#index;
            #(const _: () = #checks;)*
        };
    })
}

/// A constant expression for the `PrefixIndex` of these specs.
pub(super) fn index(specs: impl Iterator<Item = TokenStream>) -> TokenStream {
    quote!({
        const __TYPES: &[&__typed_ulid::IdSpec] = &[#(#specs),*];
        const __COUNT: ::core::primitive::usize = __typed_ulid::PrefixIndex::slot_count(__TYPES);
        const __SLOTS: &[__typed_ulid::PrefixSlot] = &__typed_ulid::PrefixIndex::slots::<__COUNT>(__TYPES);
        __typed_ulid::PrefixIndex { types: __TYPES, slots: __SLOTS }
    })
}
