use super::DerivedId;
use crate::parse::parse_const;
use crate::spec::IdSpec;
use crate::value::Ulid;

/// An ID literal, checked at compile time.
///
/// It takes a type that derives `TypedId`, or `Ulid`, and is a constant expression.
///
/// ```
/// use typed_ulid::{TypedId, Ulid, id};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "usr")]
/// struct UserId(Ulid);
///
/// const ADMIN: UserId = id!(UserId, "usr_01EWW6K6EXQDX5JV0E9CAHPXG5");
/// assert_eq!(ADMIN.to_ulid(), id!(Ulid, "01EWW6K6EXQDX5JV0E9CAHPXG5"));
/// ```
///
/// Rust allows a constant as a pattern only if its `PartialEq` is derived. Derive it, and skip ours:
///
/// ```
/// # use typed_ulid::{TypedId, Ulid, id};
/// #[derive(PartialEq, TypedId)]
/// #[typed_id(prefix = "usr", skip(PartialEq))]
/// struct UserId(Ulid);
///
/// const ROOT: UserId = id!(UserId, "usr_01EWW6K6EXQDX5JV0E9CAHPXG5");
/// assert!(!matches!(UserId::generate(), ROOT));
/// ```
#[macro_export]
macro_rules! id {
    ($type:ty, $text:expr $(,)?) => {{
        // This is a `const` item so that `cargo check` reports a bad literal; it does not evaluate
        // a `const` block: https://github.com/rust-lang/rust/issues/99682
        const __TYPED_ULID_LITERAL: $type =
            <$type>::__from_ulid($crate::__private::read_literal::<$type>($text));
        __TYPED_ULID_LITERAL
    }};
}

/// A type that `id!` accepts. Each such type also has an inherent `__from_ulid`, since a trait's
/// method cannot be `const`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "`id!` takes a type that derives `TypedId`, or `Ulid`")]
pub trait Literal {
    const SPEC: &'static IdSpec;
}

#[diagnostic::do_not_recommend]
impl<T: DerivedId> Literal for T {
    const SPEC: &'static IdSpec = T::__SPEC;
}

impl Literal for Ulid {
    const SPEC: &'static IdSpec = IdSpec::ULID;
}

impl Ulid {
    #[doc(hidden)]
    pub const fn __from_ulid(ulid: Self) -> Self {
        ulid
    }
}

/// Stops the build unless `text` is an ID of `T`.
#[track_caller]
pub const fn read_literal<T: Literal>(text: &str) -> Ulid {
    match parse_const(T::SPEC, text) {
        Ok(ulid) => ulid,
        Err(error) => panic!("{}", error.message().as_str()),
    }
}
