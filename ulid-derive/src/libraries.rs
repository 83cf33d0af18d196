//! The one table of libraries. Each library has a module in `ulid_integrations::libraries` with its option's name.

#[derive(PartialEq, Eq)]
pub(crate) struct Library {
    pub(crate) option: &'static str,
    /// The options that may stand in parentheses after the library's, such as `bytes` in `serde(bytes)`. At most one of
    /// them takes a value.
    pub(crate) options: &'static [LibraryOption],
    /// The Cargo feature, without a driver's name: `sqlx09` for `sqlx09-postgres`. It is `None` for a library that has
    /// no feature, whose impls name the user's own dependency.
    pub(crate) feature: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LibraryOption {
    Bytes,
    Text,
    TypeName,
    Name,
}

pub(crate) static LIBRARIES: &[Library] = {
    use LibraryOption::{Bytes, Name, Text, TypeName};
    &[
        row("serde", &[Bytes, Text], Some("serde")),
        row("sqlx", &[TypeName], Some("sqlx09")),
        row("sqlx08", &[TypeName], Some("sqlx08")),
        row("diesel", &[], Some("diesel2")),
        row("sea_orm", &[], None),
        row("postgres_types", &[], Some("postgres_types02")),
        row("rusqlite032", &[], None),
        row("rusqlite044", &[], None),
        row("schemars", &[], Some("schemars1")),
        row("schemars09", &[], Some("schemars09")),
        row("schemars08", &[], Some("schemars08")),
        row("utoipa", &[], Some("utoipa6")),
        row("utoipa5", &[], Some("utoipa5")),
        row("async_graphql", &[Name], None),
        row("proptest", &[], Some("proptest1")),
        row("arbitrary", &[], Some("arbitrary1")),
    ]
};

const fn row(
    option: &'static str,
    options: &'static [LibraryOption],
    feature: Option<&'static str>,
) -> Library {
    Library {
        option,
        options,
        feature,
    }
}

impl Library {
    /// Finds the library whose feature is `word`, for a user who wrote a feature's name as an option. Spelling alone
    /// would mislead: `sqlx09` is nearest to the option `sqlx08`, but means `sqlx`.
    pub(crate) fn for_feature(word: &str) -> Option<&'static Self> {
        LIBRARIES
            .iter()
            .find(|library| library.feature == Some(word))
    }

    /// Whether this is the library `name`, in any version.
    pub(crate) fn is(&self, name: &str) -> bool {
        self.option.trim_end_matches(|c: char| c.is_ascii_digit()) == name
    }
}

impl LibraryOption {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bytes => "bytes",
            Self::Text => "text",
            Self::TypeName => "type_name",
            Self::Name => "name",
        }
    }

    /// A value to show in error messages, or `None` if the option takes no value.
    pub(crate) fn example_value(self) -> Option<&'static str> {
        match self {
            Self::Bytes | Self::Text => None,
            Self::TypeName => Some("text"),
            Self::Name => Some("ID"),
        }
    }
}
