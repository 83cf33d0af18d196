//! The options as they were written. `check` decides which of them go together.

use proc_macro2::{Ident, TokenStream};
use syn::{Attribute, LitStr, Meta, Path};
use ulid_core::__private::{Format, SEPARATORS, Store};

use super::entry::{self, Entry, Value};
use super::kind::{OptionKind, Place};
use super::value::{choice, flag, group, list, path, string};
use super::{library, suggest};
use crate::libraries::Library;
use crate::mistakes::Mistakes;
use crate::model::{LibraryUse, SKIPPABLE, STD_TRAITS};

/// An option with a mistake is left out, so that the rest can still be checked.
#[derive(Default)]
pub(crate) struct Options {
    pub(crate) prefix: Option<LitStr>,
    pub(crate) format: Option<Format>,
    pub(crate) separator: Option<&'static str>,
    /// The word `also_reads`, and the options in its parentheses.
    pub(crate) also_reads: Vec<(Ident, Options)>,
    pub(crate) store: Option<Store>,
    pub(crate) name: Option<LitStr>,
    /// The text of `description = "..."`. It is `None` for a plain `description`, which takes the doc comment.
    pub(crate) description: Option<LitStr>,
    pub(crate) libraries: Vec<LibraryUse>,
    pub(crate) skipped: Vec<&'static str>,
    pub(crate) krate: Option<Path>,
    /// Whether some tokens could not be read as options at all.
    pub(crate) has_unread_tokens: bool,
    given: Vec<(OptionKind, Ident)>,
}

impl Options {
    pub(crate) fn read(attributes: &[Attribute], place: Place, mistakes: &mut Mistakes) -> Self {
        let mut options = Self::default();
        for attribute in attributes.iter().filter(|a| a.path().is_ident("typed_id")) {
            if let Meta::List(list) = &attribute.meta {
                options.add_all(list.tokens.clone(), place, mistakes);
                continue;
            }
            let example = if place == Place::Id {
                "prefix = \"ord\""
            } else {
                "serde"
            };
            mistakes.at(
                attribute,
                format!("the options go in parentheses: `#[typed_id({example})]`"),
            );
            options.has_unread_tokens = true;
        }
        options
    }

    /// The option's name as the user wrote it, for an error to point at. It is `None` if the option was not given.
    pub(crate) fn token(&self, kind: OptionKind) -> Option<&Ident> {
        let found = self.given.iter().find(|(given, _)| *given == kind);
        found.map(|(_, token)| token)
    }

    fn add_all(&mut self, tokens: TokenStream, place: Place, mistakes: &mut Mistakes) {
        let (entries, skipped) = entry::split(tokens, mistakes);
        self.has_unread_tokens |= skipped;
        for entry in entries {
            self.add(&entry, place, mistakes);
        }
    }

    fn add(&mut self, entry: &Entry, place: Place, mistakes: &mut Mistakes) {
        let word: String = entry.name.to_string();
        let Some((_, kind)) = OptionKind::all().find(|(name, _)| *name == word) else {
            return self.add_unknown(entry, place, mistakes);
        };
        let mistake: &str = match place {
            Place::Id if !kind.fits(place) => "belongs in an `also_reads`; move it there",
            Place::Enum if !kind.fits(place) => {
                "belongs on an ID type; an enum takes that from each variant, so remove it here"
            }
            _ if !kind.fits(place) => {
                "does not belong in `also_reads`, which takes `prefix` or `no_prefix`, `format`, `separator` and `not_stored`; move it outside"
            }
            _ if kind.is_repeatable() || self.token(kind).is_none() => {
                return self.set(kind, entry, place, mistakes);
            }
            Place::AlsoReads => "is given twice; write one `also_reads` for each text",
            _ if kind == OptionKind::Prefix => {
                "is given twice; keep one, and name an earlier prefix in `also_reads`"
            }
            _ => "is given twice; keep one",
        };
        mistakes.at(&entry.name, format!("`{word}` {mistake}"));
    }

    fn add_unknown(&mut self, entry: &Entry, place: Place, mistakes: &mut Mistakes) {
        let word: String = entry.name.to_string();
        let fitting = || OptionKind::all().filter(|(_, kind)| kind.fits(place));
        let names: Vec<&str> = fitting().map(|(name, _)| name).collect();
        let meant: Option<&str> = Library::for_feature(&word)
            .map(|library| library.option)
            .or(suggest::nearest(&word, &names));
        let fix: String = suggest::fix(meant.unwrap_or(&word), &names, '`');
        mistakes.at(&entry.name, format!("unknown option `{word}`; {fix}"));
        // Read a typo as the option that was meant, so that the option's absence causes no more errors. Make no such
        // guess for a library that has no feature: `rusqlite` could mean either version, and the impls for the wrong
        // version would give many more errors.
        if let Some((_, kind)) = fitting().find(|(name, _)| Some(*name) == meant)
            && self.token(kind).is_none()
            && !matches!(kind, OptionKind::Library(library) if library.feature.is_none())
        {
            self.set(kind, entry, place, &mut Mistakes::default());
        }
    }

    fn set(&mut self, kind: OptionKind, entry: &Entry, place: Place, mistakes: &mut Mistakes) {
        self.given.push((kind, entry.name.clone()));
        match kind {
            OptionKind::Prefix => self.prefix = string(entry, "ord", mistakes),
            OptionKind::Format => self.format = choice(entry, &Format::ALL, Format::name, mistakes),
            OptionKind::Separator => self.separator = choice(entry, &SEPARATORS, |it| it, mistakes),
            OptionKind::Store => self.store = choice(entry, &Store::ALL, Store::name, mistakes),
            OptionKind::Name => self.name = string(entry, "UserId", mistakes),
            OptionKind::Description if matches!(entry.value, Value::None) => {}
            OptionKind::Description => {
                self.description = string(entry, "An order's ID", mistakes);
                self.has_unread_tokens |= self.description.is_none();
            }
            OptionKind::Crate => self.krate = path(entry, mistakes),
            OptionKind::NoPrefix | OptionKind::NotStored | OptionKind::Random => {
                flag(entry, mistakes)
            }
            OptionKind::Library(used) => {
                library::add(&mut self.libraries, used, entry, place, mistakes);
            }
            OptionKind::AlsoReads => {
                if let Some(tokens) = group(entry, "prefix = \"ord\"", mistakes) {
                    let mut text = Self::default();
                    text.add_all(tokens, Place::AlsoReads, mistakes);
                    self.also_reads.push((entry.name.clone(), text));
                }
            }
            OptionKind::Skip => {
                let names = if place == Place::Id {
                    &SKIPPABLE
                } else {
                    STD_TRAITS
                };
                for (skipped, item) in list(entry, names, |it| it, "Debug", mistakes) {
                    flag(&item, mistakes);
                    self.skipped.push(skipped);
                }
            }
        }
    }
}
