#![no_main]

use specs::SPECS;
use typed_ulid::__private::Store;
use typed_ulid::__private::StoredValue::{Blob, Bytea, Text, Uuid};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for spec in SPECS {
        for (_, store) in Store::NAMED {
            for value in [Uuid(bytes), Bytea(bytes), Blob(bytes), Text(bytes)] {
                match value.read(spec, store) {
                    Ok(ulid) => {
                        assert_eq!(store.write(spec, ulid).as_bytes(), bytes);
                        assert_ne!(store.is_binary(), matches!(value, Text(_)));
                    }
                    Err(error) => assert!(!error.to_string().contains(char::is_control)),
                }
            }
        }
    }
});
