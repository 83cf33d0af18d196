//! Writes the impls. Each only forwards to an ordinary function.
//!
//! They are written after a mistake too, with stand-in bodies where needed, so that the code that
//! uses the type adds no errors of its own.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{DeriveInput, Field, LitStr, Path};

use super::mistakes::Mistakes;
use super::options::Options;
use super::shape;

pub(super) fn derive(input: &DeriveInput) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let options = Options::read(input, &mut mistakes);
    let field = shape::only_field(input, &mut mistakes);

    let krate = options
        .krate
        .as_ref()
        .map_or(quote!(::typed_ulid), Path::to_token_stream);
    let id = Id::new(input, options, field);
    let parts = [
        id.base(),
        id.inherent(),
        id.skippable(),
        id.conversions(),
        id.libraries(),
    ];
    quote! {
        #mistakes
        const _: () = {
            use #krate::__private as __typed_ulid;
            #(#parts)*
        };
    }
}

struct Id<'a> {
    input: &'a DeriveInput,
    options: Options,
    /// Empty, but for a type with that mistake.
    generics: TokenStream,
    ty: TokenStream,
    /// The body that turns `ulid` into `Self`.
    wrap: TokenStream,
    /// The body that turns `self` into a `Ulid`.
    unwrap: TokenStream,
}

impl<'a> Id<'a> {
    fn new(input: &'a DeriveInput, options: Options, field: Option<&Field>) -> Self {
        let (generics, arguments, _) = input.generics.split_for_impl();
        let name = &input.ident;
        let (wrap, unwrap) = match field {
            Some(Field { ident, ty, .. }) => {
                let member = ident.as_ref().map_or(quote!(0), Ident::to_token_stream);
                let both_ways = quote!(__typed_ulid::both_ways::<#ty>);
                (
                    quote!(Self { #member: #both_ways(__typed_ulid::Given::Ulid(ulid)).0 }),
                    quote!(#both_ways(__typed_ulid::Given::Field(self.#member)).1),
                )
            }
            None => (
                quote!(let _ = ulid; ::core::panic!()),
                quote!(::core::panic!()),
            ),
        };
        let (generics, ty) = (generics.to_token_stream(), quote!(#name #arguments));
        Self {
            input,
            options,
            generics,
            ty,
            wrap,
            unwrap,
        }
    }

    fn header(&self, implemented: TokenStream) -> TokenStream {
        let Self { generics, ty, .. } = self;
        quote!(#[automatically_derived] impl #generics #implemented for #ty)
    }

    /// Holds for every correct type. Where a field is not `Copy`, it hides an impl that would give
    /// a second error; `for<'__a>` keeps the bound itself from being one.
    fn if_copy(&self) -> TokenStream {
        let fields = shape::field_types(self.input);
        quote!(where #(for<'__a> #fields: ::core::marker::Copy,)*)
    }

    fn base(&self) -> TokenStream {
        let Self {
            options, unwrap, ..
        } = self;
        let name = self.input.ident.unraw().to_string();
        let prefix = options
            .prefix
            .as_ref()
            .map(LitStr::value)
            .unwrap_or_default();
        let aliases = options.aliases.iter().map(LitStr::value);
        let format = Ident::new(&format!("{:?}", options.format), Span::call_site());
        let uuid_v7 = options.uuid_v7();
        let newtype = self.header(quote!(__typed_ulid::Newtype));
        let typed_id = self.generics.is_empty().then(|| {
            let (header, if_copy) = (self.header(quote!(__typed_ulid::TypedId)), self.if_copy());
            quote!(#header #if_copy {})
        });
        quote! {
            #newtype {
                const __SPEC: &'static __typed_ulid::Spec = &__typed_ulid::Spec {
                    name: #name,
                    prefix: #prefix,
                    aliases: &[#(#aliases),*],
                    format: __typed_ulid::Format::#format,
                    uuid_v7: #uuid_v7,
                };
                #[inline]
                fn __wrap(__ulid: __typed_ulid::Ulid) -> Self { Self::from_ulid(__ulid) }
                #[inline]
                fn __ulid(&self) -> __typed_ulid::Ulid { #unwrap }
            }
            #typed_id
        }
    }

    fn inherent(&self) -> TokenStream {
        let Self {
            generics,
            ty,
            wrap,
            unwrap,
            ..
        } = self;
        let spec = spec();
        quote! {
            impl #generics #ty {
                /// The prefix without its `_`, or `""` if the type has none.
                pub const PREFIX: &'static ::core::primitive::str = #spec.prefix;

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
                    /// If the system has no entropy, or its clock is outside 1970 to 2527.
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

    fn skippable(&self) -> TokenStream {
        let (ulid, other) = (ulid_of(quote!(self)), ulid_of(quote!(__other)));
        let if_copy = self.if_copy();
        let impls = [
            (
                "clone",
                "Clone",
                quote!({
                    #[inline]
                    fn clone(&self) -> Self { Self::from_ulid(#ulid) }
                }),
            ),
            ("marker", "Copy", quote!(#if_copy {})),
            (
                "cmp",
                "PartialEq",
                quote!({
                    #[inline]
                    fn eq(&self, __other: &Self) -> ::core::primitive::bool { #ulid == #other }
                }),
            ),
            ("cmp", "Eq", quote!({})),
            (
                "cmp",
                "PartialOrd",
                quote!({
                    #[inline]
                    fn partial_cmp(
                        &self,
                        __other: &Self,
                    ) -> ::core::option::Option<::core::cmp::Ordering> {
                        ::core::option::Option::Some(::core::cmp::Ord::cmp(self, __other))
                    }
                }),
            ),
            (
                "cmp",
                "Ord",
                quote!({
                    #[inline]
                    fn cmp(&self, __other: &Self) -> ::core::cmp::Ordering {
                        ::core::cmp::Ord::cmp(&#ulid, &#other)
                    }
                }),
            ),
            (
                "hash",
                "Hash",
                quote!({
                    #[inline]
                    fn hash<__H: ::core::hash::Hasher>(&self, __state: &mut __H) {
                        ::core::hash::Hash::hash(&#ulid, __state);
                    }
                }),
            ),
            (
                "fmt",
                "Debug",
                quote!({
                    fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                        ::core::fmt::Display::fmt(self, __f)
                    }
                }),
            ),
        ];
        let kept = impls
            .into_iter()
            .filter(|(_, name, _)| !self.options.skipped.contains(name));
        kept.flat_map(|(module, name, body)| {
            let (module, name) = (format_ident!("{module}"), format_ident!("{name}"));
            [self.header(quote!(::core::#module::#name)), body]
        })
        .collect()
    }

    fn conversions(&self) -> TokenStream {
        let Self { generics, ty, .. } = self;
        let (spec, ulid) = (spec(), ulid_of(quote!(self)));
        let text = quote!(&::core::primitive::str);
        let parsed = quote!(::core::result::Result<Self, __typed_ulid::ParseError>);
        let display = self.header(quote!(::core::fmt::Display));
        let from_str = self.header(quote!(::core::str::FromStr));
        let try_from_str = self.header(quote!(::core::convert::TryFrom<#text>));
        let try_from_string = self.header(quote!(::core::convert::TryFrom<__typed_ulid::String>));
        let from_as = generics
            .is_empty()
            .then(|| quote!(__typed_ulid::from_as_impl! { #ty }));
        quote! {
            #display {
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    #spec.fmt(#ulid, __f)
                }
            }
            #from_str {
                type Err = __typed_ulid::ParseError;
                #[inline]
                fn from_str(__text: #text) -> #parsed { #spec.parse_fast(__text).map(Self::from_ulid) }
            }
            #try_from_str {
                type Error = __typed_ulid::ParseError;
                #[inline]
                fn try_from(__text: #text) -> #parsed { __text.parse() }
            }
            #[automatically_derived]
            impl #generics ::core::convert::From<#ty> for __typed_ulid::Ulid {
                #[inline]
                fn from(__id: #ty) -> Self { __id.to_ulid() }
            }
            #from_as
            __typed_ulid::with_std! {
                #try_from_string {
                    type Error = __typed_ulid::ParseError;
                    #[inline]
                    fn try_from(__text: __typed_ulid::String) -> #parsed { __text.parse() }
                }
                #[automatically_derived]
                impl #generics ::core::convert::From<#ty> for __typed_ulid::String {
                    #[inline]
                    fn from(__id: #ty) -> Self { <#ty as __typed_ulid::Newtype>::__SPEC.string(__id.to_ulid()) }
                }
            }
        }
    }

    /// One macro call for each library. If its feature is off, the macro is an error at the key.
    fn libraries(&self) -> TokenStream {
        let Self { options, ty, .. } = self;
        let form = format_ident!("{}", options.form);
        let form = quote!(__typed_ulid::form::#form);
        let [bare, uuid] =
            ["accept_bare", "accept_uuid"].map(|flag| options.serde_flags.contains(&flag));
        let accepts = quote!(__typed_ulid::Accepts { bare: #bare, uuid: #uuid });
        let calls = [
            ("serde", quote!(#ty, #accepts)),
            ("sqlx", quote!([] #ty, #form)),
            ("diesel", quote!([] #ty, #ty, #form)),
            ("schemars", quote!(#ty, #accepts)),
            ("utoipa", quote!(#ty, #accepts)),
        ];
        let call = |(library, arguments): (&str, TokenStream)| {
            let key = options.key(library).filter(|_| self.generics.is_empty())?;
            let name = Ident::new(&format!("{library}_impls"), key.span());
            let guessed = (key != library).then(|| quote!(#[guessed]));
            Some(quote_spanned!(key.span()=> __typed_ulid::#name! { #guessed #arguments }))
        };
        calls.into_iter().filter_map(call).collect()
    }
}

fn spec() -> TokenStream {
    quote!(<Self as __typed_ulid::Newtype>::__SPEC)
}

fn ulid_of(reference: TokenStream) -> TokenStream {
    quote!(__typed_ulid::Newtype::__ulid(#reference))
}
