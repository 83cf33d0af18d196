//! Splits an attribute's tokens into `name`, `name = value` and `name(list)`.
//!
//! `syn`'s own parser stops at the first mistake (<https://docs.rs/crate/syn/3.0.14/source/src/meta.rs>).
//! This one goes on at the next comma.

use std::iter::Peekable;
use std::vec::IntoIter;

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};

use crate::mistakes::Mistakes;

pub(super) struct Entry {
    pub(super) name: Ident,
    pub(super) value: Value,
}

pub(super) enum Value {
    None,
    Assigned(TokenStream),
    List(Group),
    /// The value is malformed, and that mistake has already been reported.
    Broken,
}

type Tokens = Peekable<IntoIter<TokenTree>>;

/// The entries, and whether any tokens had to be skipped because they had no name.
pub(super) fn split(tokens: TokenStream, mistakes: &mut Mistakes) -> (Vec<Entry>, bool) {
    let mut tokens: Tokens = flatten(tokens).into_iter().peekable();
    let mut entries: Vec<Entry> = Vec::new();
    let mut skipped = false;
    while let Some(token) = tokens.next() {
        let TokenTree::Ident(name) = token else {
            let fix = match &token {
                TokenTree::Literal(_) => "write it as `option = \"value\"`, or without quotes",
                _ => "remove this",
            };
            mistakes.at(&token, format!("expected an option; {fix}"));
            if !is_punct(&token, ',') {
                take_until_comma(&mut tokens);
                tokens.next();
                skipped = true;
            }
            continue;
        };
        let mut value = take_value(&mut tokens);
        match tokens.peek() {
            Some(TokenTree::Ident(next)) => mistakes.at(next, format!("add `,` before `{next}`")),
            Some(next) if !is_punct(next, ',') => {
                let expected = if matches!(value, Value::None) {
                    "`=` or `,`"
                } else {
                    "`,`"
                };
                mistakes.at(next, format!("expected {expected} here"));
                take_until_comma(&mut tokens);
                tokens.next();
                value = Value::Broken;
            }
            _ => drop(tokens.next()),
        }
        entries.push(Entry { name, value });
    }
    (entries, skipped)
}

fn take_value(tokens: &mut Tokens) -> Value {
    if tokens.next_if(|token| is_punct(token, '=')).is_some() {
        let literal = tokens.next_if(|token| matches!(token, TokenTree::Literal(_)));
        return Value::Assigned(
            literal.map_or_else(|| take_until_comma(tokens), TokenStream::from),
        );
    }
    match tokens.next_if(|token| matches!(token, TokenTree::Group(_))) {
        Some(TokenTree::Group(list)) => Value::List(list),
        _ => Value::None,
    }
}

fn take_until_comma(tokens: &mut Tokens) -> TokenStream {
    std::iter::from_fn(|| tokens.next_if(|token| !is_punct(token, ','))).collect()
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// Opens the invisible groups that `macro_rules!` puts around its arguments.
fn flatten(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token: TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flatten(group.stream()),
        token => vec![token],
    };
    tokens.into_iter().flat_map(open).collect()
}
