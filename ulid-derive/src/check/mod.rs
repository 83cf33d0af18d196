//! Turns a type and its options into the model, and reports what does not go together.

pub(crate) mod id;
pub(crate) mod id_enum;
pub(crate) mod type_name;

use syn::ext::IdentExt;
use syn::{Attribute, DeriveInput, LitStr};
use ulid_core::__private::Store;

use crate::attr::Options;
use crate::mistakes::Mistakes;
use crate::model::Common;

/// `holds_base62` says whether the stored text is known to be base62.
fn common(
    input: &DeriveInput,
    options: Options,
    store: Store,
    holds_base62: bool,
    mistakes: &mut Mistakes,
) -> Common {
    for literal in options
        .libraries
        .iter()
        .filter_map(|used| used.type_name.as_ref())
    {
        type_name::check(literal, store, holds_base62, mistakes);
    }
    let name: Option<String> = options.name.and_then(|literal| name(&literal, mistakes));
    Common {
        ident: input.ident.clone(),
        name: name.unwrap_or_else(|| input.ident.unraw().to_string()),
        krate: options.krate,
        skipped: options.skipped,
        libraries: options.libraries,
        store,
    }
}

/// GraphQL has the strictest rule of the places where the name appears.
fn name(literal: &LitStr, mistakes: &mut Mistakes) -> Option<String> {
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let name: String = literal.value();
    let rule: &str = if !name.chars().all(is_allowed) {
        "has only `A-Z`, `a-z`, `0-9` and `_`"
    } else if name.starts_with("__") {
        "does not start with `__`, which GraphQL reserves"
    } else if name
        .chars()
        .next()
        .is_none_or(|first| first.is_ascii_digit())
    {
        "starts with a letter or `_`"
    } else {
        return Some(name);
    };
    let kept: String = name
        .chars()
        .filter(|character| is_allowed(*character))
        .collect();
    let fix = match kept.trim_start_matches(|character: char| !character.is_ascii_alphabetic()) {
        "" => "choose one like \"UserId\"".to_owned(),
        mended => format!("write \"{mended}\""),
    };
    mistakes.at(literal, format!("a name {rule}; {fix}"));
    None
}

fn refuse_inner_attributes(attributes: &[Attribute], item: &str, mistakes: &mut Mistakes) {
    for attribute in attributes.iter().filter(|a| a.path().is_ident("typed_id")) {
        mistakes.at(
            attribute,
            format!("move `#[typed_id(...)]` above the {item}"),
        );
    }
}
