"""Checks the golden files without the Rust code. Needs Python 3.11, cbor2 and msgpack."""

import base64
import json
import sqlite3
import string
import tomllib
import uuid
from pathlib import Path
from typing import Any

import cbor2
import msgpack

FOLDER: Path = Path(__file__).parent
CROCKFORD: str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE62: str = string.digits + string.ascii_uppercase + string.ascii_lowercase


def digits(value: int, alphabet: str, count: int) -> str:
    base = len(alphabet)
    return "".join(alphabet[value // base**place % base] for place in reversed(range(count)))


def stores(value: int) -> dict[str, str | bytes]:
    bare = digits(value, CROCKFORD, 26)
    return {
        "native": value.to_bytes(16, "big"),
        "bytes": value.to_bytes(16, "big"),
        "text": "line_item_" + bare.lower(),
        "bare": bare,
        "bare_lower": bare.lower(),
        "uuid_text": str(uuid.UUID(int=value)),
    }


def rows(name: str) -> list[tuple[int, dict[str, Any]]]:
    lines = (FOLDER / name).read_text().splitlines()
    return [(int(row.pop("value")), row) for row in map(json.loads, lines)]


for value, row in rows("encodings.jsonl"):
    assert row == {
        "unix_ms": value >> 80,
        "Base32": digits(value, CROCKFORD, 26),
        "Base32Lower": digits(value, CROCKFORD.lower(), 26),
        "Base62": digits(value, BASE62, 22),
        "Base64Url": base64.urlsafe_b64encode(value.to_bytes(16, "big")).decode().rstrip("="),
        "Hex": f"{value:032x}",
        "Uuid": str(uuid.UUID(int=value)),
    }, row

for value, row in rows("serde.jsonl") + rows("serde-uuid.jsonl") + rows("serde-texts.jsonl"):
    bare = digits(value, CROCKFORD, 26)
    compact = {
        "upper": "ord_" + bare,
        "lower": "line_item_" + bare.lower(),
        "base62": "ord_" + digits(value, BASE62, 22),
        "typeid": "ord_" + bare.lower(),
        "no_prefix": bare,
        "plain uuid": value.to_bytes(16, "big"),
        "uuid": f"ord_{uuid.UUID(int=value)}",
        "as hex": f"{value:032x}",
        "enum": "line_item_" + bare.lower(),
        "hex": f"req_{value:032x}",
        "hyphen": "Dep-" + bare,
        "colon": f"acct_user:{uuid.UUID(int=value)}",
        "serde bytes": value.to_bytes(16, "big"),
        **{"as " + name: held for name, held in stores(value).items()},
    }[row["type"]]
    is_binary = isinstance(compact, bytes)
    readable = str(uuid.UUID(bytes=compact)) if is_binary else compact
    if row["type"] == "serde bytes":
        readable = "ord_" + bare
    wire = row["wire"]
    assert json.loads(wire["json"]) == tomllib.loads(wire["toml"])["id"] == readable, row
    assert wire["messagepack"] == msgpack.packb(compact).hex(), row
    assert wire["cbor"] == cbor2.dumps(compact).hex(), row
    # postcard: the length, then the bytes.
    assert wire["postcard"] == bytes([len(compact), *(compact if is_binary else compact.encode())]).hex(), row

held = sqlite3.connect(f"file:{FOLDER / 'stores.sqlite'}?mode=ro", uri=True).execute("SELECT * FROM ids")
assert set(held) == {(str(value), *stores(value).values()) for value, _ in rows("encodings.jsonl")}
print("The golden files hold what they should.")
