//! Makes new IDs. `tick` has the one rule that orders them. The rule's state is kept in a plain value
//! (`generator`), shared by the whole process (`system`), or replaced in a test (`repeatable`).

#[cfg(feature = "std")]
mod clock;
#[cfg(feature = "std")]
mod entropy;
#[cfg(feature = "std")]
mod fork;
mod generator;
pub(crate) mod layout;
#[cfg(feature = "testing")]
pub(crate) mod repeatable;
#[cfg(feature = "std")]
mod sequence;
#[cfg(feature = "std")]
mod source;
#[cfg(feature = "std")]
mod system;
mod tick;

// `sequence` imports `AtomicU64` from its parent, so that a test can compile that file with the
// atomic of loom, a model checker.
#[cfg(feature = "std")]
use core::sync::atomic::AtomicU64;

pub use generator::Generator;
#[cfg(feature = "std")]
pub use source::generate;
#[cfg(feature = "std")]
pub(crate) use source::{generate_at, generate_many, random_bytes};
#[cfg(feature = "std")]
pub use system::clock_lead;

#[cfg(all(feature = "std", not(target_has_atomic = "64")))]
compile_error!("typed-ulid's `std` feature needs 64-bit atomics; set `default-features = false`");
