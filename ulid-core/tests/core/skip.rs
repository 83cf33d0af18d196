//! Types that keep impls of their own. `tests/builds/hygiene` has the libraries' impls for them.

use std::fmt;
use std::str::FromStr;

use typed_ulid::{As, IdEnum, ParseError, TypedId, Ulid, form, id};
use uuid::Uuid;

use crate::{OrderId, X};

const TEXT: &str = "own_01EWW6K6EXQDX5JV0E9CAHPXG5";

#[test]
fn skipped_traits_are_the_users() {
    #[derive(TypedId, PartialEq, Eq, Hash)]
    #[typed_id(prefix = "own", skip(Debug))]
    #[cfg_attr(test, typed_id(skip(PartialEq, Eq, Hash)))]
    struct TokenId {
        value: Ulid,
    }

    impl fmt::Debug for TokenId {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("own_***")
        }
    }

    const KNOWN: TokenId = TokenId::from_ulid(X);
    assert!(matches!(TokenId { value: X }, KNOWN));
    assert_eq!(format!("{KNOWN:?} {KNOWN}"), format!("own_*** {TEXT}"));
    assert_eq!(
        format!("{:?}", As::<_, form::Native>::new(KNOWN)),
        "own_***"
    );
}

#[derive(TypedId)]
#[typed_id(prefix = "own", skip(Display, FromStr))]
#[typed_id(skip(PREFIX, parse, from_ulid, to_ulid, unix_ms, generate, timestamp))]
struct OwnId(Ulid);

/// Each of these would clash with the derive's.
impl OwnId {
    const PREFIX: u8 = 1;

    fn parse() -> u8 {
        2
    }
    fn from_ulid() -> u8 {
        3
    }
    fn to_ulid() -> u8 {
        4
    }
    fn unix_ms() -> u8 {
        5
    }
    fn generate() -> u8 {
        6
    }
    fn timestamp() -> u8 {
        7
    }
}

impl fmt::Display for OwnId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("own text")
    }
}

impl From<OwnId> for String {
    fn from(_: OwnId) -> Self {
        "own string".into()
    }
}

impl FromStr for OwnId {
    type Err = &'static str;

    fn from_str(_: &str) -> Result<Self, &'static str> {
        Err("own error")
    }
}

impl From<&str> for OwnId {
    fn from(_: &str) -> Self {
        Self(Ulid::NIL)
    }
}

impl From<String> for OwnId {
    fn from(_: String) -> Self {
        Self(Ulid::MAX)
    }
}

#[test]
fn the_users_items_are_the_ones_that_run() {
    let own = [
        OwnId::parse,
        OwnId::from_ulid,
        OwnId::to_ulid,
        OwnId::unix_ms,
        OwnId::generate,
        OwnId::timestamp,
    ];
    assert_eq!(
        (OwnId::PREFIX, own.map(|item| item())),
        (1, [2, 3, 4, 5, 6, 7])
    );
    assert_eq!(
        [OwnId(X).to_string(), OwnId(X).into()],
        ["own text", "own string"]
    );
    assert_eq!(TEXT.parse::<OwnId>(), Err("own error"));
    assert!(OwnId::from("") < OwnId::from(String::new()));
}

#[test]
fn all_else_still_follows_the_options() {
    #[derive(IdEnum)]
    enum Subject {
        Own(OwnId),
    }

    const OWN: OwnId = id!(OwnId, "own_01EWW6K6EXQDX5JV0E9CAHPXG5");
    assert_eq!((OWN.0, Ulid::from(OWN)), (X, X));
    let wrapped = As::<_, form::Text>::new(OWN);
    let texts = [
        format!("{OWN:?}"),
        wrapped.to_string(),
        Subject::from(OWN).to_string(),
    ];
    assert_eq!(texts, [TEXT; 3]);
    assert_eq!(
        (TEXT.parse(), TEXT.parse()),
        (Ok(wrapped), Ok(Subject::Own(OWN)))
    );
}

#[test]
fn a_type_whose_own_impls_meet_the_bounds_has_the_trait() {
    #[derive(TypedId)]
    #[typed_id(prefix = "own", skip(FromStr, generate))]
    struct Forgiving(Uuid);

    impl FromStr for Forgiving {
        type Err = ParseError;

        fn from_str(text: &str) -> Result<Self, ParseError> {
            Self::parse_lenient(text)
        }
    }

    fn read<T: TypedId>(text: &str) -> (Ulid, bool) {
        let id: T = text.parse().unwrap();
        (
            id.to_ulid(),
            T::min_at(id.to_ulid().timestamp()).unwrap() < id,
        )
    }
    assert_eq!(read::<Forgiving>(&TEXT.to_uppercase()), (X, true));
}

#[test]
fn a_types_own_time_is_not_hidden_by_the_trait() {
    #[derive(TypedId)]
    #[typed_id(prefix = "own", skip(unix_ms, timestamp))]
    struct Snowflake(Ulid);

    impl Snowflake {
        fn unix_ms(&self) -> u64 {
            1
        }
        fn timestamp(&self) -> u64 {
            2
        }
        fn checked_timestamp(&self) -> u64 {
            3
        }
    }

    let id = Snowflake(X);
    assert_eq!(
        [id.unix_ms(), id.timestamp(), id.checked_timestamp()],
        [1, 2, 3]
    );
}

#[test]
fn an_enum_keeps_its_own_impls_too() {
    #[derive(IdEnum)]
    #[typed_id(skip(Display))]
    enum Labelled {
        Order(OrderId),
    }

    impl fmt::Display for Labelled {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a {}", self.prefix())
        }
    }

    #[derive(IdEnum)]
    #[typed_id(skip(Display, FromStr))]
    enum Silent {
        Order(OrderId),
    }

    let id = OrderId(X);
    assert_eq!(Labelled::from(id).to_string(), "a ord");
    assert_eq!(format!("{:?}", Silent::from(id)), id.to_string());
}

/// So the audit in the manual removes `Deref` too.
#[test]
fn deref_hides_a_missing_display_from_to_string() {
    #[derive(TypedId)]
    #[typed_id(prefix = "own", skip(Display))]
    struct Audited(Uuid);

    impl std::ops::Deref for Audited {
        type Target = Uuid;

        fn deref(&self) -> &Uuid {
            &self.0
        }
    }

    assert_eq!(Audited(Uuid::nil()).to_string(), Uuid::nil().to_string());
}
