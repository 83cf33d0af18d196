//! The `inspect` command.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use typed_ulid::Ulid;

use crate::notation::Notation;
use crate::time;

pub fn describe(prefix: Option<String>, ulid: Ulid, as_json: bool) -> String {
    let (hex, uuid) = (Notation::Hex.text(ulid), Notation::Uuid.text(ulid));
    let has_time = has_time(ulid);
    let facts = json!({
        "prefix": prefix,
        "time": has_time.then(|| time::format(ulid)),
        "unix_ms": has_time.then(|| ulid.unix_ms()),
        "base32": Notation::Base32.text(ulid),
        "base32_lower": Notation::Base32Lower.text(ulid),
        "base62": Notation::Base62.text(ulid),
        "base64url": Notation::Base64url.text(ulid),
        "hex": hex,
        "uuid": uuid,
        // A string, because most JSON readers would round a number of this size.
        "decimal": Notation::Decimal.text(ulid),
        "postgres": format!("'{uuid}'::uuid"),
        "mysql": format!("X'{hex}'"),
        "sqlite": format!("X'{hex}'"),
    });
    if as_json {
        return facts.to_string();
    }
    let line = |(name, value): (&String, &Value)| match value {
        Value::Null => format!("{name:14}(none)\n"),
        Value::String(text) => format!("{name:14}{text}\n"),
        number => format!("{name:14}{number}\n"),
    };
    facts.as_object().into_iter().flatten().map(line).collect()
}

/// Whether to show a time for this value. A UUID of a version other than 7 has no Unix time in its first 48 bits. But
/// the random bits of a ULID from elsewhere can happen to spell any version, so a plausible time, from the year 2000
/// until tomorrow, is shown anyway.
fn has_time(ulid: Ulid) -> bool {
    const YEAR_2000_MS: u64 = 946_684_800_000;
    let (version, variant) = (ulid.as_bytes()[6] >> 4, ulid.as_bytes()[8] >> 6);
    let is_other_version = variant == 0b10 && matches!(version, 1..=6 | 8);
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
    !is_other_version || (ulid.unix_ms() >= YEAR_2000_MS && ulid.timestamp() <= tomorrow)
}
