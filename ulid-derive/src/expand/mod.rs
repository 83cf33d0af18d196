//! Writes the impls, and cannot fail. Each impl only forwards to an ordinary function.

pub(crate) mod distinct;
pub(crate) mod id;
pub(crate) mod id_enum;
mod std_traits;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{Path, Type};

use crate::model::{Common, LibraryUse};

/// The type that gets the impls.
pub(crate) struct Target<'a> {
    pub(crate) common: &'a Common,
    /// The parameters of each impl, which only stand-ins have.
    pub(crate) generics: TokenStream,
    pub(crate) ty: TokenStream,
    /// Holds for every correct type. Where a field is not `Copy`, it hides an impl that would give
    /// a second error; `for<'__a>` keeps the bound itself from being one.
    if_copy: TokenStream,
}

impl<'a> Target<'a> {
    pub(crate) fn new<'f>(common: &'a Common, fields: impl IntoIterator<Item = &'f Type>) -> Self {
        // The bound costs compile time, and every crate's `Ulid` is `Copy`.
        let is_ulid = |ty: &Type| matches!(ty, Type::Path(path) if path.path.segments.last().is_some_and(|last| last.ident == "Ulid"));
        let fields = fields.into_iter().filter(|ty| !is_ulid(ty));
        Self {
            common,
            generics: TokenStream::new(),
            ty: common.ident.to_token_stream(),
            if_copy: quote!(where #(for<'__a> #fields: ::core::marker::Copy,)*),
        }
    }

    pub(crate) fn header(&self, implemented: TokenStream) -> TokenStream {
        let Self { generics, ty, .. } = self;
        quote!(#[automatically_derived] impl #generics #implemented for #ty)
    }

    /// Puts `items` where `__typed_ulid` names the hidden API.
    pub(crate) fn scope(&self, items: TokenStream) -> TokenStream {
        let krate = self
            .common
            .krate
            .as_ref()
            .map_or(quote!(::typed_ulid), Path::to_token_stream);
        quote! {
            const _: () = {
                use #krate::__private as __typed_ulid;
                #items
            };
        }
    }

    /// One macro call for each library. `field` is an ID's field, or `_` if there is none.
    pub(crate) fn libraries(&self, field: &TokenStream) -> TokenStream {
        let Common {
            ident,
            name,
            store,
            libraries,
            ..
        } = self.common;
        let form: Ident = format_ident!("{}", store.form_name());
        let call = |LibraryUse {
                        library,
                        token,
                        type_name,
                    }: &LibraryUse| {
            let module = Ident::new(library.key, token.span());
            // A typo has its one error already, so its feature being off must add none.
            let guessed = (token != library.key).then(|| quote!(#[guessed]));
            let type_name = type_name.iter();
            // At the option's span, so that a missing feature or dependency is an error there.
            quote_spanned! {token.span()=>
                __typed_ulid::libraries::#module::impls! {
                    #guessed id: #ident, form: #form, field: #field, name: #name, type_name: [#(#type_name)*]
                }
            }
        };
        libraries.iter().map(call).collect()
    }
}
