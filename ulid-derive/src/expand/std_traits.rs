//! The standard traits, which an ID type and an enum of IDs both get.

use proc_macro2::TokenStream;
use quote::quote;

use super::Target;
use crate::model::STD_TRAITS;

/// `hash` feeds `self` to `__state`.
#[rustfmt::skip]
pub(super) fn impls(target: &Target<'_>, hash: &TokenStream) -> TokenStream {
    let (if_copy, bodies) = (&target.if_copy, quote!(__typed_ulid::bodies));
    let (ordering, formatter) = (quote!(::core::cmp::Ordering), quote!(&mut ::core::fmt::Formatter<'_>));
    // In the order of `STD_TRAITS`.
    let traits: [(TokenStream, TokenStream); STD_TRAITS.len()] = [
        (quote!(clone::Clone), quote!({ #[inline] fn clone(&self) -> Self { #bodies::clone(self) } })),
        (quote!(marker::Copy), quote!(#if_copy {})),
        (quote!(cmp::PartialEq), quote!({
            #[inline] fn eq(&self, __other: &Self) -> ::core::primitive::bool { #bodies::eq(self, __other) }
        })),
        (quote!(cmp::Eq), quote!({})),
        (quote!(cmp::PartialOrd), quote!({
            #[inline] fn partial_cmp(&self, __other: &Self) -> ::core::option::Option<#ordering> {
                ::core::option::Option::Some(::core::cmp::Ord::cmp(self, __other))
            }
        })),
        (quote!(cmp::Ord), quote!({
            #[inline] fn cmp(&self, __other: &Self) -> #ordering { #bodies::cmp(self, __other) }
        })),
        (quote!(hash::Hash), quote!({
            #[inline] fn hash<__H: ::core::hash::Hasher>(&self, __state: &mut __H) { #hash; }
        })),
        (quote!(fmt::Debug), quote!({
            fn fmt(&self, __f: #formatter) -> ::core::fmt::Result { ::core::fmt::Display::fmt(self, __f) }
        })),
    ];
    let mut impls = TokenStream::new();
    for (name, (path, body)) in STD_TRAITS.iter().zip(traits) {
        if !target.common.skipped.contains(name) {
            impls.extend([target.header(quote!(::core::#path)), body]);
        }
    }
    impls.extend(text_conversions(target));
    impls
}

fn text_conversions(target: &Target<'_>) -> TokenStream {
    let Target { generics, ty, .. } = target;
    let text = quote!(&::core::primitive::str);
    let parsed = quote!(::core::result::Result<Self, __typed_ulid::ParseError>);
    let display_header = target.header(quote!(::core::fmt::Display));
    let from_str_header = target.header(quote!(::core::str::FromStr));
    let try_from_str = target.header(quote!(::core::convert::TryFrom<#text>));
    let try_from_string = target.header(quote!(::core::convert::TryFrom<__typed_ulid::String>));
    quote! {
        #display_header {
            fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                __typed_ulid::bodies::display(self, __f)
            }
        }
        #from_str_header {
            type Err = __typed_ulid::ParseError;
            #[inline]
            fn from_str(__text: #text) -> #parsed { __typed_ulid::bodies::from_str(__text) }
        }
        #try_from_str {
            type Error = __typed_ulid::ParseError;
            #[inline]
            fn try_from(__text: #text) -> #parsed { <Self as ::core::str::FromStr>::from_str(__text) }
        }
        __typed_ulid::with_std! {
            #try_from_string {
                type Error = __typed_ulid::ParseError;
                #[inline]
                fn try_from(__text: __typed_ulid::String) -> #parsed {
                    <Self as ::core::str::FromStr>::from_str(&__text)
                }
            }
            #[automatically_derived]
            impl #generics ::core::convert::From<#ty> for __typed_ulid::String {
                #[inline]
                fn from(__id: #ty) -> Self { __typed_ulid::bodies::to_string(&__id) }
            }
        }
    }
}
