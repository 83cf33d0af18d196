//! SeaORM 2's `from_json` and `set_from_json`, which fill a missing field with a nil UUID, and the manual's cure.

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
    let (body, symptom) = (serde_json::json!({ "total": 5 }), "found a UUID");
    support::assert_fails(ActiveModel::from_json(body.clone()), symptom);
    support::assert_fails(
        <ActiveModel as ActiveModelTrait>::default().set_from_json(body),
        symptom,
    );

    let id = OrderId::generate();
    let order = ActiveModel::from_json(serde_json::json!({ "id": id })).unwrap();
    assert_eq!((order.id, order.total), (sea_orm::Set(id), sea_orm::NotSet));
}

mod cured {
    use sea_orm::{Database, Schema, Set, entity::prelude::*};
    use serde_json::json;

    use super::OrderId;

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

    #[tokio::test]
    async fn a_body_updates_its_row_and_a_key_in_it_is_ignored() -> Result<(), DbErr> {
        let db = Database::connect("sqlite::memory:").await?;
        let schema = Schema::new(db.get_database_backend());
        db.execute(&schema.create_table_from_entity(Entity)).await?;
        let (id, other) = (OrderId::generate(), OrderId::generate());
        let mut order = ActiveModel::from_json(json!({ "id": other, "total": 5 }))?;
        assert_ne!(order.id, Set(other));
        order.id = Set(id);
        let mut order = ActiveModel::from(order.insert(&db).await?);

        for body in [json!({ "id": other, "total": 6 }), json!({ "total": 7 })] {
            order.set_from_json(body)?;
            order.clone().update(&db).await?;
        }
        assert_eq!(Entity::find().all(&db).await?, [Model { id, total: 7 }]);
        Ok(())
    }
}
