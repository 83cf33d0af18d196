use std::error::Error;
use std::fmt::Debug;

/// diesel and tokio-postgres name only the column, and leave the cause to `source`.
pub(crate) fn message_and_causes(error: impl Into<Box<dyn Error>>) -> String {
    let error: Box<dyn Error> = error.into();
    let chain = std::iter::successors(Some(&*error), |&error| error.source());
    chain
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}

#[track_caller]
pub fn assert_fails<T: Debug>(result: Result<T, impl Into<Box<dyn Error>>>, words: &str) {
    let message = result.map_err(message_and_causes).unwrap_err();
    assert!(message.contains(words), "no `{words}` in: {message}");
}
