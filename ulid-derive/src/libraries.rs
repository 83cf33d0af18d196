//! The one table of libraries. Each has a module of its key's name in `ulid-integrations`.

#[derive(PartialEq, Eq)]
pub(crate) struct Library {
    pub(crate) key: &'static str,
    /// What may stand in parentheses after the key.
    pub(crate) options: &'static [LibraryOption],
    /// What a user may write for the key, because the Cargo feature is called so.
    feature: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LibraryOption {
    AcceptBare,
    AcceptUuid,
    TypeName,
}

pub(crate) static LIBRARIES: &[Library] = {
    use LibraryOption::{AcceptBare, AcceptUuid, TypeName};
    &[
        row("serde", &[AcceptBare, AcceptUuid], None),
        row("sqlx", &[TypeName], Some("sqlx09")),
        row("sqlx08", &[TypeName], None),
        row("diesel", &[], Some("diesel2")),
        row("sea_orm", &[], None),
        row("postgres_types", &[], Some("postgres_types02")),
        row("rusqlite032", &[], None),
        row("rusqlite044", &[], None),
        row("schemars", &[], Some("schemars1")),
        row("schemars08", &[], None),
        row("utoipa", &[], Some("utoipa6")),
        row("utoipa5", &[], None),
        row("async_graphql", &[], None),
        row("proptest", &[], Some("proptest1")),
        row("arbitrary", &[], Some("arbitrary1")),
    ]
};

const fn row(
    key: &'static str,
    options: &'static [LibraryOption],
    feature: Option<&'static str>,
) -> Library {
    Library {
        key,
        options,
        feature,
    }
}

impl Library {
    /// `sqlx09` is nearest in spelling to `sqlx08`, but means `sqlx`.
    pub(crate) fn for_feature(word: &str) -> Option<&'static Self> {
        LIBRARIES
            .iter()
            .find(|library| library.feature == Some(word))
    }
}

impl LibraryOption {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::AcceptBare => "accept_bare",
            Self::AcceptUuid => "accept_uuid",
            Self::TypeName => "type_name",
        }
    }

    pub(crate) fn example(self) -> &'static str {
        match self {
            Self::TypeName => "type_name = \"text\"",
            flag => flag.name(),
        }
    }
}
