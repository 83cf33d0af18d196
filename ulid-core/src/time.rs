//! The 48 bits of time.

#[cfg(feature = "std")]
use std::time::{SystemTime, UNIX_EPOCH};

use crate::error::RangeError;

const MAX_UNIX_MS: u128 = (1 << 48) - 1;

pub(crate) const fn check_unix_ms(unix_ms: u128) -> Result<u64, RangeError> {
    if unix_ms <= MAX_UNIX_MS {
        Ok(unix_ms as u64)
    } else {
        Err(RangeError::LATE)
    }
}

/// Rounds `time` down to the millisecond. The bound is `TryInto`, not `Into`, because jiff 1 offers
/// only a fallible conversion to `SystemTime`.
#[cfg(feature = "std")]
pub(crate) fn to_unix_ms(time: impl TryInto<SystemTime>) -> Result<u64, RangeError> {
    let time: SystemTime = time.try_into().map_err(|_| RangeError::UNCONVERTED)?;
    let elapsed = time.duration_since(UNIX_EPOCH);
    check_unix_ms(elapsed.map_err(|_| RangeError::EARLY)?.as_millis())
}
