//! New IDs: one rule for order (`tick`), kept in a plain value (`generator`) or shared by the
//! process (`shared`).

#[cfg(feature = "std")]
mod clock;
#[cfg(feature = "std")]
mod entropy;
#[cfg(feature = "std")]
mod fork;
mod generator;
#[cfg(feature = "std")]
mod sequence;
#[cfg(feature = "std")]
mod shared;
mod tick;

// `sequence` takes its atomic from here, so that a model checker can give it another.
#[cfg(feature = "std")]
use core::sync::atomic::AtomicU64;

pub use generator::Generator;

#[cfg(all(feature = "std", not(target_has_atomic = "64")))]
compile_error!("typed-ulid's `std` feature needs 64-bit atomics; set `default-features = false`");
