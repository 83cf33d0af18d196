//! Reads the value of one option. A mistake is reported, and reading goes on without that value.

use proc_macro2::{Ident, TokenStream};
use syn::parse::Parser;
use syn::{LitStr, Path};

use super::entry::{self, Entry, Value};
use super::suggest;
use crate::mistakes::Mistakes;

/// Reports a value of the wrong shape. The error points at the value, or at the option's name if there is no value.
/// `right` is what should follow the name, such as ` = "ord"`.
fn misshapen(entry: &Entry, right: &str, mistakes: &mut Mistakes) {
    let name: &Ident = &entry.name;
    let message = format!("write `{name}{right}`");
    match &entry.value {
        Value::Assigned(tokens) if !tokens.is_empty() => {
            mistakes.at(tokens, format!("unexpected value; {message}"))
        }
        Value::List(list) => mistakes.at(list, format!("unexpected list; {message}")),
        Value::Broken => {}
        _ => mistakes.at(name, format!("`{name}` is incomplete; {message}")),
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
            // Suggest the user's own word in quotes, in lower case if the option's example is: `prefix = Ord` gets the
            // fix `prefix = "ord"`.
            let is_lower_case = !example.contains(char::is_uppercase);
            example = unquoted.to_string();
            if is_lower_case {
                example.make_ascii_lowercase();
            }
        }
    }
    misshapen(entry, &format!(" = \"{example}\""), mistakes);
    None
}

/// Reads a string such as `"lower"`, and returns the one of `choices` that has that name.
pub(super) fn choice<T: Copy>(
    entry: &Entry,
    choices: &[T],
    name: fn(T) -> &'static str,
    mistakes: &mut Mistakes,
) -> Option<T> {
    let names: Vec<&str> = choices.iter().copied().map(name).collect();
    let literal: LitStr = string(entry, names[0], mistakes)?;
    let word: String = literal.value();
    let chosen: Option<T> = choices.iter().copied().find(|choice| name(*choice) == word);
    if chosen.is_none() {
        let fix = suggest::fix(&word, &names, '"');
        mistakes.at(&literal, format!("unknown {} {word:?}; {fix}", entry.name));
    }
    chosen
}

/// What stands in the option's parentheses.
pub(super) fn group(entry: &Entry, example: &str, mistakes: &mut Mistakes) -> Option<TokenStream> {
    if let Value::List(list) = &entry.value {
        return Some(list.stream());
    }
    misshapen(entry, &format!("({example})"), mistakes);
    None
}

/// Reads a list such as `skip(Debug, Hash)`. Each item is returned with the one of `choices` that it names. A typo is
/// reported, and then taken for the nearest choice if one is near enough.
pub(super) fn list<T: Copy>(
    entry: &Entry,
    choices: &[T],
    name: fn(T) -> &'static str,
    example: &str,
    mistakes: &mut Mistakes,
) -> Vec<(T, Entry)> {
    let Some(tokens) = group(entry, example, mistakes) else {
        return Vec::new();
    };
    let names: Vec<&str> = choices.iter().copied().map(name).collect();
    let mut items: Vec<(T, Entry)> = Vec::new();
    for mut item in entry::split(tokens, mistakes).0 {
        let word: String = item.name.to_string();
        if !names.contains(&word.as_str()) {
            let fix = suggest::fix(&word, &names, '`');
            mistakes.at(
                &item.name,
                format!("`{}` does not take `{word}`; {fix}", entry.name),
            );
            item.value = Value::Broken;
        } else if items.iter().any(|(_, earlier)| earlier.name == word) {
            mistakes.at(&item.name, format!("`{word}` is given twice; keep one"));
            continue;
        }
        let meant: Option<&str> = suggest::nearest(&word, &names);
        let found = choices.iter().find(|choice| Some(name(**choice)) == meant);
        items.extend(found.map(|choice| (*choice, item)));
    }
    items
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
