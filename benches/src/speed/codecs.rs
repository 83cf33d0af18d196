//! The other formats and an enum of IDs, each against the crate that specializes in that work.

use benches::contest::Role::{Ours, Peer};
use benches::contest::{Outcome, contest, each, hold, keep};
use typed_ulid::{Encoding, IdEnum, TypedId, Ulid};
use uuid::Uuid;

use crate::text::{Inputs, TypeSafeId};

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", serde)]
struct UuidId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "base62")]
struct Base62Id(Ulid);

macro_rules! resources {
    ($($name:ident $prefix:literal)*) => {
        $(
            #[derive(TypedId)]
            #[typed_id(prefix = $prefix)]
            struct $name(Ulid);
        )*

        #[derive(IdEnum)]
        #[typed_id(serde)]
        enum Resource {
            $($name($name),)*
        }
    };
}

// Prefixes of one length are the hardest to tell apart.
resources! {
    A0 "aa0" A1 "aa1" A2 "aa2" A3 "aa3" A4 "aa4" A5 "aa5" A6 "aa6" A7 "aa7" A8 "aa8" A9 "aa9"
    B0 "ob0" B1 "ob1" B2 "ob2" B3 "ob3" B4 "ob4" B5 "ob5" B6 "ob6" B7 "ob7" B8 "ob8" B9 "ob9"
    C0 "or0" C1 "or1" C2 "or2" C3 "or3" C4 "or4" C5 "or5" C6 "or6" C7 "or7" C8 "or8" Last "ord"
}

#[rustfmt::skip]
pub fn run() -> Vec<Outcome> {
    let hyphenated = |value: Ulid| Uuid::from(value).to_string();
    let type_id = |value: Ulid| format!("ord_{}", value.encode(Encoding::Base32Lower));
    let (uuid_ids, uuids) = (Inputs::<UuidId>::new(hyphenated), Inputs::<Uuid>::new(hyphenated));
    let base62_ids = Inputs::<Base62Id>::new(|value| value.encode(Encoding::Base62).to_string());
    let numbers: Vec<u128> = base62_ids.ids.iter().map(|id| id.to_ulid().to_u128()).collect();
    let (resources, type_safe) = (Inputs::<Resource>::new(type_id), Inputs::<TypeSafeId>::new(type_id));
    let (mut base62_buffer, mut uuid_buffer) = ([0; 22], [0; 36]);

    hold(vec![
        contest("base62: encode", vec![
            (Ours, "typed-ulid", each(&base62_ids.ids, |id| keep(&*id.to_text()))),
            (Peer, "base62", each(&numbers, |number| {
                let len: usize = base62::encode_bytes(*number, &mut base62_buffer).unwrap();
                keep(&base62_buffer[..len]);
            })),
        ]),
        contest("base62: decode", vec![
            (Ours, "typed-ulid", base62_ids.parse()),
            (Peer, "base62", each(&base62_ids.texts, |text| keep(base62::decode(text).unwrap()))),
        ]),
        contest("UUID text: encode", vec![
            (Ours, "typed-ulid", each(&uuid_ids.ids, |id| keep(&*id.to_text()))),
            (Peer, "uuid", each(&uuids.ids, |id| keep(id.hyphenated().encode_lower(&mut uuid_buffer)))),
        ]),
        contest("UUID text: decode", vec![(Ours, "typed-ulid", uuid_ids.parse()), (Peer, "uuid", uuids.parse())]),
        contest("JSON of a plain UUID: write", vec![
            (Ours, "typed-ulid", uuid_ids.write_json()),
            (Peer, "uuid", uuids.write_json()),
        ]),
        contest("JSON of a plain UUID: read", vec![
            (Ours, "typed-ulid", uuid_ids.read_json()),
            (Peer, "uuid", uuids.read_json()),
        ]),
        contest("Parse the last of an enum's 30 variants", vec![
            (Ours, "typed-ulid", resources.parse()),
            (Peer, "type-safe-id", type_safe.parse()),
        ]),
        contest("JSON of that enum: read", vec![
            (Ours, "typed-ulid", resources.read_json()),
            (Peer, "type-safe-id", type_safe.read_json()),
        ]),
    ])
}
