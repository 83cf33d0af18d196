//! Writes the impls, and cannot fail. Each impl only forwards to an ordinary function.

pub(crate) mod distinct;
pub(crate) mod id;
pub(crate) mod id_enum;
mod inherent;
mod std_traits;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{Path, PathSegment, Type};

use crate::model::{Common, LibraryUse};

/// The type that gets the impls.
pub(crate) struct Target<'a> {
    pub(crate) common: &'a Common,
    /// The generic parameters of each impl. A valid type has none, so only `fallback` sets this.
    pub(crate) generics: TokenStream,
    pub(crate) ty: TokenStream,
    /// A `where` clause that asks each field to be `Copy`, which holds for every correct type. If a field is not
    /// `Copy`, the clause turns off the impls that would add a second error. rustc refuses a false bound unless it has
    /// a generic parameter, which is why each bound has the unused `for<'__a>`:
    /// <https://github.com/rust-lang/rust/issues/48214>.
    if_copy: TokenStream,
}

impl<'a> Target<'a> {
    pub(crate) fn new<'f>(common: &'a Common, fields: impl IntoIterator<Item = &'f Type>) -> Self {
        // A field named `Ulid` or `Uuid` gets no `Copy` bound. Each bound costs compile time, and every crate's `Ulid`
        // or `Uuid` is `Copy`.
        let is_usual = |name: &PathSegment| name.ident == "Ulid" || name.ident == "Uuid";
        let fields = fields.into_iter().filter(
            |ty| !matches!(ty, Type::Path(path) if path.path.segments.last().is_some_and(is_usual)),
        );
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

    /// Joins the items, leaving out those that the user named in `skip`.
    fn unless_skipped<'n>(
        &self,
        items: impl IntoIterator<Item = (&'n str, TokenStream)>,
    ) -> TokenStream {
        let kept = items
            .into_iter()
            .filter(|(name, _)| !self.common.skipped.contains(name));
        kept.map(|(_, item)| item).collect()
    }

    /// Wraps `items` in an anonymous `const` block, in which `__typed_ulid` names the `__private` module.
    pub(crate) fn scope(&self, items: TokenStream) -> TokenStream {
        let krate = self
            .common
            .krate
            .as_ref()
            .map_or(quote!(::typed_ulid), Path::to_token_stream);
        let lints: &[TokenStream] = &self.common.allowed_lints;
        quote! {
            #(#[allow(#lints)])*
            const _: () = {
                use #krate::__private as __typed_ulid;
                #items
            };
        }
    }

    fn description(&self) -> TokenStream {
        match &self.common.description {
            Some(text) => quote!(::core::option::Option::Some(#text)),
            None => quote!(::core::option::Option::None),
        }
    }

    /// One macro call for each library.
    pub(crate) fn libraries(&self) -> TokenStream {
        let Common {
            ident, name, store, ..
        } = self.common;
        let form: Ident = format_ident!("{}", store.form_name());
        let is_described: bool = self.common.description.is_some();
        let call = |used: &LibraryUse| {
            let module = Ident::new(used.library.option, used.token.span());
            let value = used.value.iter();
            // The call has the option's span, so that the error for a missing feature or dependency points at the
            // option.
            quote_spanned! {used.token.span()=>
                __typed_ulid::libraries::#module::impls! {
                    id: #ident, option: #module, form: #form, value: [#(#value)*], name: #name, is_described: #is_described
                }
            }
        };
        self.common.libraries.iter().map(call).collect()
    }
}
