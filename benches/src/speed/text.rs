//! Writing and reading text. Every candidate gets the same 4,096 values.

use std::fmt::Debug;
use std::str::FromStr;

use fast32::base32::CROCKFORD;
use ferroid::base32::Base32UlidExt;
use ferroid::id::ULID as Ferroid;
use ferroid::serde::ulid_as_base32;
use mti::prelude::MagicTypeId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use typed_ulid::{Encoding, Ulid};
use ulid_core::__private::encode_with_tables;
use uuid::Uuid;

use crate::OrderId;
use benches::contest::Role::{Ours, OursToo, Peer, Reference};
use benches::contest::{Outcome, Turn, contest, each, hold, keep};

#[derive(Clone, Copy, Default)]
pub struct Order;

impl type_safe_id::StaticType for Order {
    const TYPE: &'static str = "ord";
}

pub type TypeSafeId = type_safe_id::TypeSafeId<Order>;

strong_id::strong_uuid!(struct StrongId(Uuid => "ord"));

/// Values of one type, as themselves, as text and as JSON.
pub struct Inputs<T> {
    pub ids: Vec<T>,
    pub texts: Vec<String>,
    json: Vec<String>,
}

impl<T: FromStr<Err: Debug>> Inputs<T> {
    pub fn new(write: impl Fn(Ulid) -> String) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        // Version 7, which mti insists on.
        let values = (0..4096).map(|_| {
            let random: [u8; 10] = [(); 10].map(|()| rng.u8(..));
            let uuid = uuid::Builder::from_unix_timestamp_millis(rng.u64(..1 << 48), &random);
            Ulid::from(uuid.into_uuid())
        });
        let texts: Vec<String> = values.map(write).collect();
        Self {
            ids: texts.iter().map(|text| text.parse().unwrap()).collect(),
            json: texts.iter().map(|text| format!("\"{text}\"")).collect(),
            texts,
        }
    }

    pub fn parse(&self) -> Turn<'_> {
        each(&self.texts, |text| keep(text.parse::<T>().unwrap()))
    }

    fn display(&self) -> Turn<'_>
    where
        T: ToString,
    {
        each(&self.ids, |id| keep(id.to_string()))
    }

    pub fn write_json(&self) -> Turn<'_>
    where
        T: Serialize,
    {
        self.write_into(|id, out| serde_json::to_writer(out, id).unwrap())
    }

    pub fn read_json(&self) -> Turn<'_>
    where
        T: DeserializeOwned,
    {
        each(&self.json, |json| {
            keep(serde_json::from_str::<T>(json).unwrap());
        })
    }

    fn write_into<'a>(&'a self, write: impl Fn(&T, &mut Vec<u8>) + 'a) -> Turn<'a> {
        let mut out: Vec<u8> = Vec::with_capacity(64);
        each(&self.ids, move |id| {
            out.clear();
            write(id, &mut out);
            keep(out.as_slice());
        })
    }
}

#[rustfmt::skip]
pub fn run() -> Vec<Outcome> {
    let bare = |value: Ulid| value.to_string();
    let type_id = |value: Ulid| format!("ord_{}", value.encode(Encoding::Base32Lower));
    let ours: Inputs<Ulid> = Inputs::new(bare);
    let orders: Inputs<OrderId> = Inputs::new(|value| format!("ord_{value}"));
    let ulid: Inputs<ulid::Ulid> = Inputs::new(bare);
    let ferroid: Inputs<Ferroid> = Inputs::new(bare);
    let rusty: Inputs<rusty_ulid::Ulid> = Inputs::new(bare);
    let uuid: Inputs<Uuid> = Inputs::new(|value| Uuid::from(value).to_string());
    let type_safe: Inputs<TypeSafeId> = Inputs::new(type_id);
    let strong: Inputs<StrongId> = Inputs::new(type_id);
    let mti: Inputs<MagicTypeId> = Inputs::new(type_id);
    let (mut ulid_buffer, mut ferroid_buffer, mut uuid_buffer) = ([0; 26], [0; 26], [0; 36]);

    hold(vec![
        contest("Encode a `Ulid`", vec![
            (Ours, "typed-ulid", each(&ours.ids, |id| keep(&*id.encode(Encoding::Base32)))),
            (OursToo, "tables only", each(&ours.ids, |id| keep(&*encode_with_tables(*id)))),
            (Peer, "ulid", each(&ulid.ids, |id| keep(id.array_to_str(&mut ulid_buffer)))),
            (Peer, "ferroid", each(&ferroid.ids, |id| keep(id.encode_to_buf(&mut ferroid_buffer).as_str()))),
            (Peer, "fast32", ulid.write_into(|id, out| CROCKFORD.encode_u128_into(id.0, out))),
            (Peer, "uuid", each(&uuid.ids, |id| keep(id.hyphenated().encode_lower(&mut uuid_buffer)))),
        ]),
        contest("Parse a `Ulid`", vec![
            (Ours, "typed-ulid", ours.parse()),
            (OursToo, "tables only", each(&ours.texts, |text| keep(Ulid::parse(text).unwrap()))),
            (Peer, "fast32", each(&ulid.texts, |text| keep(CROCKFORD.decode_u128(text.as_bytes()).unwrap()))),
            (Peer, "ulid", ulid.parse()),
            (Peer, "ferroid", ferroid.parse()),
            (Peer, "rusty_ulid", rusty.parse()),
            (Peer, "uuid", uuid.parse()),
        ]),
        contest("Parse a prefixed ID", vec![
            (Ours, "typed-ulid", orders.parse()),
            (OursToo, "tables only", each(&orders.texts, |text| keep(OrderId::parse(text).unwrap()))),
            (Peer, "type-safe-id", type_safe.parse()),
            (Peer, "strong_id", strong.parse()),
            (Peer, "mti", mti.parse()),
        ]),
        contest("Make a `String`", vec![
            (Ours, "typed-ulid", each(&orders.ids, |id| keep(String::from(*id)))),
            (OursToo, "with `to_string()`", orders.display()),
            (Peer, "type-safe-id", type_safe.display()),
            (Peer, "strong_id", strong.display()),
            (Reference, "mti", mti.display()),
        ]),
        contest("Write JSON", vec![
            (Ours, "typed-ulid", orders.write_json()),
            (Peer, "ulid", ulid.write_json()),
            (Peer, "ferroid", ferroid.write_into(|id, out| {
                ulid_as_base32::serialize(id, &mut serde_json::Serializer::new(out)).unwrap();
            })),
            (Peer, "rusty_ulid", rusty.write_json()),
            (Peer, "uuid", uuid.write_json()),
            (Peer, "type-safe-id", type_safe.write_json()),
            (Peer, "strong_id", strong.write_json()),
            (Reference, "mti", mti.write_json()),
        ]),
        contest("Read JSON", vec![
            (Ours, "typed-ulid", orders.read_json()),
            (Peer, "type-safe-id", type_safe.read_json()),
            (Peer, "strong_id", strong.read_json()),
            (Peer, "mti", mti.read_json()),
            (Reference, "ulid", ulid.read_json()),
            (Reference, "ferroid", each(&ferroid.json, |json| {
                let mut reader = serde_json::Deserializer::from_str(json);
                keep::<Ferroid>(ulid_as_base32::deserialize(&mut reader).unwrap());
                reader.end().unwrap();
            })),
            (Reference, "rusty_ulid", rusty.read_json()),
            (Reference, "uuid", uuid.read_json()),
        ]),
    ])
}
