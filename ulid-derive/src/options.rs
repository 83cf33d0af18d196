//! What the keys of `#[typed_id(...)]` mean, and which of them go together.

use proc_macro2::Ident;
use syn::{DeriveInput, LitStr, Meta, Path};
use ulid_core::__private::{Format, PrefixError, check_prefix};

use super::entry::{self, Entry, Value};
use super::mistakes::Mistakes;
use super::suggest;
use super::value::{choice, flag, path, string, words};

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
