//! Says what a refused value is, and which form would read it.

use std::format;
use std::string::String;

use ulid_core::__private::{RawId, Reader, Store, TextSpec, TypeSpec};
use ulid_core::Ulid;

use super::{BoxError, ColumnType, StoredValue};

/// How a library reads one column whose form differs from the type's others.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum OddColumn {
    As,
    /// For a library in which `As` has no impls.
    SecondType,
}

impl StoredValue<'_> {
    /// The error for a value that is not in the form `store`.
    #[cold]
    #[inline(never)]
    pub fn refusal(self, spec: TypeSpec, store: Store, odd_column: OddColumn) -> BoxError {
        let wanted = Wanted {
            spec,
            store,
            odd_column,
        };
        format!(
            "cannot read {}: the value is {}",
            wanted.name(),
            wanted.describe(self)
        )
        .into()
    }
}

impl ColumnType {
    /// The error for a PostgreSQL parameter of this type, which does not hold `store`.
    #[cold]
    pub fn refusal(self, spec: TypeSpec, store: Store) -> BoxError {
        let wanted = Wanted {
            spec,
            store,
            odd_column: OddColumn::As,
        };
        let (found, fitting): (&str, Store) = match self {
            Self::PgUuid => ("a `uuid`", Store::Native),
            Self::PgBytea => ("a `bytea`", Store::Bytes),
            _ => ("text", wanted.lasting(Store::Text)),
        };
        let (name, advice) = (wanted.name(), wanted.advice(fitting));
        format!("cannot write {name}: the parameter is {found}{advice}").into()
    }
}

/// What was being read or written. `store` is not the type's own if that was an `As`.
#[derive(Clone, Copy)]
struct Wanted {
    spec: TypeSpec,
    store: Store,
    odd_column: OddColumn,
}

impl Wanted {
    fn name(self) -> String {
        let (name, store) = (self.spec.name(), self.store);
        match self.spec {
            TypeSpec::Enum(_) => format!("{name}, which is stored as prefixed text"),
            TypeSpec::Id(id) if id.store != store => self.wrapper(store),
            TypeSpec::Id(_) => format!("{name} with `store = \"{}\"`", store.name()),
        }
    }

    fn wrapper(self, store: Store) -> String {
        format!("`As<{}, form::{}>`", self.spec.name(), store.form_name())
    }

    /// A new `store` would break the key column if the value is, say, `meta->>'id'`.
    fn advice(self, fitting: Store) -> String {
        let TypeSpec::Id(id) = self.spec else {
            return String::new();
        };
        // Only `also_reads`, which conflicts with `store = "text"`, gives a text of another shape.
        let shape = |text: &TextSpec| (text.format, text.head.bytes().last());
        let is_barred: bool = fitting == Store::Text
            && id
                .texts_of(Reader::Parse)
                .any(|text| shape(text) != shape(id.written()));
        let option: String = format!("`store = \"{}\"`", fitting.name());
        let odd_column: String = match self.odd_column {
            _ if fitting == self.store => return String::new(),
            OddColumn::As => self.wrapper(fitting),
            OddColumn::SecondType => format!("a second ID type with {option}"),
        };
        if id.store != self.store || is_barred {
            format!("; {odd_column} would fit")
        } else {
            format!("; {option} would fit, or {odd_column} if the type's other columns differ")
        }
    }

    /// The forms that the type could have. An enum has no choice.
    fn stores(self) -> impl Iterator<Item = Store> {
        let is_id: bool = matches!(self.spec, TypeSpec::Id(_));
        let others = Store::ALL
            .into_iter()
            .filter(move |store| is_id && *store != Store::Text);
        // `text` is last, because a later prefix would make such a column unreadable.
        others.chain([Store::Text])
    }

    fn fitting_store(self, value: StoredValue<'_>) -> Option<Store> {
        self.stores()
            .find(|store| value.to_id(self.spec, *store).is_some())
    }

    /// The first of `stores` that writes the same text as `store`.
    fn lasting(self, store: Store) -> Store {
        let sample = self.spec.text_as(store, RawId::single(Ulid::MAX));
        self.fitting_store(StoredValue::Text(sample.as_bytes()))
            .unwrap_or(store)
    }

    fn describe(self, value: StoredValue<'_>) -> String {
        match (value, self.fitting_store(value)) {
            (StoredValue::Uuid(_), Some(store)) => format!("a `uuid`{}", self.advice(store)),
            (_, Some(store)) => format!("{}{}", contents(store), self.advice(store)),
            (StoredValue::Other(type_name), _) => format!("of type {type_name}, which holds no ID"),
            (StoredValue::Text(text), _) => self.describe_foreign_text(text),
            (
                StoredValue::Uuid(bytes) | StoredValue::Bytea(bytes) | StoredValue::Blob(bytes),
                _,
            ) => match self.fitting_store(StoredValue::Text(bytes)) {
                Some(store) => format!(
                    "text as binary data, and needs a text column{}",
                    self.advice(store)
                ),
                None if bytes.len() == 16 => "16 bytes, with no prefix to choose a variant".into(),
                None => format!("{} bytes of binary data, where an ID has 16", bytes.len()),
            },
        }
    }

    /// Text that no `store` writes is quoted only if it is an ID: other text could be private.
    fn describe_foreign_text(self, bytes: &[u8]) -> String {
        let (spec, length) = (self.spec, bytes.len());
        let Ok(text) = str::from_utf8(bytes) else {
            return format!("{length} bytes that are neither an ID nor text");
        };
        let stores = [self.store].into_iter().chain(self.stores());
        for store in stores.filter(|store| !store.is_binary()) {
            if let Ok(id) = spec.parse_as(store, text) {
                let misspelling = format!(
                    "`{text}`, another spelling of `{}`",
                    spec.text_as(store, id)
                );
                return if store == self.store {
                    format!("{misspelling}, which is the only one that is written and read")
                } else {
                    misspelling
                        + &self
                            .advice(self.lasting(store))
                            .replacen(';', "; in that spelling,", 1)
                };
            }
        }
        let likeliest: Store = if self.store.is_binary() {
            Store::Text
        } else {
            self.store
        };
        let cause = spec
            .parse_as(likeliest, text)
            .err()
            .map(|error| format!(" ({error})"));
        format!(
            "{length} bytes of text in no form of this type{}",
            cause.unwrap_or_default()
        )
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
