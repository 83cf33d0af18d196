//! The `inspect` command.

use serde_json::{Value, json};

use crate::bits::{has_plausible_time, uuid_version};
use crate::notation::Notation;
use crate::reading::Id;
use crate::time;

pub fn describe(id: &Id, as_json: bool) -> String {
    let (hex, uuid) = (Notation::Hex.text(id.ulid), Notation::Uuid.text(id.ulid));
    // A ULID's random bits can spell any version.
    let has_time = matches!(uuid_version(id.ulid), None | Some(7)) || has_plausible_time(id.ulid);
    let facts = json!({
        "prefix": id.prefix,
        "time": has_time.then(|| time::format(id.ulid)),
        "unix_ms": has_time.then(|| id.ulid.unix_ms()),
        "base32": Notation::Base32.text(id.ulid),
        "base32_lower": Notation::Base32Lower.text(id.ulid),
        "base62": Notation::Base62.text(id.ulid),
        "base64url": Notation::Base64url.text(id.ulid),
        "hex": hex,
        "uuid": uuid,
        // A string, because most JSON readers would round a number of this size.
        "decimal": Notation::Decimal.text(id.ulid),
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
