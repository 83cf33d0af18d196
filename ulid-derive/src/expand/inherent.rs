//! An ID type's inherent items, such as `parse` and `PREFIX`, which need no trait in scope. None of them calls another,
//! because `skip` can leave out any one.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::Type;
use syn::spanned::Spanned;

use super::Target;
use crate::model::IdOptions;

/// An expression for the value whose methods convert the field to and from a `Ulid`. It has the span of the field's
/// type. If that type cannot be an ID's field, every use then gives an identical error, and rustc shows only one.
pub(super) fn access(field: &Type) -> TokenStream {
    quote_spanned!(field.span()=> <#field as __typed_ulid::IdField>::ACCESS)
}

/// The return type of a method that gives the ID's time: `time`, or `Option<time>` for a `Uuid` field, since not every
/// UUID holds a time.
///
/// rustc merges the errors for an unsupported field type only if their spans are equal. So the first token here gets
/// the span of the field type's first token, and the closing `>` gets the span of its last.
fn timed(field: &Type, time: TokenStream) -> TokenStream {
    let last = field.to_token_stream().into_iter().last();
    let end = quote_spanned!(last.span()=> >);
    quote_spanned!(field.span()=> <#field as __typed_ulid::IdField>::Timed<#time #end)
}

/// `field` is the field's type. `wrap` turns `__ulid` into `Self`, and `unwrap`
/// turns `self` into a `Ulid`.
pub(super) fn items(
    target: &Target<'_>,
    options: &IdOptions,
    field: &Type,
    wrap: &TokenStream,
    unwrap: &TokenStream,
) -> TokenStream {
    let Target { generics, ty, .. } = target;
    let spec = quote!(<Self as __typed_ulid::DerivedId>::__SPEC);
    let (prefix, access) = (options.texts[0].prefix(), access(field));
    // A `random` type holds no time. It still gets `unix_ms` and `timestamp`, hidden and with a bound that never holds,
    // so that a call gives an error that explains this. `Target::if_copy` says why the bound has a lifetime.
    let hidden = options.is_random.then(|| quote!(#[doc(hidden)]));
    let never = options
        .is_random
        .then(|| quote!(where for<'__a> Self: __typed_ulid::HoldsTime));
    let (unix_ms, timestamp) = (
        timed(field, quote!(::core::primitive::u64)),
        timed(field, quote!(__typed_ulid::SystemTime)),
    );
    let always = target.unless_skipped([
        ("PREFIX", quote! {
            /// The prefix without its separator, or `""` if the type writes none.
            pub const PREFIX: &'static ::core::primitive::str = #prefix;
        }),
        ("parse", quote! {
            /// Reads an ID of this type. `str::parse` does the same, and is faster outside `const` code.
            ///
            /// # Errors
            /// For any other text, such as the ID of another type.
            #[inline]
            pub const fn parse(
                __text: &::core::primitive::str,
            ) -> ::core::result::Result<Self, __typed_ulid::ParseError> {
                match __typed_ulid::parse_const(#spec, __text) {
                    ::core::result::Result::Ok(__ulid) => ::core::result::Result::Ok(Self::__from_ulid(__ulid)),
                    ::core::result::Result::Err(__error) => ::core::result::Result::Err(__error),
                }
            }
        }),
        ("from_ulid", quote! {
            /// Wraps a `Ulid` as this type. Any value is taken, even one from an ID of another type.
            #[inline]
            #[must_use]
            pub const fn from_ulid(__ulid: __typed_ulid::Ulid) -> Self { Self::__from_ulid(__ulid) }
        }),
        ("to_ulid", quote! {
            /// The value without its type.
            #[inline]
            #[must_use]
            pub const fn to_ulid(self) -> __typed_ulid::Ulid { #unwrap }
        }),
        ("unix_ms", quote! {
            /// The ID's time, in milliseconds since 1970. With a `Uuid` field it is an `Option`, since not every UUID has one.
            #hidden
            #[inline]
            #[must_use]
            pub const fn unix_ms(self) -> #unix_ms #never { #access.unix_ms(#unwrap) }
        }),
    ]);
    let with_std = target.unless_skipped([
        (
            "generate",
            quote! {
                /// A new ID, with the promises of `TypedId::generate`.
                ///
                /// # Panics
                /// As `TypedId::generate` does, such as when the system has no entropy.
                #[inline]
                #[must_use]
                pub fn generate() -> Self { Self::__from_ulid(__typed_ulid::generate(#spec)) }
            },
        ),
        (
            "timestamp",
            quote! {
                /// The ID's time, up to the year 10889. With a `Uuid` field it is an `Option`, since not every UUID has one.
                #hidden
                #[inline]
                #[must_use]
                pub fn timestamp(self) -> #timestamp #never { #access.timestamp(#unwrap) }
            },
        ),
    ]);
    // async-graphql's `ScalarType` has a `parse` too, which sets off clippy's `same_name_method`. The lint is allowed
    // only with that library, because an `allow` is an error in a crate that forbids the lint.
    let mut libraries = target.common.libraries.iter();
    let allow = libraries
        .any(|used| used.library.is("async_graphql"))
        .then(|| quote!(#[allow(clippy::same_name_method)]));
    quote! {
        #allow
        impl #generics #ty {
            // For `id!`, which cannot call a trait's method.
            #[doc(hidden)]
            #[inline]
            pub const fn __from_ulid(__ulid: __typed_ulid::Ulid) -> Self { #wrap }
            #always
            __typed_ulid::with_std! { #with_std }
        }
    }
}
