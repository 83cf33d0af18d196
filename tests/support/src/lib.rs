//! The checks that every version of every database library passes.
//!
//! A library joins by implementing [`Client`] and [`Carries`]. The checks see IDs only as text,
//! so they are compiled once.

pub mod allocations;
mod client;
mod errors;
pub mod job;
mod macros;
mod raw_values;
mod scratch;
mod server;
mod shop;
pub mod table;

pub use client::{Carries, Client, IdType, Outcome};
pub use errors::assert_fails;
pub use scratch::Scratch;
pub use server::Server;
pub use shop::{PAGE, Shop};
use typed_ulid::Ulid;
pub use {ulid, uuid};

/// The value that the manual uses. It was made at `X_MS`.
pub const X: Ulid = Ulid::from_u128(0x0177386999ddbb7a596c0e4b151b7605);
pub const X_MS: u64 = 1_611_559_180_765;
