//! What the derive needs from attributes other than its own.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput, Expr, ExprLit, Lit, Meta};

/// The doc comment, as an expression because a line may come from a macro such as `concat!`.
pub(super) fn doc_comment(attributes: &[Attribute]) -> Option<TokenStream> {
    let line = |attribute: &Attribute| match &attribute.meta {
        Meta::NameValue(doc) if doc.path.is_ident("doc") => Some(match &doc.value {
            Expr::Lit(ExprLit {
                lit: Lit::Str(text),
                ..
            }) => {
                let text: String = text.value();
                text.strip_prefix(' ')
                    .unwrap_or(&text)
                    .trim_end()
                    .to_token_stream()
            }
            other => other.to_token_stream(),
        }),
        _ => None,
    };
    let lines: Vec<TokenStream> = attributes.iter().filter_map(line).collect();
    (!lines.is_empty()).then(|| {
        quote!(::core::primitive::str::trim_ascii(
            ::core::concat!(#(#lines, "\n"),*)
        ))
    })
}

/// The lints that the generated impls must allow. Each is listed only where it is needed, because an `allow` is an
/// error in a crate that has `forbid` for that lint.
pub(super) fn allowed_lints(input: &DeriveInput) -> Vec<TokenStream> {
    let is_deprecated: bool = input
        .attrs
        .iter()
        .any(|it| it.path().is_ident("deprecated"))
        || allows_deprecated(input.to_token_stream());
    // async-graphql's `#[Scalar]` writes `Self::RawValueType`, which is ambiguous in an enum that has a variant of that
    // name:
    // https://docs.rs/crate/async-graphql-derive/7.2.1/source/src/scalar.rs
    let is_ambiguous: bool = matches!(&input.data, Data::Enum(data) if data.variants.iter().any(|it| it.ident == "RawValueType"));
    let deprecated = is_deprecated.then(|| quote!(deprecated));
    let ambiguous = is_ambiguous.then(|| quote!(ambiguous_associated_items));
    deprecated.into_iter().chain(ambiguous).collect()
}

/// Whether `allow(deprecated)` or `expect(deprecated)` stands anywhere in `tokens`, as on a field.
fn allows_deprecated(tokens: TokenStream) -> bool {
    let mut follows_allow = false;
    tokens.into_iter().any(|token| {
        let is_found: bool = matches!(&token, TokenTree::Group(group) if allows_deprecated(group.stream())
            || (follows_allow && group.stream().into_iter().any(|item| item.to_string() == "deprecated")));
        follows_allow = matches!(&token, TokenTree::Ident(ident) if ident == "allow" || ident == "expect");
        is_found
    })
}
