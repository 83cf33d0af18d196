//! utoipa 6.

#[allow(clippy::duplicate_mod, reason = "one source serves both versions")]
#[path = "utoipa.rs"]
mod shared;

pub use ::utoipa;
pub use shared::{Schema, schema};

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa6_impls {
    ($($arguments:tt)*) => { $crate::__utoipa_impls! { utoipa $($arguments)* } };
}
