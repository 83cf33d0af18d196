//! The `inspect` command.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::notation::Notation;
use crate::reading::Id;
use crate::time;

pub fn print(id: &Id, as_json: bool, out: &mut impl Write) -> io::Result<()> {
    let (hex, uuid) = (Notation::Hex.text(id.ulid), Notation::Uuid.text(id.ulid));
    let facts: Value = json!({
        "prefix": id.prefix,
        "time": time::format(id.ulid),
        "unix_ms": id.ulid.unix_ms(),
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
        return writeln!(out, "{facts}");
    }
    for (name, value) in facts.as_object().into_iter().flatten() {
        match value {
            Value::Null => writeln!(out, "{name:14}(none)")?,
            Value::String(text) => writeln!(out, "{name:14}{text}")?,
            number => writeln!(out, "{name:14}{number}")?,
        }
    }
    writeln!(out)
}
