use sea_orm::ActiveValue::Set;
use sea_orm::entity::prelude::*;

use crate::customer;
use crate::ids::{CustomerId, OrderId};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "orders")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: OrderId,
    pub customer_id: CustomerId,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(
        belongs_to = "customer::Entity",
        from = "Column::CustomerId",
        to = "customer::Column::Id"
    )]
    Customer,
}

impl Related<customer::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Customer.def()
    }
}

impl ActiveModelBehavior for ActiveModel {
    /// Every new order gets its ID here.
    fn new() -> Self {
        Self {
            id: Set(OrderId::generate()),
            ..ActiveModelTrait::default()
        }
    }
}
