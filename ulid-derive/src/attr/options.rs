//! The options as they were written. `check` decides which of them go together.

use proc_macro2::Ident;
use syn::{Attribute, LitStr, Meta, Path};
use ulid_core::__private::{Format, Store};

use super::entry::{self, Entry, Value};
use super::value::{choice, flag, list, path, string};
use super::{Derive, Key, suggest};
use crate::libraries::{Library, LibraryOption};
use crate::mistakes::Mistakes;
use crate::model::{LibraryUse, StdTrait};

/// An option with a mistake is left out, so that the rest can still be checked.
#[derive(Default)]
pub(crate) struct Options {
    pub(crate) prefix: Option<LitStr>,
    pub(crate) aliases: Vec<LitStr>,
    pub(crate) format: Option<Format>,
    pub(crate) store: Option<Store>,
    pub(crate) name: Option<LitStr>,
    pub(crate) accept_bare: bool,
    pub(crate) accept_uuid: bool,
    pub(crate) libraries: Vec<LibraryUse>,
    pub(crate) skipped: Vec<StdTrait>,
    pub(crate) krate: Option<Path>,
    /// Whether some tokens could not be read as options at all.
    pub(crate) has_unread_tokens: bool,
    keys: Vec<(Key, Ident)>,
}

impl Options {
    pub(crate) fn read(attributes: &[Attribute], derive: Derive, mistakes: &mut Mistakes) -> Self {
        let mut options = Self::default();
        for attribute in attributes.iter().filter(|a| a.path().is_ident("typed_id")) {
            let Meta::List(list) = &attribute.meta else {
                let example = if derive == Derive::TypedId {
                    "prefix = \"ord\""
                } else {
                    "serde"
                };
                mistakes.at(
                    attribute,
                    format!("the options go in parentheses: `#[typed_id({example})]`"),
                );
                options.has_unread_tokens = true;
                continue;
            };
            let (entries, skipped) = entry::split(list.tokens.clone(), mistakes);
            options.has_unread_tokens |= skipped;
            for entry in entries {
                options.add(&entry, derive, mistakes);
            }
        }
        options
    }

    /// The token of an option that was given.
    pub(crate) fn token(&self, key: Key) -> Option<&Ident> {
        self.keys
            .iter()
            .find(|(given, _)| *given == key)
            .map(|(_, token)| token)
    }

    fn add(&mut self, entry: &Entry, derive: Derive, mistakes: &mut Mistakes) {
        let word: String = entry.key.to_string();
        let Some(key) = Key::all().find(|key| key.name() == word) else {
            return self.add_unknown(entry, derive, mistakes);
        };
        if !key.fits(derive) {
            let fix = "an enum takes that from each variant, so remove it here";
            mistakes.at(&entry.key, format!("`{word}` belongs on an ID type; {fix}"));
        } else if !key.is_repeatable() && self.token(key).is_some() {
            let fix = match key {
                Key::Prefix => "keep one, and name an earlier prefix with `alias`",
                _ => "keep one",
            };
            mistakes.at(&entry.key, format!("`{word}` is given twice; {fix}"));
        } else {
            self.set(key, entry, derive, mistakes);
        }
    }

    fn add_unknown(&mut self, entry: &Entry, derive: Derive, mistakes: &mut Mistakes) {
        let word: String = entry.key.to_string();
        let names: Vec<&str> = Key::all()
            .filter(|key| key.fits(derive))
            .map(Key::name)
            .collect();
        let fix = match Library::for_feature(&word) {
            Some(library) => format!("did you mean `{}`?", library.key),
            None => suggest::fix(&word, &names, '`'),
        };
        mistakes.at(&entry.key, format!("unknown option `{word}`; {fix}"));
        // Read a typo as the option that was meant, so that its absence causes no more errors.
        let meant = Library::for_feature(&word)
            .map(|library| library.key)
            .or(suggest::nearest(&word, &names));
        if let Some(key) =
            Key::all().find(|key| Some(key.name()) == meant && self.token(*key).is_none())
        {
            self.set(key, entry, derive, &mut Mistakes::default());
        }
    }

    fn set(&mut self, key: Key, entry: &Entry, derive: Derive, mistakes: &mut Mistakes) {
        self.keys.push((key, entry.key.clone()));
        match key {
            Key::Prefix => self.prefix = string(entry, "ord", mistakes),
            Key::Alias => self.aliases.extend(string(entry, "order", mistakes)),
            Key::Format => self.format = choice(entry, &Format::ALL, Format::name, mistakes),
            Key::Store => self.store = choice(entry, &Store::ALL, Store::name, mistakes),
            Key::Name => self.name = string(entry, "UserId", mistakes),
            Key::Crate => self.krate = path(entry, mistakes),
            Key::NoPrefix | Key::UuidV7 => flag(entry, mistakes),
            Key::Library(library) => self.use_library(library, entry, derive, mistakes),
            Key::Skip => {
                for (skipped, item) in
                    list(entry, &StdTrait::ALL, StdTrait::name, "Debug", mistakes)
                {
                    flag(&item, mistakes);
                    self.skipped.push(skipped);
                }
            }
        }
    }

    fn use_library(
        &mut self,
        library: &'static Library,
        entry: &Entry,
        derive: Derive,
        mistakes: &mut Mistakes,
    ) {
        let known = self
            .libraries
            .iter()
            .position(|used| used.library == library);
        let position: usize = known.unwrap_or_else(|| {
            self.libraries.push(LibraryUse {
                library,
                token: entry.key.clone(),
                type_name: None,
            });
            self.libraries.len() - 1
        });
        let (Some(example), Value::List(_) | Value::Assigned(_)) =
            (library.options.last(), &entry.value)
        else {
            return flag(entry, mistakes);
        };
        for (option, item) in list(
            entry,
            library.options,
            LibraryOption::name,
            example.example(),
            mistakes,
        ) {
            match option {
                LibraryOption::TypeName => {
                    set_type_name(&mut self.libraries[position], &item, mistakes)
                }
                _ if derive == Derive::IdEnum => {
                    let fix = "an enum needs the prefix to choose a variant, so remove it here";
                    mistakes.at(
                        &item.key,
                        format!("`{}` belongs on an ID type; {fix}", item.key),
                    );
                }
                LibraryOption::AcceptBare | LibraryOption::AcceptUuid => {
                    flag(&item, mistakes);
                    self.accept_bare |= option == LibraryOption::AcceptBare;
                    self.accept_uuid |= option == LibraryOption::AcceptUuid;
                }
            }
        }
    }
}

fn set_type_name(used: &mut LibraryUse, item: &Entry, mistakes: &mut Mistakes) {
    match (&used.type_name, string(item, "text", mistakes)) {
        (None, given) => used.type_name = given,
        (Some(earlier), Some(given)) if earlier.value() != given.value() => {
            mistakes.at(
                given,
                format!("`type_name` is already {:?}; keep one", earlier.value()),
            );
        }
        _ => {}
    }
}
