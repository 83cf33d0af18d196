//! The impls of an ID type.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

use super::{Target, std_traits};
use crate::model::{Common, IdField, IdOptions, Text};

/// The code that depends on the field.
pub(crate) struct FieldCode {
    /// Turns `__ulid` into `Self`.
    pub(crate) wrap: TokenStream,
    /// Turns `self` into a `Ulid`.
    pub(crate) unwrap: TokenStream,
    pub(crate) hash: TokenStream,
    pub(crate) is_uuid: TokenStream,
    /// The field's type as an `IdField`.
    pub(crate) as_field: TokenStream,
    /// The method `__borrow_bytes`, or nothing.
    pub(crate) borrow_bytes: TokenStream,
}

pub(crate) fn expand(common: &Common, options: &IdOptions, field: &IdField) -> TokenStream {
    let IdField { member, ty, .. } = field;
    // The compiler merges the errors for a wrong field, because they all have the field's span.
    let as_field = quote_spanned!(ty.span()=> <#ty as __typed_ulid::IdField>);
    let access = quote_spanned!(ty.span()=> #as_field::ACCESS);
    let borrows_bytes: bool = common
        .libraries
        .iter()
        .any(|used| used.library.borrows_bytes());
    let borrow_bytes = (borrows_bytes && common.store.is_binary() && !field.is_packed).then(|| {
        quote! {
            #[inline]
            fn __borrow_bytes(&self) -> ::core::option::Option<&[::core::primitive::u8; 16]> {
                #access.bytes(&self.#member)
            }
        }
    });
    let code = FieldCode {
        wrap: quote!(Self { #member: #access.wrap(__ulid) }),
        unwrap: quote!(#access.ulid(self.#member)),
        hash: quote!(#access.hash(self.#member, __state)),
        is_uuid: quote!(#access.holds_uuid()),
        borrow_bytes: borrow_bytes.unwrap_or_default(),
        as_field,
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
        public_trait(&target),
        target.libraries(),
    ];
    target.scope(parts.into_iter().chain(format_checks).collect())
}

/// All that does not need `TypedId` itself.
pub(crate) fn own_items(target: &Target<'_>, options: &IdOptions, code: &FieldCode) -> TokenStream {
    let Target { generics, ty, .. } = target;
    let parts = [
        hidden_trait(target, options, code),
        inherent(target, options, code),
        std_traits::impls(target, &code.hash),
    ];
    quote! {
        #(#parts)*
        #[automatically_derived]
        impl #generics ::core::convert::From<#ty> for __typed_ulid::Ulid {
            #[inline]
            fn from(__id: #ty) -> Self { <#ty>::to_ulid(__id) }
        }
    }
}

/// `TypedId`, and the conversion from `As`, which the orphan rule allows only in the ID's own crate.
pub(crate) fn public_trait(target: &Target<'_>) -> TokenStream {
    let (header, Target { ty, if_copy, .. }) =
        (target.header(quote!(__typed_ulid::TypedId)), target);
    quote! {
        #header #if_copy {}
        #[automatically_derived]
        impl<__F> ::core::convert::From<__typed_ulid::As<#ty, __F>> for #ty {
            #[inline]
            fn from(__id: __typed_ulid::As<#ty, __F>) -> Self { __typed_ulid::As::id(__id) }
        }
    }
}

fn hidden_trait(target: &Target<'_>, options: &IdOptions, code: &FieldCode) -> TokenStream {
    let FieldCode {
        unwrap,
        is_uuid,
        borrow_bytes,
        ..
    } = code;
    let (name, description) = (&target.common.name, target.description());
    let texts = options.texts.iter().map(text_spec);
    let store: Ident = format_ident!("{}", target.common.store.form_name());
    let (serde_bytes, has_also_reads) = (options.serde_bytes, options.has_also_reads);
    let header = target.header(quote!(__typed_ulid::DerivedId));
    quote! {
        #header {
            const __SPEC: &'static __typed_ulid::IdSpec = &__typed_ulid::IdSpec {
                name: #name,
                description: #description,
                texts: &[#(#texts),*],
                has_also_reads: #has_also_reads,
                store: __typed_ulid::Store::#store,
                has_uuid_field: #is_uuid,
                serde_bytes: #serde_bytes,
            };
            #[inline]
            fn __wrap(__ulid: __typed_ulid::Ulid) -> Self { Self::from_ulid(__ulid) }
            #[inline]
            fn __ulid(&self) -> __typed_ulid::Ulid { #unwrap }
            #borrow_bytes
        }
    }
}

fn text_spec(
    Text {
        head,
        format,
        accept,
    }: &Text,
) -> TokenStream {
    // `Debug` writes a variant's name.
    let format: Ident = format_ident!("{}", format!("{format:?}"));
    let accept = super::option(accept.map(|accept| {
        let accept: Ident = format_ident!("{}", format!("{accept:?}"));
        quote!(__typed_ulid::Accept::#accept)
    }));
    quote!(__typed_ulid::TextSpec { head: #head, format: __typed_ulid::Format::#format, accept: #accept })
}

fn inherent(target: &Target<'_>, options: &IdOptions, code: &FieldCode) -> TokenStream {
    let (Target { generics, ty, .. }, FieldCode { wrap, unwrap, .. }) = (target, code);
    let as_field = &code.as_field;
    let prefix: &str = options.texts[0].prefix();
    let spec = quote!(<Self as __typed_ulid::DerivedId>::__SPEC);
    quote! {
        impl #generics #ty {
            /// The prefix without its separator, or `""` if the type writes none.
            pub const PREFIX: &'static ::core::primitive::str = #prefix;

            /// Reads an ID of this type. `str::parse` does the same, and is faster outside
            /// `const` code.
            ///
            /// # Errors
            /// For any other text, such as the ID of another type.
            #[inline]
            pub const fn parse(
                __text: &::core::primitive::str,
            ) -> ::core::result::Result<Self, __typed_ulid::ParseError> {
                match __typed_ulid::parse_const(#spec, __text) {
                    ::core::result::Result::Ok(__ulid) => ::core::result::Result::Ok(Self::from_ulid(__ulid)),
                    ::core::result::Result::Err(__error) => ::core::result::Result::Err(__error),
                }
            }

            /// Gives a value this type, with no check.
            #[inline]
            #[must_use]
            pub const fn from_ulid(__ulid: __typed_ulid::Ulid) -> Self { #wrap }

            /// The value without its type.
            #[inline]
            #[must_use]
            pub const fn to_ulid(self) -> __typed_ulid::Ulid { #unwrap }

            /// The ID's time, in milliseconds since 1970.
            #[inline]
            #[must_use]
            pub const fn unix_ms(self) -> #as_field::Timed<::core::primitive::u64> { #as_field::ACCESS.unix_ms(#unwrap) }

            __typed_ulid::with_std! {
                /// A new ID, greater than every earlier one of this type in the process.
                ///
                /// # Panics
                /// As `TypedId::generate` does, such as when the system has no entropy.
                #[inline]
                #[must_use]
                pub fn generate() -> Self { Self::from_ulid(__typed_ulid::generate(#spec)) }

                /// The ID's time. That of a parsed ID can reach the year 10889, which some
                /// date libraries do not hold.
                #[inline]
                #[must_use]
                pub fn timestamp(self) -> #as_field::Timed<__typed_ulid::SystemTime> { #as_field::ACCESS.timestamp(#unwrap) }
            }
        }
    }
}
