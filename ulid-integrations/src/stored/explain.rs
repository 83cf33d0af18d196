//! Says what a refused value is, and which form would read it.

use std::format;
use std::string::String;

use ulid_core::__private::{RawId, Store, TypeSpec};
use ulid_core::Ulid;

use super::StoredValue::{self, Blob, Bytea, Other, Text, Uuid};
use super::{BoxError, ColumnType};

/// What an error advises for a column whose form differs from that of the ID type's other columns.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum OddColumn {
    As,
    /// Advise a second ID type with another `store`. This is for a library in which `As` has no impls.
    SecondType,
}

impl StoredValue<'_> {
    /// The error for a value that is not in the form `store`.
    #[cold]
    #[inline(never)]
    pub fn refusal(self, spec: TypeSpec, store: Store, odd_column: OddColumn) -> BoxError {
        let (found, fitting) = describe(self, spec, store);
        let (name, advice) = (name(spec, store), advice(spec, store, fitting, odd_column));
        format!("cannot read {name}: the value is {found}{advice}").into()
    }
}

impl ColumnType {
    /// The error for a PostgreSQL parameter of this type, which does not hold `store`.
    #[cold]
    pub fn refusal(self, spec: TypeSpec, store: Store) -> BoxError {
        let sample = spec.text(RawId::single(Ulid::MAX));
        let (found, fitting): (&str, Option<Store>) = match self {
            Self::PgUuid => ("a `uuid`", Some(Store::Native)),
            Self::PgBytea => ("a `bytea`", Some(Store::Bytes)),
            _ => ("text", fitting_store(Text(sample.as_bytes()), spec)),
        };
        let advice: String = advice(spec, store, fitting, OddColumn::As);
        let name: String = name(spec, store);
        format!("cannot write {name}: the parameter is {found}{advice}").into()
    }
}

/// How the error names the type that is read or written. If `store` differs from the ID type's own, the ID must be
/// inside an `As`, so that is named.
fn name(spec: TypeSpec, store: Store) -> String {
    let name: &str = spec.name();
    match spec {
        TypeSpec::Enum(_) => format!("{name}, which is stored as prefixed text"),
        TypeSpec::Id(id) if id.store != store => {
            format!("`As<{name}, form::{}>`", store.form_name())
        }
        TypeSpec::Id(_) => format!("{name} with `store = \"{}\"`", store.name()),
    }
}

/// The end of the error message, which says how to use the form `fitting`. It is empty for an enum, or if no other form
/// fits.
///
/// A new `store` is never the only advice. The refused value may be an exception, such as the text that `meta->>'id'`
/// takes out of JSON, and changing `store` to suit it would break the type's key column.
fn advice(spec: TypeSpec, store: Store, fitting: Option<Store>, odd_column: OddColumn) -> String {
    let (TypeSpec::Id(id), Some(fitting)) = (spec, fitting.filter(|other| *other != store)) else {
        return String::new();
    };
    let option: String = format!("`store = \"{}\"`", fitting.name());
    let odd_column: String = match odd_column {
        OddColumn::As => format!("`As<{}, form::{}>`", id.name, fitting.form_name()),
        OddColumn::SecondType => format!("a second ID type with {option}"),
    };
    if id.store != store {
        format!("; {odd_column} would fit")
    } else {
        format!("; {option} would fit, or {odd_column} if the type's other columns differ")
    }
}

/// The forms that the type could be stored in, in the order in which to suggest them. An enum has only `text`. For an
/// ID type `text` is last, because rows in that form stop matching if the prefix changes.
fn stores(spec: TypeSpec) -> impl Iterator<Item = Store> {
    let is_other = move |store: &Store| *store != Store::Text && matches!(spec, TypeSpec::Id(_));
    Store::ALL.into_iter().filter(is_other).chain([Store::Text])
}

fn fitting_store(value: StoredValue<'_>, spec: TypeSpec) -> Option<Store> {
    stores(spec).find(|store| value.to_id(spec, *store).is_some())
}

/// What the value is, and the form that comes nearest.
fn describe(value: StoredValue<'_>, spec: TypeSpec, store: Store) -> (String, Option<Store>) {
    let mut fitting: Option<Store> = fitting_store(value, spec);
    let found: String = match (value, fitting) {
        (Uuid(_), Some(_)) => "a `uuid`".into(),
        (_, Some(fitting)) => contents(fitting).into(),
        (Other(type_name), _) => format!("of type {type_name}, which holds no ID"),
        (Text(text), _) => return describe_foreign_text(text, spec, store),
        (Uuid(bytes) | Bytea(bytes) | Blob(bytes), _) => {
            fitting = fitting_store(Text(bytes), spec);
            match bytes.len() {
                _ if fitting.is_some() => "text as binary data, and needs a text column".into(),
                16 => "16 bytes, with no prefix to choose a variant".into(),
                length => format!("{length} bytes of binary data, where an ID has 16"),
            }
        }
    };
    (found, fitting)
}

/// Describes text that no `store` writes. The message never quotes the text, which could be a secret.
fn describe_foreign_text(bytes: &[u8], spec: TypeSpec, store: Store) -> (String, Option<Store>) {
    let length: usize = bytes.len();
    let Ok(text) = str::from_utf8(bytes) else {
        let found = format!("{length} bytes that are neither an ID nor text");
        return (found, None);
    };
    let forms = [store].into_iter().chain(stores(spec));
    for form in forms.filter(|form| !form.is_binary()) {
        if let Ok(id) = spec.parse_as(form, text) {
            let written = spec.text_as(form, id);
            let rule: &str = match form == store {
                true => "and only the spelling that is written is read",
                false => "which must first be changed",
            };
            let how: &str = difference(text, &written, spec.head_as(form, id));
            let found = format!("an ID {how}, {rule}");
            let fitting = fitting_store(Text(written.as_bytes()), spec);
            return (found, fitting.filter(|_| form != store));
        }
    }
    let form: Store = if store.is_binary() {
        Store::Text
    } else {
        store
    };
    let mut found = format!("{length} bytes of text in no form of this type");
    if let Err(error) = spec.parse_as(form, text) {
        found += &format!(" ({error})");
    }
    (found, None)
}

/// How `found` differs from `written`, which is the same ID and starts with `head`.
fn difference(found: &str, written: &str, head: &str) -> &'static str {
    let (found, suffix) = (found.to_lowercase(), written[head.len()..].to_lowercase());
    match found.strip_suffix(&suffix) {
        Some(own) if own.eq_ignore_ascii_case(head) => "in another letter case",
        Some(_) => "with another prefix",
        None => "in another format",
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
