//! The ID type, and two uses of its text that may gain the prefix.

#[derive(typed_ulid::TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"))]
#[typed_id(serde)]
pub struct OrderId(pub uuid::Uuid);

pub fn log_line(id: OrderId) -> String {
    format!("paid {id}")
}

#[serde_with::serde_as]
#[derive(serde::Serialize)]
pub struct Reply {
    pub shown: OrderId,
}
