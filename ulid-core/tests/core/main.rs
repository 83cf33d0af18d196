//! The value type, the parsers and generation, through the public API.

mod derive;
mod encodings;
mod fields;
mod generation;
mod generator;
mod id_enum;
mod input;
mod layers;
mod lenient;
mod random;
mod repeatable_ids;
mod reported_inputs;
mod skip;
mod strict;
mod text_lists;
mod texts;
mod time;
mod timed_ids;
mod uuid_format;
mod vector_code;

use typed_ulid::{TypedId, Ulid};

const X: Ulid = Ulid::from_u128(0x0177386999ddbb7a596c0e4b151b7605);
const X_MS: u64 = 1_611_559_180_765;

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_item", format = "lower")]
#[typed_id(also_reads(prefix = "item"), also_reads(prefix = "li2"))]
struct LineItemId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "key", format = "base62")]
struct KeyId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "user", format = "typeid")]
struct UserId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix)]
struct BareId(Ulid);

/// The extremes, each single bit, and `count` seeded values of every magnitude.
fn samples(count: usize) -> impl Iterator<Item = Ulid> {
    let mut rng = fastrand::Rng::with_seed(7);
    let seeded =
        (0..count).map(move |n| rng.u128(..) >> if n % 4 == 0 { rng.u32(..128) } else { 0 });
    let bits = (0..128).map(|bit| 1 << bit);
    [0, u128::MAX]
        .into_iter()
        .chain(bits)
        .chain(seeded)
        .map(Ulid::from_u128)
}
