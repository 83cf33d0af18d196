//! What the keys of `#[typed_id(...)]` mean, and which of them go together.

use proc_macro2::Ident;
use syn::{DeriveInput, LitStr, Meta, Path};
use ulid_core::__private::{Format, PrefixError, check_prefix};

use super::entry::{self, Entry, Value};
use super::mistakes::Mistakes;
use super::suggest;

const KEYS: [&str; 13] = [
    "prefix",
    "no_prefix",
    "alias",
    "format",
    "store",
    "uuid_v7",
    "serde",
    "sqlx",
    "diesel",
    "schemars",
    "utoipa",
    "skip",
    "crate",
];

/// Each `store` with its type in `typed_ulid::form`.
const STORES: [(&str, &str); 6] = [
    ("native", "Native"),
    ("bytes", "Bytes"),
    ("text", "Text"),
    ("bare", "Bare"),
    ("bare_lower", "BareLower"),
    ("uuid_text", "UuidText"),
];

const SKIPPABLE: [&str; 8] = [
    "Clone",
    "Copy",
    "PartialEq",
    "Eq",
    "PartialOrd",
    "Ord",
    "Hash",
    "Debug",
];

const SERDE_FLAGS: [&str; 2] = ["accept_bare", "accept_uuid"];

/// A key with a mistake keeps its default, so that the impls can still be written.
pub(super) struct Options {
    pub(super) prefix: Option<LitStr>,
    pub(super) aliases: Vec<LitStr>,
    pub(super) format: Format,
    pub(super) form: &'static str,
    pub(super) serde_flags: Vec<&'static str>,
    pub(super) skipped: Vec<&'static str>,
    pub(super) krate: Option<Path>,
    /// Each key that was given, with its token.
    keys: Vec<(&'static str, Ident)>,
}

impl Options {
    pub(super) fn read(input: &DeriveInput, mistakes: &mut Mistakes) -> Self {
        let mut options = Self {
            prefix: None,
            aliases: Vec::new(),
            format: Format::Upper,
            form: STORES[0].1,
            serde_flags: Vec::new(),
            skipped: Vec::new(),
            krate: None,
            keys: Vec::new(),
        };
        // The prefix may have been among unreadable tokens, and one mistake gets one error.
        let mut all_read = true;
        for attribute in input.attrs.iter().filter(|a| a.path().is_ident("typed_id")) {
            let Meta::List(list) = &attribute.meta else {
                let message = "the keys go in parentheses: `#[typed_id(prefix = \"ord\")]`";
                mistakes.at(attribute, message);
                all_read = false;
                continue;
            };
            let (entries, skipped) = entry::split(list.tokens.clone(), mistakes);
            all_read &= !skipped;
            for entry in entries {
                options.add(&entry, mistakes);
            }
        }
        if all_read && options.key("prefix").or(options.key("no_prefix")).is_none() {
            let fix =
                "add `#[typed_id(prefix = \"...\")]`, or `#[typed_id(no_prefix)]` to go without";
            mistakes.at(
                &input.ident,
                format!("`{}` needs a prefix; {fix}", input.ident),
            );
        }
        options.check_prefixes(mistakes);
        options
    }

    pub(super) fn key(&self, name: &str) -> Option<&Ident> {
        let found = self.keys.iter().find(|(key, _)| *key == name);
        found.map(|(_, token)| token)
    }

    pub(super) fn uuid_v7(&self) -> bool {
        self.key("uuid_v7").is_some() || self.format == Format::TypeId || self.form == "UuidText"
    }

    fn add(&mut self, entry: &Entry, mistakes: &mut Mistakes) {
        let word = entry.key.to_string();
        let known = KEYS.into_iter().find(|key| *key == word);
        let Some(key) = known else {
            let fix = suggest::fix(&word, &KEYS, '`');
            mistakes.at(&entry.key, format!("unknown key `{word}`; {fix}"));
            // Read it as the key that was meant, so that its absence causes no more errors.
            if let Some(meant) =
                suggest::nearest(&word, &KEYS).filter(|key| self.key(key).is_none())
            {
                self.set(meant, entry, &mut Mistakes::default());
            }
            return;
        };
        if key != "alias" && self.key(key).is_some() {
            let fix = if key == "prefix" {
                "keep one, and name an earlier prefix with `alias`"
            } else {
                "keep one"
            };
            return mistakes.at(&entry.key, format!("`{key}` is given twice; {fix}"));
        }
        self.set(key, entry, mistakes);
    }

    fn set(&mut self, key: &'static str, entry: &Entry, mistakes: &mut Mistakes) {
        self.keys.push((key, entry.key.clone()));
        match key {
            _ if matches!(entry.value, Value::Broken) => {}
            "prefix" => self.prefix = string(entry, "ord", mistakes),
            "alias" => self.aliases.extend(string(entry, "order", mistakes)),
            "format" => self.format = choice(entry, Format::NAMED, mistakes),
            "store" => self.form = choice(entry, STORES, mistakes),
            "skip" => self.skipped = words(entry, &SKIPPABLE, mistakes),
            "crate" => self.krate = path(entry, mistakes),
            "serde" if !matches!(entry.value, Value::None) => {
                self.serde_flags = words(entry, &SERDE_FLAGS, mistakes);
            }
            _ => flag(entry, mistakes),
        }
    }

    fn check_prefixes(&self, mistakes: &mut Mistakes) {
        if let Some(no_prefix) = self.key("no_prefix") {
            if self.key("prefix").is_some() {
                mistakes.at(no_prefix, "`no_prefix` conflicts with `prefix`; keep one");
            } else if let Some(alias) = self.key("alias") {
                let message = "a `no_prefix` type takes no `alias`; remove it, or give a `prefix`";
                mistakes.at(alias, message);
            }
        }
        let mut seen: Vec<String> = Vec::new();
        for literal in self.prefix.iter().chain(&self.aliases) {
            let value = literal.value();
            if let Err(error) = check_prefix(&value, self.format) {
                let fix = match (error, suggest::valid_prefix(&value, self.format)) {
                    (_, Some(valid)) => format!("write \"{valid}\""),
                    (PrefixError::Empty, _) if seen.is_empty() => {
                        "write `no_prefix` instead".into()
                    }
                    _ => "choose one like \"ord\"".into(),
                };
                mistakes.at(literal, format!("{error}; {fix}"));
            } else if seen.contains(&value) {
                mistakes.at(
                    literal,
                    format!("this type already accepts \"{value}\"; remove this alias"),
                );
            }
            seen.push(value);
        }
    }
}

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

fn flag(entry: &Entry, mistakes: &mut Mistakes) {
    if !matches!(entry.value, Value::None) {
        misshapen(entry, "", mistakes);
    }
}

fn string(entry: &Entry, example: &str, mistakes: &mut Mistakes) -> Option<LitStr> {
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
fn choice<T: Copy, const N: usize>(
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
fn words(entry: &Entry, choices: &[&'static str], mistakes: &mut Mistakes) -> Vec<&'static str> {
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

fn path(entry: &Entry, mistakes: &mut Mistakes) -> Option<Path> {
    use syn::parse::Parser;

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
