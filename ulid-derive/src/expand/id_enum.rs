//! The impls of an enum of IDs.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::{Target, distinct, std_traits};
use crate::model::{Common, Variant};

pub(crate) fn expand(common: &Common, variants: &[Variant]) -> TokenStream {
    let target = Target::new(common, variants.iter().map(|variant| &variant.ty));
    let (mut wraps, mut unwraps) = (TokenStream::new(), TokenStream::new());
    for (position, Variant { ident, ty, .. }) in variants.iter().enumerate() {
        let pattern = if position + 1 == variants.len() {
            quote!(_)
        } else {
            quote!(#position)
        };
        wraps.extend(
            quote!(#pattern => Self::#ident(__typed_ulid::Variant::<#ty>::wrap(__id.ulid)),),
        );
        unwraps.extend(quote! {
            Self::#ident(__id) => __typed_ulid::RawId {
                variant: #position,
                ulid: __typed_ulid::Variant::<#ty>::ulid(__id),
            },
        });
    }
    let (from_raw, to_raw) = (
        quote!(match __id.variant { #wraps }),
        quote!(match self { #unwraps }),
    );
    let parts = [
        own_items(&target, variants, &from_raw, &to_raw),
        public_trait(&target, variants),
        target.libraries(),
    ];
    target.scope(parts.into_iter().collect())
}

/// All of the enum's own impls except that of the trait `IdEnum`. The expression `from_raw` turns `__id`, a `RawId`,
/// into `Self`, and `to_raw` turns `self` into a `RawId`.
pub(crate) fn own_items(
    target: &Target<'_>,
    variants: &[Variant],
    from_raw: &TokenStream,
    to_raw: &TokenStream,
) -> TokenStream {
    let (name, description) = (&target.common.name, target.description());
    let specs = variants
        .iter()
        .map(|Variant { ty, .. }| quote!(__typed_ulid::Variant::<#ty>::SPEC));
    let index = distinct::index(specs);
    let hidden_trait = target.header(quote!(__typed_ulid::IdValue));
    let std_traits = std_traits::impls(target, &quote!(__typed_ulid::bodies::hash(self, __state)));
    let for_each_variant = variants
        .iter()
        .enumerate()
        .map(|(position, variant)| for_variant(target, position, variant));
    quote! {
        use __typed_ulid::NotAnId as _;
        const __ENUM: &__typed_ulid::EnumSpec = &__typed_ulid::EnumSpec { name: #name, description: #description, index: #index };
        #hidden_trait {
            const __TYPE: __typed_ulid::TypeSpec = __typed_ulid::TypeSpec::Enum(__ENUM);
            const __STORE: __typed_ulid::Store = __typed_ulid::Store::Text;
            #[inline]
            fn __from_raw(__id: __typed_ulid::RawId) -> Self { #from_raw }
            #[inline]
            fn __to_raw(&self) -> __typed_ulid::RawId { #to_raw }
        }
        #std_traits
        #(#for_each_variant)*
    }
}

pub(crate) fn public_trait(target: &Target<'_>, variants: &[Variant]) -> TokenStream {
    let (header, if_copy) = (target.header(quote!(__typed_ulid::IdEnum)), &target.if_copy);
    let types = variants.iter().map(|variant| &variant.ty);
    // `IdEnum` requires the standard traits. After a `skip`, the user's own impls may be missing, or their `FromStr`
    // may have another error type. This bound then leaves `IdEnum` unimplemented, and the build goes on.
    let if_complete = (!target.common.skipped.is_empty()).then(|| {
        quote! {
            for<'__a> Self: ::core::marker::Copy + ::core::cmp::Ord + ::core::hash::Hash + ::core::fmt::Debug
                + ::core::fmt::Display + ::core::str::FromStr<Err = __typed_ulid::ParseError>
        }
    });
    quote! {
        #header #if_copy #if_complete {
            const PREFIXES: &'static [&'static ::core::primitive::str] =
                &[#(__typed_ulid::IdSpec::prefix(__typed_ulid::Variant::<#types>::SPEC)),*];
            const __ENUM: &'static __typed_ulid::EnumSpec = __ENUM;
        }
    }
}

/// Writes `From` for one variant's type, and the checks of that type. The checks are in a constant of their own, so
/// that a failure is an error that points at this variant.
fn for_variant(
    target: &Target<'_>,
    position: usize,
    Variant { ident, ty, .. }: &Variant,
) -> TokenStream {
    let mut checks =
        quote_spanned!(ty.span()=> __typed_ulid::check_variant::<#ty>(&__ENUM.index, #position););
    if target.common.is_in_citext {
        checks.extend(quote_spanned!(ty.span()=> __typed_ulid::refuse_base62_in_citext(&__ENUM.index, #position);));
    }
    let from = target.header(quote!(::core::convert::From<#ty>));
    quote! {
        const _: () = { #checks };
        #from {
            #[inline]
            fn from(__id: #ty) -> Self { Self::#ident(__id) }
        }
    }
}
