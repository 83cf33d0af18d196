//! Gives `check.js` some IDs. `scripts/platforms.sh` runs the two under Node.

#![cfg(target_arch = "wasm32")]

use typed_ulid::{TypedId, Ulid};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[wasm_bindgen]
pub fn generate() -> String {
    OrderId::generate().into()
}

#[wasm_bindgen]
pub fn generate_many(count: usize) -> Vec<String> {
    OrderId::generate_many(count)
        .into_iter()
        .map(String::from)
        .collect()
}

#[wasm_bindgen]
pub fn unix_ms(id: &str) -> Option<u64> {
    id.parse().ok().map(OrderId::unix_ms)
}
