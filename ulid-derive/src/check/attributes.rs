//! What the derive needs from attributes other than its own.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, DeriveInput, Expr, ExprLit, Lit, Meta};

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

/// Whether the type has this word anywhere, such as `packed` or `deprecated` in an attribute.
pub(super) fn mentions(input: &DeriveInput, word: &str) -> bool {
    fn has_word(tokens: TokenStream, word: &str) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Ident(ident) => ident == word,
            TokenTree::Group(group) => has_word(group.stream(), word),
            _ => false,
        })
    }
    has_word(input.to_token_stream(), word)
}
