//! Turns a type and its options into the model, and reports what does not go together.

mod attributes;
pub(crate) mod id;
pub(crate) mod id_enum;
mod serde;
mod texts;
mod type_name;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Attribute, DeriveInput, LitStr};
use ulid_core::__private::Store;

use crate::attr::{OptionKind, Options};
use crate::mistakes::Mistakes;
use crate::model::{Common, LibraryUse};

/// `holds_base62` says whether the stored text is known to be base62.
fn common(
    input: &DeriveInput,
    mut options: Options,
    store: Store,
    holds_base62: bool,
    mistakes: &mut Mistakes,
) -> Common {
    let given_name = options
        .name
        .as_ref()
        .and_then(|literal| name(literal, mistakes));
    let type_name = given_name.unwrap_or_else(|| input.ident.unraw().to_string());
    let mut is_in_citext = false;
    for used in &options.libraries {
        if let (true, Some(literal)) = (used.library.is("sqlx"), &used.value) {
            type_name::check(literal, store, holds_base62, mistakes);
            is_in_citext |= type_name::is_citext(literal);
        }
    }
    // utoipa keeps one schema for each name, and the check at run time cannot notice every clash. A type called just
    // `Id` nearly always has a namesake in another module, so refuse that name here.
    if let Some(utoipa) = options
        .libraries
        .iter()
        .find(|used| used.library.is("utoipa"))
        && type_name.eq_ignore_ascii_case("Id")
        && options.token(OptionKind::Name).is_none()
    {
        let message = "utoipa gives all types called `Id` one schema; add a name such as `name = \"OrderId\"`";
        mistakes.at(&utoipa.token, message);
    }
    options.libraries.retain(|used| {
        !used.library.is("async_graphql") || is_text_scalar(used, &type_name, mistakes)
    });
    Common {
        ident: input.ident.clone(),
        name: type_name,
        description: description(input, &options, mistakes),
        allowed_lints: attributes::allowed_lints(input),
        krate: options.krate,
        skipped: options.skipped,
        libraries: options.libraries,
        store,
        is_in_citext,
    }
}

/// Whether the GraphQL scalar's name is valid, and is not that of a built-in scalar that takes no text, such as `Int`.
/// The scalar has the type's name unless `async_graphql(name = "...")` gives another.
fn is_text_scalar(used: &LibraryUse, type_name: &str, mistakes: &mut Mistakes) -> bool {
    let (scalar, place): (Option<String>, &dyn ToTokens) = match &used.value {
        Some(literal) => (name(literal, mistakes), literal),
        None => (Some(type_name.into()), &used.token),
    };
    if let Some(scalar @ ("Int" | "Float" | "Boolean")) = scalar.as_deref() {
        let fix = "write `async_graphql(name = \"ID\")`, or a name of your own";
        mistakes.at(place, format!("GraphQL's `{scalar}` takes no text; {fix}"));
        return false;
    }
    scalar.is_some()
}

fn description(
    input: &DeriveInput,
    options: &Options,
    mistakes: &mut Mistakes,
) -> Option<TokenStream> {
    let token: &Ident = options.token(OptionKind::Description)?;
    let text: Option<TokenStream> = match &options.description {
        Some(literal) => Some(literal.to_token_stream()),
        None => attributes::doc_comment(&input.attrs),
    };
    if text.is_none() && !options.has_unread_tokens {
        let fix = "add one, or write `description = \"...\"`";
        mistakes.at(
            token,
            format!("`description` needs a doc comment on the type; {fix}"),
        );
    }
    text
}

/// Checks the value of a `name` option against GraphQL's rule for names, which is the strictest of all the places where
/// a name appears.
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
