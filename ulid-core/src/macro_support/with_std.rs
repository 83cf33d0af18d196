/// Keeps its input only with `std`. The derive's own features are resolved with those of build
/// dependencies, and need not be this crate's: <https://github.com/rust-lang/cargo/issues/14415>.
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
