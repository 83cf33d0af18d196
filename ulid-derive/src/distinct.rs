//! `assert_distinct_prefixes!`: a constant for each type, so that each clash is an error at its name.

use proc_macro2::{TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Token, Type};

/// `$crate`, then the user's list.
pub(super) struct Input {
    krate: TokenTree,
    types: Punctuated<Type, Token![,]>,
}

impl Parse for Input {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self {
            krate: input.parse()?,
            types: Punctuated::parse_terminated(input)?,
        })
    }
}

pub(super) fn expand(Input { krate, types }: &Input) -> TokenStream {
    let specs = types.iter();
    let checks = types.iter().enumerate().map(|(index, ty)| {
        let stop = quote_spanned!(ty.span()=> ::core::panic!("{}", __clash.as_str()));
        let clash = quote_spanned!(ty.span()=> __clash);
        quote! {
            const _: () = if let ::core::option::Option::Some(#clash) =
                #krate::__private::find_shared_prefix(__SPECS, #index)
            {
                #stop
            };
        }
    });
    quote! {
        const _: () = {
            const __SPECS: &[&#krate::__private::Spec] =
                &[#(<#specs as #krate::__private::Newtype>::__SPEC),*];
            #(#checks)*
        };
    }
}
