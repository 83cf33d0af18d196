//! Reads the value of one key. After a mistake, each gives something harmless to go on with.

use proc_macro2::Ident;
use syn::parse::Parser;
use syn::{LitStr, Path};

use super::entry::{self, Entry, Value};
use super::mistakes::Mistakes;
use super::suggest;

/// Reports a value of the wrong shape, at the value if there is one.
fn misshapen(entry: &Entry, right: &str, mistakes: &mut Mistakes) {
    let key = &entry.key;
    let message = format!("write `{key}{right}`");
    match &entry.value {
        Value::Assigned(tokens) if !tokens.is_empty() => {
            mistakes.at(tokens, format!("unexpected value; {message}"))
        }
        Value::List(list) => mistakes.at(list, format!("unexpected list; {message}")),
        Value::Broken => {}
        _ => mistakes.at(key, format!("`{key}` is incomplete; {message}")),
    }
}

pub(super) fn flag(entry: &Entry, mistakes: &mut Mistakes) {
    if !matches!(entry.value, Value::None) {
        misshapen(entry, "", mistakes);
    }
}

pub(super) fn string(entry: &Entry, example: &str, mistakes: &mut Mistakes) -> Option<LitStr> {
    let mut example = example.to_owned();
    if let Value::Assigned(tokens) = &entry.value {
        if let Ok(literal) = syn::parse2::<LitStr>(tokens.clone()) {
            return Some(literal);
        }
        if let Ok(unquoted) = syn::parse2::<Ident>(tokens.clone()) {
            example = unquoted.to_string().to_ascii_lowercase();
        }
    }
    misshapen(entry, &format!(" = \"{example}\""), mistakes);
    None
}

/// One of `choices` by its name. After a mistake, the first.
pub(super) fn choice<T: Copy, const N: usize>(
    entry: &Entry,
    choices: [(&str, T); N],
    mistakes: &mut Mistakes,
) -> T {
    let names: [&str; N] = choices.map(|(name, _)| name);
    if let Some(literal) = string(entry, names[0], mistakes) {
        let word = literal.value();
        if let Some((_, chosen)) = choices.iter().find(|(name, _)| *name == word) {
            return *chosen;
        }
        let fix = suggest::fix(&word, &names, '"');
        mistakes.at(&literal, format!("unknown {} {word:?}; {fix}", entry.key));
    }
    choices[0].1
}

/// A list in parentheses, each word of it one of `choices`.
pub(super) fn words(
    entry: &Entry,
    choices: &[&'static str],
    mistakes: &mut Mistakes,
) -> Vec<&'static str> {
    let mut chosen: Vec<&'static str> = Vec::new();
    let Value::List(list) = &entry.value else {
        misshapen(
            entry,
            &format!("({})", choices[choices.len() - 1]),
            mistakes,
        );
        return chosen;
    };
    for item in entry::split(list.stream(), mistakes).0 {
        let word = item.key.to_string();
        match choices.iter().find(|choice| **choice == word) {
            Some(known) if chosen.contains(known) => {
                mistakes.at(&item.key, format!("`{word}` is given twice; keep one"));
            }
            Some(known) => {
                flag(&item, mistakes);
                chosen.push(known);
            }
            None => {
                let fix = suggest::fix(&word, choices, '`');
                mistakes.at(
                    &item.key,
                    format!("`{}` does not take `{word}`; {fix}", entry.key),
                );
                chosen.extend(suggest::nearest(&word, choices));
            }
        }
    }
    chosen
}

pub(super) fn path(entry: &Entry, mistakes: &mut Mistakes) -> Option<Path> {
    if let Value::Assigned(tokens) = &entry.value {
        if let Ok(path) = Path::parse_mod_style.parse2(tokens.clone()) {
            return Some(path);
        }
        if let Ok(quoted) = syn::parse2::<LitStr>(tokens.clone()) {
            misshapen(entry, &format!(" = {}", quoted.value()), mistakes);
            return quoted.parse_with(Path::parse_mod_style).ok();
        }
    }
    misshapen(entry, " = path::to::typed_ulid", mistakes);
    None
}
