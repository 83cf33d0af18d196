#![no_main]

use specs::{ENUM, SPECS};
use ulid_core::__private::{Store, TypeSpec};
use ulid_integrations::__private::StoredValue::{Blob, Bytea, Text, Uuid};
use ulid_integrations::__private::{EncodedId, OddColumn};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let ids = SPECS
        .into_iter()
        .flat_map(|spec| Store::ALL.map(|store| (TypeSpec::Id(spec), store)));
    for (spec, store) in ids.chain([(ENUM, Store::Text)]) {
        for value in [Uuid(bytes), Bytea(bytes), Blob(bytes), Text(bytes)] {
            match value.to_id(spec, store) {
                Some(id) => {
                    assert_eq!(EncodedId::new(spec, store, id).as_bytes(), bytes);
                    assert_ne!(store.is_binary(), matches!(value, Text(_)));
                }
                None => {
                    let error = value.refusal(spec, store, OddColumn::As);
                    assert!(!error.to_string().contains(char::is_control));
                }
            }
        }
    }
});
