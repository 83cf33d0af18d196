/// Expands to its input if this crate has the feature `std`, and to nothing otherwise. The derive cannot decide
/// this with a feature of its own, because Cargo resolves a proc-macro's features with those of build
/// dependencies, so they can differ from this crate's: <https://github.com/rust-lang/cargo/issues/14415>.
#[cfg(feature = "std")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_std {
    ($($item:tt)*) => { $($item)* };
}

#[cfg(not(feature = "std"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_std {
    ($($item:tt)*) => {};
}
