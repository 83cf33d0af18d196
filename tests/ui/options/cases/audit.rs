// The audit of examples/adoption. Its ID types are in another crate, this package's library.

use option_misuse::{CustomerId, OrderId};

#[path = "../../../../examples/adoption/src/kept_text.rs"]
mod kept_text;

// Once the places are pinned, nothing is left to list.
#[path = "../../../../examples/adoption/src/kept_text_pinned.rs"]
mod kept_text_pinned;

fn main() {
    let id = OrderId::generate();
    let _ = id.to_string();
    let _ = String::from(id);
    let _unlisted = format!("{id:?}");
}
