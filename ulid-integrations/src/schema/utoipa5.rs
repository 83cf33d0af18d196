//! utoipa 5.

#[allow(clippy::duplicate_mod, reason = "one source serves both versions")]
#[path = "utoipa.rs"]
mod shared;

pub use ::utoipa5 as utoipa;
pub use shared::{Schema, schema};

#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa5_impls {
    ($($arguments:tt)*) => { $crate::__utoipa_impls! { utoipa5 $($arguments)* } };
}
