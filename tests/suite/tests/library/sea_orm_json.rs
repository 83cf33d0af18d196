//! SeaORM 2's `from_json`, which fills a missing field with a nil UUID. The manual tests the cure.

use sea_orm::entity::prelude::*;
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sea_orm)]
pub struct OrderId(Ulid);

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, serde::Serialize, serde::Deserialize)]
#[sea_orm(table_name = "orders")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    id: OrderId,
    total: i32,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[test]
fn a_body_needs_every_required_id_and_keeps_those_that_it_has() {
    let patch = ActiveModel::from_json(serde_json::json!({ "total": 5 }));
    support::assert_fails(patch, "invalid OrderId: expected prefix `ord_`");

    let id = OrderId::generate();
    let order = ActiveModel::from_json(serde_json::json!({ "id": id })).unwrap();
    assert_eq!((order.id, order.total), (sea_orm::Set(id), sea_orm::NotSet));
}
