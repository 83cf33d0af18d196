//! What 128 bits show of how they were made.

use std::time::{Duration, SystemTime};

use typed_ulid::Ulid;

/// Whether a generator could have made the ID: from the year 2000 until tomorrow.
pub fn has_plausible_time(ulid: Ulid) -> bool {
    const YEAR_2000_MS: u64 = 946_684_800_000;
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
    ulid.unix_ms() >= YEAR_2000_MS && ulid.timestamp() <= tomorrow
}

/// The version, if the bits are a UUID of RFC 9562.
pub fn uuid_version(ulid: Ulid) -> Option<u8> {
    let bytes = ulid.to_bytes();
    let (version, variant) = (bytes[6] >> 4, bytes[8] >> 6);
    (variant == 0b10 && (1..=8).contains(&version)).then_some(version)
}
