//! The impls of an ID type.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Type;

use super::{Target, inherent, std_traits};
use crate::model::{Common, IdField, IdOptions, Text};

/// The code that depends on the field.
pub(crate) struct FieldCode {
    /// Turns `__ulid` into `Self`.
    pub(crate) wrap: TokenStream,
    /// Turns `self` into a `Ulid`.
    pub(crate) unwrap: TokenStream,
    pub(crate) hash: TokenStream,
    pub(crate) is_uuid: TokenStream,
    pub(crate) ty: Type,
}

pub(crate) fn expand(common: &Common, options: &IdOptions, field: &IdField) -> TokenStream {
    let IdField { member, ty } = field;
    let access = inherent::access(ty);
    let code = FieldCode {
        wrap: quote!(Self { #member: #access.wrap(__ulid) }),
        unwrap: quote!(#access.ulid(self.#member)),
        hash: quote!(#access.hash(self.#member, __state)),
        is_uuid: quote!(#access.holds_uuid()),
        ty: ty.clone(),
    };
    let ident = &common.ident;
    let is_uuid = quote!(<#ident as __typed_ulid::DerivedId>::__SPEC.has_uuid_field);
    let format_checks = options.bare_without_format.iter().map(|token| {
        let check =
            quote_spanned!(token.span()=> __typed_ulid::refuse_uuid_without_format(#is_uuid));
        quote!(const _: () = #check;)
    });
    let target = Target::new(common, [ty]);
    let parts = [
        own_items(&target, options, &code),
        from_as(&target),
        target.libraries(),
    ];
    target.scope(parts.into_iter().chain(format_checks).collect())
}

/// The items that need no bounds on generic parameters, so that `fallback` can write them for a generic type too. A
/// blanket impl gives `TypedId` to a type that has them.
pub(crate) fn own_items(target: &Target<'_>, options: &IdOptions, code: &FieldCode) -> TokenStream {
    let Target { generics, ty, .. } = target;
    let parts = [
        hidden_trait(target, options, code),
        inherent::items(target, options, &code.ty, &code.wrap, &code.unwrap),
        std_traits::impls(target, &code.hash),
    ];
    quote! {
        #(#parts)*
        #[automatically_derived]
        impl #generics ::core::convert::From<#ty> for __typed_ulid::Ulid {
            #[inline]
            fn from(__id: #ty) -> Self { __typed_ulid::DerivedId::__ulid(&__id) }
        }
    }
}

/// Writes `From<As<Id, F>> for Id`. The orphan rule forbids one blanket impl for all IDs, so each ID's own crate must
/// have the impl.
pub(crate) fn from_as(Target { ty, .. }: &Target<'_>) -> TokenStream {
    quote! {
        #[automatically_derived]
        impl<__F> ::core::convert::From<__typed_ulid::As<#ty, __F>> for #ty {
            #[inline]
            fn from(__id: __typed_ulid::As<#ty, __F>) -> Self { __typed_ulid::As::id(__id) }
        }
    }
}

fn hidden_trait(target: &Target<'_>, options: &IdOptions, code: &FieldCode) -> TokenStream {
    let FieldCode {
        unwrap, is_uuid, ..
    } = code;
    let (name, description) = (&target.common.name, target.description());
    let texts = options.texts.iter().map(text_spec);
    let store: Ident = format_ident!("{}", target.common.store.form_name());
    let (serde_bytes, is_random) = (options.serde_bytes, options.is_random);
    let [skips_generate, skips_debug] =
        ["generate", "Debug"].map(|item| target.common.skipped.contains(&item));
    let header = target.header(quote!(__typed_ulid::DerivedId));
    quote! {
        #header {
            const __SPEC: &'static __typed_ulid::IdSpec = &__typed_ulid::IdSpec {
                name: #name,
                description: #description,
                texts: &[#(#texts),*],
                store: __typed_ulid::Store::#store,
                has_uuid_field: #is_uuid,
                serde_bytes: #serde_bytes,
                skips_generate: #skips_generate,
                skips_debug: #skips_debug,
                is_random: #is_random,
            };
            #[inline]
            fn __wrap(__ulid: __typed_ulid::Ulid) -> Self { Self::__from_ulid(__ulid) }
            #[inline]
            fn __ulid(&self) -> __typed_ulid::Ulid { #unwrap }
        }
    }
}

fn text_spec(text: &Text) -> TokenStream {
    let (head, format) = (&text.head, text.format);
    // `Debug` writes the name of the variant, such as `Upper`, which is the identifier that the path needs.
    let format: Ident = format_ident!("{}", format!("{format:?}"));
    quote!(__typed_ulid::TextSpec { head: #head, format: __typed_ulid::Format::#format })
}
