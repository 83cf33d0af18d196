//! The changelog's steps from `alias` and `serde(accept_*)` to `also_reads`, against what 0.3.0 read and wrote.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use typed_ulid::{TypedId, Ulid};

use crate::{check_format, from_hex, rows};

fn check<T: TypedId + Serialize + DeserializeOwned>(old_options: &str, (ulid, row): (Ulid, Value)) {
    assert_eq!(row["options"], old_options);
    let id = T::from_ulid(ulid);
    check_format(id, &row);
    let entries = |kind: &str| {
        let entries = row["reads"][kind].as_array().unwrap();
        assert!(!entries.is_empty());
        entries.iter().map(|entry| entry.as_str().unwrap())
    };
    for text in entries("text") {
        assert_eq!(text.parse(), Ok(id), "{old_options}: {text}");
        assert_eq!(serde_json::from_value::<T>(text.into()).unwrap(), id);
    }
    for entry in entries("messagepack").map(from_hex) {
        assert_eq!(rmp_serde::from_slice::<T>(&entry).unwrap(), id);
    }
    for entry in entries("postcard").map(from_hex) {
        assert_eq!(postcard::from_bytes(&entry), Ok(id));
    }
}

#[test]
fn each_rewritten_type_reads_what_it_read_and_writes_the_same_bytes() {
    let mut rows = rows("other-texts-4780776.jsonl").into_iter();
    macro_rules! rewritten {
        ($($old:literal => [$($new:tt)*])*) => {$({
            #[derive(TypedId)]
            #[typed_id($($new)*)]
            struct Id(Ulid);
            check::<Id>($old, rows.next().unwrap());
        })*};
    }
    rewritten! {
        r#"prefix = "ord", alias = "order", serde"#
            => [prefix = "ord", also_reads(prefix = "order"), serde]
        r#"prefix = "ord", alias = "order", alias = "o", format = "lower", separator = "-", serde"#
            => [prefix = "ord", also_reads(prefix = "order", format = "lower", separator = "-"), also_reads(prefix = "o", format = "lower", separator = "-"), format = "lower", separator = "-", serde]
        r#"prefix = "ord", alias = "order", format = "typeid", store = "text", serde"#
            => [prefix = "ord", also_reads(prefix = "order", format = "typeid", not_stored), format = "typeid", store = "text", serde]
        r#"prefix = "ord", alias = "order", format = "base62", serde(bytes)"#
            => [prefix = "ord", also_reads(prefix = "order", format = "base62"), format = "base62", serde(bytes)]
        r#"prefix = "ord", serde(accept_bare)"#
            => [prefix = "ord", also_reads(no_prefix, format = "upper"), serde]
        r#"prefix = "ord", format = "lower", serde(accept_bare)"#
            => [prefix = "ord", format = "lower", also_reads(no_prefix, format = "lower"), serde]
        r#"prefix = "ord", format = "typeid", serde(accept_bare)"#
            => [prefix = "ord", format = "typeid", also_reads(no_prefix, format = "typeid"), serde]
        r#"prefix = "ord", format = "base62", serde(accept_bare)"#
            => [prefix = "ord", format = "base62", also_reads(no_prefix, format = "base62"), serde]
        r#"prefix = "ord", format = "hex", serde(accept_bare)"#
            => [prefix = "ord", format = "hex", also_reads(no_prefix, format = "hex"), serde]
        r#"prefix = "ord", format = "uuid", serde(accept_bare)"#
            => [prefix = "ord", format = "uuid", also_reads(no_prefix, format = "uuid"), serde(text)]
        r#"prefix = "ord", serde(accept_uuid)"#
            => [prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(text)]
        r#"prefix = "ord", serde(accept_uuid, bytes)"#
            => [prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes)]
        r#"prefix = "ord", format = "uuid", serde(accept_bare, accept_uuid)"#
            => [prefix = "ord", format = "uuid", also_reads(no_prefix, format = "uuid"), serde(text)]
        r#"prefix = "ord", format = "hex", serde(accept_bare, accept_uuid)"#
            => [prefix = "ord", format = "hex", also_reads(no_prefix, format = "hex"), also_reads(no_prefix, format = "uuid"), serde(text)]
        r#"prefix = "ord", alias = "order", store = "text", serde(accept_bare, accept_uuid)"#
            => [prefix = "ord", also_reads(prefix = "order", not_stored), also_reads(no_prefix, format = "upper", not_stored), also_reads(no_prefix, format = "uuid", not_stored), store = "text", serde(text)]
        r#"no_prefix, format = "upper", serde(accept_bare, accept_uuid)"#
            => [no_prefix, format = "upper", also_reads(no_prefix, format = "uuid"), serde(text)]
        r#"no_prefix, format = "uuid", serde(accept_bare, accept_uuid)"#
            => [no_prefix, format = "uuid", serde]
    }
    assert_eq!(rows.next(), None);
}
