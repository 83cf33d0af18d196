//! Text to bits.

mod diagnose;
mod id_enum;
mod input;
mod lenient;
mod stored;
mod strict;
mod uuid;

pub use lenient::trim_pasted;
pub use strict::decode_from;
pub use uuid::is_wrapped_uuid;
