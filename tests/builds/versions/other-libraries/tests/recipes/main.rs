//! The recipes of docs/other-libraries.md, which `build.rs` takes from the page.

macro_rules! recipe {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"));
    };
}

mod with_bson;
mod with_fake;
mod with_prost;
mod with_redis;
mod with_rocket;
mod with_specta;

recipe!("general");

const ID: OrderId = OrderId::from_ulid(support::X);
const TEXT: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
const BYTES: [u8; 16] = 0x01773869_99dd_bb7a_596c_0e4b151b7605_u128.to_be_bytes();

/// Texts that are no `OrderId`, each with words from its error.
const WRONG_TEXTS: [(&str, &str); 3] = [
    ("cus_01EWW6K6EXQDX5JV0E9CAHPXG5", "found `cus_`"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG", "found 25"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG55", "found 27"),
];

#[test]
fn an_id_goes_through_text_bytes_and_uuid() {
    main();
}
