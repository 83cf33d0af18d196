#![expect(dead_code, reason = "only the struct's type is exported")]

use crate::OrderId;

recipe!("specta");

#[test]
fn an_id_is_a_string_in_typescript() {
    assert_eq!(
        specta::ts::export::<Order>(&Default::default()).unwrap(),
        "export type Order = { id: string }"
    );
}
