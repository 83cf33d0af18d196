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

/// A reference to a field of a packed struct is an error.
pub(super) fn is_packed(input: &DeriveInput) -> bool {
    input
        .attrs
        .iter()
        .any(|attribute| lists(attribute, "repr", "packed"))
}

/// Whether the type or a part of it is deprecated, or is allowed to use something that is.
pub(super) fn mentions_deprecated(input: &DeriveInput) -> bool {
    let mut all: Vec<&Attribute> = input.attrs.iter().collect();
    match &input.data {
        Data::Struct(data) => all.extend(data.fields.iter().flat_map(|field| &field.attrs)),
        Data::Enum(data) => {
            for variant in &data.variants {
                all.extend(&variant.attrs);
                all.extend(variant.fields.iter().flat_map(|field| &field.attrs));
            }
        }
        Data::Union(_) => {}
    }
    all.into_iter().any(|attribute| {
        attribute.path().is_ident("deprecated")
            || lists(attribute, "allow", "deprecated")
            || lists(attribute, "expect", "deprecated")
    })
}

/// Whether this is `#[name(..., word, ...)]`.
fn lists(attribute: &Attribute, name: &str, word: &str) -> bool {
    fn has_word(tokens: TokenStream, word: &str) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Ident(ident) => ident == word,
            TokenTree::Group(group) => has_word(group.stream(), word),
            _ => false,
        })
    }
    matches!(&attribute.meta, Meta::List(list) if list.path.is_ident(name) && has_word(list.tokens.clone(), word))
}
