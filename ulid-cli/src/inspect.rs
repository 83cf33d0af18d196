//! The `inspect` command.

use serde_json::{Value, json};
use typed_ulid::Ulid;

use crate::notation::Notation;
use crate::time;

pub fn describe(prefix: Option<String>, ulid: Ulid, as_json: bool) -> String {
    let (hex, uuid) = (Notation::Hex.text(ulid), Notation::Uuid.text(ulid));
    let (has_time, time) = (has_time(ulid), time::format(ulid));
    let mut facts = json!({
        "prefix": prefix,
        "time": has_time.then_some(&time),
        "unix_ms": has_time.then(|| ulid.unix_ms()),
        "time_if_ulid": time,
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
    if has_time && let Value::Object(facts) = &mut facts {
        facts.shift_remove("time_if_ulid");
    }
    let line = |(name, value): (&String, &Value)| match value {
        Value::Null => format!("{name:14}(none)\n"),
        Value::String(text) => format!("{name:14}{text}\n"),
        number => format!("{name:14}{number}\n"),
    };
    facts.as_object().into_iter().flatten().map(line).collect()
}

/// Whether the first 48 bits are a time: the value is a version 7 UUID, or no UUID at all, and so a ULID. A ULID from
/// elsewhere can spell another version by chance, but nothing tells it from such a UUID.
fn has_time(ulid: Ulid) -> bool {
    let (version, variant) = (ulid.as_bytes()[6] >> 4, ulid.as_bytes()[8] >> 6);
    let is_other_version = variant == 0b10 && matches!(version, 1..=6 | 8);
    !is_other_version && ulid != Ulid::NIL && ulid != Ulid::MAX
}
