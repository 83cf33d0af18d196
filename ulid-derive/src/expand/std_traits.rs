//! The standard traits, which an ID type and an enum of IDs both get.

use proc_macro2::TokenStream;
use quote::quote;

use super::Target;

/// `hash` is the body of `Hash::hash`: an expression that feeds `self` to the hasher `__state`.
#[rustfmt::skip]
pub(super) fn impls(target: &Target<'_>, hash: &TokenStream) -> TokenStream {
    let (if_copy, bodies) = (&target.if_copy, quote!(__typed_ulid::bodies));
    let ordering = quote!(::core::cmp::Ordering);
    let implement = |path: TokenStream, body: TokenStream| {
        let header = target.header(quote!(::core::#path));
        quote!(#header #body)
    };
    let fmt = |body: TokenStream| quote!({
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { #bodies::#body(self, __f) }
    });
    target.unless_skipped([
        ("Clone", implement(quote!(clone::Clone), quote!({ #[inline] fn clone(&self) -> Self { #bodies::clone(self) } }))),
        ("Copy", implement(quote!(marker::Copy), quote!(#if_copy {}))),
        ("PartialEq", implement(quote!(cmp::PartialEq), quote!({
            #[inline] fn eq(&self, __other: &Self) -> ::core::primitive::bool { #bodies::eq(self, __other) }
        }))),
        ("Eq", implement(quote!(cmp::Eq), quote!({}))),
        ("PartialOrd", implement(quote!(cmp::PartialOrd), quote!({
            #[inline] fn partial_cmp(&self, __other: &Self) -> ::core::option::Option<#ordering> {
                ::core::option::Option::Some(::core::cmp::Ord::cmp(self, __other))
            }
        }))),
        ("Ord", implement(quote!(cmp::Ord), quote!({
            #[inline] fn cmp(&self, __other: &Self) -> #ordering { #bodies::cmp(self, __other) }
        }))),
        ("Hash", implement(quote!(hash::Hash), quote!({
            #[inline] fn hash<__H: ::core::hash::Hasher>(&self, __state: &mut __H) { #hash; }
        }))),
        ("Debug", implement(quote!(fmt::Debug), fmt(quote!(debug)))),
        ("Display", implement(quote!(fmt::Display), fmt(quote!(display)))),
        ("Display", into_string(target)),
        ("FromStr", from_text(target)),
    ])
}

fn into_string(Target { generics, ty, .. }: &Target<'_>) -> TokenStream {
    quote! {
        __typed_ulid::with_std! {
            #[automatically_derived]
            impl #generics ::core::convert::From<#ty> for __typed_ulid::String {
                #[inline]
                fn from(__id: #ty) -> Self { __typed_ulid::bodies::to_string(&__id) }
            }
        }
    }
}

fn from_text(target: &Target<'_>) -> TokenStream {
    let text = quote!(&::core::primitive::str);
    let parsed = quote!(::core::result::Result<Self, __typed_ulid::ParseError>);
    let from_str = target.header(quote!(::core::str::FromStr));
    let try_from_str = target.header(quote!(::core::convert::TryFrom<#text>));
    let try_from_string = target.header(quote!(::core::convert::TryFrom<__typed_ulid::String>));
    quote! {
        #from_str {
            type Err = __typed_ulid::ParseError;
            #[inline]
            fn from_str(__text: #text) -> #parsed { __typed_ulid::bodies::from_str(__text) }
        }
        #try_from_str {
            type Error = __typed_ulid::ParseError;
            #[inline]
            fn try_from(__text: #text) -> #parsed { __typed_ulid::bodies::from_str(__text) }
        }
        __typed_ulid::with_std! {
            #try_from_string {
                type Error = __typed_ulid::ParseError;
                #[inline]
                fn try_from(__text: __typed_ulid::String) -> #parsed { __typed_ulid::bodies::from_str(&__text) }
            }
        }
    }
}
