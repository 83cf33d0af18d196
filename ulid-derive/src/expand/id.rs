//! The impls of an ID type.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use ulid_core::__private::Format;

use super::{Target, std_traits};
use crate::model::{Common, IdField, IdOptions};

/// The bodies that turn `ulid` into `Self`, and `self` into a `Ulid`.
pub(crate) struct Access {
    pub(crate) wrap: TokenStream,
    pub(crate) unwrap: TokenStream,
}

pub(crate) fn expand(
    common: &Common,
    options: &IdOptions,
    IdField { member, ty }: &IdField,
) -> TokenStream {
    let checked = quote!(__typed_ulid::field_must_be_ulid::<#ty>);
    let access = Access {
        wrap: quote!(Self { #member: #checked(__typed_ulid::FieldOrUlid::Ulid(ulid)).0 }),
        unwrap: quote!(#checked(__typed_ulid::FieldOrUlid::Field(self.#member)).1),
    };
    let target = Target::new(common, [ty]);
    let parts = [
        own_items(&target, options, &access),
        public_trait(&target),
        target.libraries(&member.to_token_stream()),
    ];
    target.scope(parts.into_iter().collect())
}

/// All that does not need `TypedId` itself.
pub(crate) fn own_items(target: &Target<'_>, options: &IdOptions, access: &Access) -> TokenStream {
    let Target { generics, ty, .. } = target;
    let parts = [
        hidden_trait(target, options, access),
        inherent(target, options, access),
        std_traits::impls(target),
    ];
    quote! {
        #(#parts)*
        #[automatically_derived]
        impl #generics ::core::convert::From<#ty> for __typed_ulid::Ulid {
            #[inline]
            fn from(__id: #ty) -> Self { __id.to_ulid() }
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
            fn from(__id: __typed_ulid::As<#ty, __F>) -> Self { __id.id() }
        }
    }
}

fn hidden_trait(
    target: &Target<'_>,
    options: &IdOptions,
    Access { unwrap, .. }: &Access,
) -> TokenStream {
    let IdOptions {
        prefix,
        aliases,
        format,
        uuid_v7,
        accept_bare,
        accept_uuid,
    } = options;
    let name: &str = &target.common.name;
    let store: Ident = format_ident!("{}", target.common.store.form_name());
    let format = match format {
        Format::Upper => quote!(Upper),
        Format::Lower => quote!(Lower),
        Format::Base62 => quote!(Base62),
        Format::TypeId => quote!(TypeId),
        Format::Uuid => quote!(Uuid),
    };
    let header = target.header(quote!(__typed_ulid::DerivedId));
    quote! {
        #header {
            const __SPEC: &'static __typed_ulid::IdSpec = &__typed_ulid::IdSpec {
                name: #name,
                prefix: #prefix,
                aliases: &[#(#aliases),*],
                format: __typed_ulid::Format::#format,
                store: __typed_ulid::Store::#store,
                uuid_v7: #uuid_v7,
                accept_bare: #accept_bare,
                accept_uuid: #accept_uuid,
            };
            #[inline]
            fn __wrap(__ulid: __typed_ulid::Ulid) -> Self { Self::from_ulid(__ulid) }
            #[inline]
            fn __ulid(&self) -> __typed_ulid::Ulid { #unwrap }
        }
    }
}

fn inherent(
    Target { generics, ty, .. }: &Target<'_>,
    IdOptions { prefix, .. }: &IdOptions,
    Access { wrap, unwrap }: &Access,
) -> TokenStream {
    let spec = quote!(<Self as __typed_ulid::DerivedId>::__SPEC);
    quote! {
        impl #generics #ty {
            /// The prefix without its `_`, or `""` if the type has none.
            pub const PREFIX: &'static ::core::primitive::str = #prefix;

            /// Reads an ID of this type. `str::parse` does the same, and is faster outside
            /// `const` code.
            ///
            /// # Errors
            /// For any other text, such as the ID of another type.
            #[inline]
            pub const fn parse(
                text: &::core::primitive::str,
            ) -> ::core::result::Result<Self, __typed_ulid::ParseError> {
                match #spec.parse(text) {
                    ::core::result::Result::Ok(__ulid) => ::core::result::Result::Ok(Self::from_ulid(__ulid)),
                    ::core::result::Result::Err(__error) => ::core::result::Result::Err(__error),
                }
            }

            /// Gives a value this type, with no check.
            #[inline]
            #[must_use]
            pub const fn from_ulid(ulid: __typed_ulid::Ulid) -> Self { #wrap }

            /// The value without its type.
            #[inline]
            #[must_use]
            pub const fn to_ulid(self) -> __typed_ulid::Ulid { #unwrap }

            /// The ID's time, in milliseconds since 1970.
            #[inline]
            #[must_use]
            pub const fn unix_ms(self) -> ::core::primitive::u64 { Self::to_ulid(self).unix_ms() }

            __typed_ulid::with_std! {
                /// A new ID, greater than every earlier one of this type in the process.
                ///
                /// # Panics
                /// As `TypedId::generate` does, such as when the system has no entropy.
                #[inline]
                #[must_use]
                pub fn generate() -> Self { Self::from_ulid(#spec.generate()) }

                /// The ID's time. That of a parsed ID can reach the year 10889, which some
                /// date libraries do not hold.
                #[inline]
                #[must_use]
                pub fn timestamp(self) -> __typed_ulid::SystemTime { Self::to_ulid(self).timestamp() }
            }
        }
    }
}
