use crate::error::{Message, ParseError};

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
#[macro_export]
macro_rules! id {
    ($type:ty, $text:expr $(,)?) => {{
        // An item, because `cargo check` does not evaluate a `const` block.
        const __TYPED_ULID_LITERAL: $type = match <$type>::parse($text) {
            ::core::result::Result::Ok(__id) => __id,
            ::core::result::Result::Err(__error) => {
                ::core::panic!(
                    "{}",
                    $crate::__private::Message::as_str(&$crate::__private::explain_literal(
                        __error
                    ))
                )
            }
        };
        __TYPED_ULID_LITERAL
    }};
}

/// The message for `id!` to stop the build with.
pub const fn explain_literal(error: ParseError) -> Message {
    error.message()
}
