//! JSON as services send it: a struct with IDs of several types.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use typed_ulid::{TypedId, Ulid};
use uuid::Uuid;

use crate::OrderId;
use benches::contest::Role::{Ours, Peer};
use benches::contest::{Outcome, Turn, contest, each, hold, keep};

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde)]
struct CustomerId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_item", serde)]
struct LineItemId(Ulid);

#[derive(Serialize, Deserialize)]
struct Line<L, O, C> {
    id: L,
    order: O,
    customer: Option<C>,
    total: i64,
}

fn lines<L, O, C>(ids: impl Fn([Ulid; 3]) -> (L, O, C)) -> Vec<Line<L, O, C>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let line = |total: i64| {
        let (id, order, customer) = ids([(); 3].map(|()| Ulid::from_u128(rng.u128(..))));
        let customer = Some(customer);
        Line {
            id,
            order,
            customer,
            total,
        }
    };
    (0..1024).map(line).collect()
}

fn read<T: Serialize + DeserializeOwned>(values: &[T]) -> Turn<'static> {
    let texts = Vec::from_iter(
        values
            .iter()
            .map(|value| serde_json::to_string(value).unwrap()),
    );
    each(texts.leak(), |json| {
        keep(serde_json::from_str::<T>(json).unwrap())
    })
}

fn write<T: Serialize>(values: &[T]) -> Turn<'_> {
    let mut out = Vec::with_capacity(256);
    each(values, move |value| {
        out.clear();
        serde_json::to_writer(&mut out, value).unwrap();
        keep(out.as_slice());
    })
}

#[rustfmt::skip]
pub fn run() -> Vec<Outcome> {
    let ours = lines(|[line, order, customer]| (LineItemId(line), OrderId(order), CustomerId(customer)));
    let uuids = lines(|ids| ids.map(Uuid::from).into());
    hold(vec![
        contest("JSON of a struct with three IDs: read", vec![(Ours, "typed-ulid", read(&ours)), (Peer, "uuid", read(&uuids))]),
        contest("JSON of a struct with three IDs: write", vec![(Ours, "typed-ulid", write(&ours)), (Peer, "uuid", write(&uuids))]),
    ])
}
