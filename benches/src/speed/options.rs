//! What a type's field and options cost, beside a type with none.

use typed_ulid::{TypedId, Ulid};
use uuid::Uuid;

use crate::OrderId;
use crate::text::Inputs;
use benches::contest::Role::{Ours, Peer};
use benches::contest::{Outcome, Turn, contest, each, hold, keep};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
struct OnUuid(Uuid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
struct OnUlid(ulid::Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes))]
struct AlsoReads(Ulid);

#[rustfmt::skip]
pub fn run() -> Vec<Outcome> {
    let (prefixed, uuid_text) = (|value: Ulid| format!("ord_{value}"), |value: Ulid| Uuid::from(value).to_string());
    let plain: Inputs<OrderId> = Inputs::new(prefixed);
    let on_uuid: Inputs<OnUuid> = Inputs::new(prefixed);
    let on_ulid: Inputs<OnUlid> = Inputs::new(prefixed);
    let written: Inputs<AlsoReads> = Inputs::new(prefixed);
    let other: Inputs<AlsoReads> = Inputs::new(uuid_text);
    let uuid: Inputs<Uuid> = Inputs::new(uuid_text);
    let versus = |work, ours, own_field| contest(work, vec![(Ours, "typed-ulid", ours), (Peer, "a plain type", own_field)]);

    hold(vec![
        versus("A `Uuid` field: parse", on_uuid.parse(), plain.parse()),
        versus("A `Uuid` field: encode", encode(&on_uuid), encode(&plain)),
        versus("A `ulid::Ulid` field: parse", on_ulid.parse(), plain.parse()),
        versus("A `ulid::Ulid` field: encode", encode(&on_ulid), encode(&plain)),
        versus("`also_reads`: parse the written text", written.parse(), plain.parse()),
        contest("`also_reads`: parse a UUID", vec![(Ours, "typed-ulid", other.parse()), (Peer, "uuid", uuid.parse())]),
    ])
}

fn encode<T: TypedId>(inputs: &Inputs<T>) -> Turn<'_> {
    each(&inputs.ids, |id| keep(&*id.to_text()))
}
