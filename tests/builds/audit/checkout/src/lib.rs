//! Uses of the ID's text that must not change.

use domain::OrderId;

pub fn lock_key(id: OrderId) -> String {
    format!("checkout:{id}")
}

pub fn unique_column(id: OrderId) -> String {
    String::from(id)
}

/// The audit lists neither `Debug` nor a doctest.
///
/// ```
/// let _ = domain::OrderId::generate().to_string();
/// ```
pub fn cache_key(id: OrderId) -> String {
    format!("cache:{id:?}")
}

#[serde_with::serde_as]
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Event {
    pub stored: OrderId,
}

#[test]
fn only_all_targets_reaches_a_test() {
    assert_eq!(OrderId::generate().to_string().len(), 36);
}
