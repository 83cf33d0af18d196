#![no_main]

use specs::check_error;
use typed_ulid::Encoding::{Base32, Base32Lower, Base62, Base64Url, Hex, Uuid};
use typed_ulid::Ulid;
use ulid_core::__private::encode_with_tables;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text: &str = &String::from_utf8_lossy(bytes);
    let value = Ulid::from_bytes(bytes.first_chunk().copied().unwrap_or_default());
    assert_eq!(value.encode(Base32), encode_with_tables(value));
    assert_eq!(Ulid::decode(text, Base32).ok(), Ulid::parse(text).ok());

    for encoding in [Base32, Base32Lower, Base62, Base64Url, Hex, Uuid] {
        assert_eq!(Ulid::decode(&value.encode(encoding), encoding), Ok(value));
        let canonical: String = match encoding {
            Base32 => text.to_ascii_uppercase(),
            Base62 | Base64Url => text.to_owned(),
            _ => text.to_ascii_lowercase(),
        };
        match Ulid::decode(text, encoding) {
            Ok(ulid) => assert_eq!(ulid.encode(encoding), *canonical),
            Err(error) => check_error(error, text),
        }
    }
});
