//! The manual's cure for SeaORM 2's `from_json`, which fills a missing field with a nil UUID.

use sea_orm::entity::prelude::*;
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sea_orm)]
pub struct OrderId(Ulid);

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, serde::Serialize, serde::Deserialize)]
#[sea_orm(table_name = "orders")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    #[serde(skip_deserializing, default = "OrderId::generate")]
    id: OrderId,
    total: i32,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[test]
fn a_body_without_the_key_leaves_it_unset() {
    let order = ActiveModel::from_json(serde_json::json!({ "total": 5 })).unwrap();
    assert_eq!((order.id, order.total), (sea_orm::NotSet, sea_orm::Set(5)));
}
