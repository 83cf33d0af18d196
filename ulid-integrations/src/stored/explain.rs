//! Says what a refused value is, and which form would read it.

use std::format;
use std::string::String;

use ulid_core::__private::{Store, TypeSpec};

use super::StoredValue;

pub(super) fn refusal(value: StoredValue<'_>, spec: TypeSpec, declared: Store) -> String {
    let (name, found) = (spec.name(), describe(value, spec, declared));
    match spec {
        TypeSpec::Id(_) => format!(
            "cannot read {name} with {}: the value is {found}",
            option(declared)
        ),
        TypeSpec::Enum(_) => {
            format!("cannot read {name}, which is stored as prefixed text: the value is {found}")
        }
    }
}

pub(super) fn option(store: Store) -> String {
    format!("`store = \"{}\"`", store.name())
}

/// `As` is for a value such as `meta->>'id'`, where a new `store` would break the key column.
pub(super) fn advice(spec: TypeSpec, store: Store) -> String {
    let (option, name, form) = (option(store), spec.name(), store.form_name());
    format!("{option} would fit, or `As<{name}, form::{form}>` if the type's other columns differ")
}

/// The forms that a type could have. An enum has no choice.
fn stores(spec: TypeSpec) -> &'static [Store] {
    match spec {
        TypeSpec::Id(_) => &Store::ALL,
        TypeSpec::Enum(_) => &[Store::Text],
    }
}

fn fitting_store(value: StoredValue<'_>, spec: TypeSpec) -> Option<Store> {
    stores(spec)
        .iter()
        .copied()
        .find(|store| value.read_fast(spec, *store).is_some())
}

fn describe(value: StoredValue<'_>, spec: TypeSpec, declared: Store) -> String {
    match (value, fitting_store(value, spec)) {
        (StoredValue::Uuid(_), Some(store)) => format!("a `uuid`; {}", advice(spec, store)),
        (_, Some(store)) => format!("{}; {}", contents(store), advice(spec, store)),
        (StoredValue::Other(type_name), _) => format!("of type {type_name}, which holds no ID"),
        (StoredValue::Text(text), _) => describe_foreign_text(text, spec, declared),
        (StoredValue::Uuid(bytes) | StoredValue::Bytea(bytes) | StoredValue::Blob(bytes), _) => {
            match fitting_store(StoredValue::Text(bytes), spec) {
                Some(store) => format!(
                    "text as binary data; in a text column, {} would fit",
                    option(store)
                ),
                None if bytes.len() == 16 => "16 bytes, with no prefix to choose a variant".into(),
                None => format!("{} bytes of binary data, where an ID has 16", bytes.len()),
            }
        }
    }
}

fn contents(store: Store) -> &'static str {
    match store {
        Store::Native | Store::Bytes => "16 bytes",
        Store::Text => "the ID's own text",
        Store::Bare => "a bare ULID in upper case",
        Store::BareLower => "a bare ULID in lower case",
        Store::UuidText => "a UUID as text",
        Store::Hex => "32 hex digits",
    }
}

/// Describes text that no `store` writes. It is quoted only if it is an ID: other text could be private.
fn describe_foreign_text(bytes: &[u8], spec: TypeSpec, declared: Store) -> String {
    let Ok(text) = str::from_utf8(bytes) else {
        return format!("{} bytes that are neither an ID nor text", bytes.len());
    };
    let likeliest: Store = if declared.is_binary() {
        Store::Text
    } else {
        declared
    };
    let text_stores = stores(spec)
        .iter()
        .copied()
        .filter(|store| !store.is_binary());
    for store in [likeliest].into_iter().chain(text_stores) {
        if let Ok(id) = spec.parse_as(store, text) {
            let misspelling = format!(
                "`{text}`, another spelling of `{}`",
                spec.text_as(store, id)
            );
            return match spec {
                TypeSpec::Id(_) if store != declared => {
                    format!("{misspelling}; in that spelling, {}", advice(spec, store))
                }
                _ => format!("{misspelling}, which is the only one that is written and read"),
            };
        }
    }
    let cause = spec
        .parse_as(likeliest, text)
        .err()
        .map(|error| format!(" ({error})"));
    format!(
        "{} bytes of text in no form of this type{}",
        text.len(),
        cause.unwrap_or_default()
    )
}
