//! `MockDatabase`, which needs no driver.

use std::collections::BTreeMap;

use sea_orm::entity::prelude::*;
use sea_orm::{DbBackend, MockDatabase, QueryTrait};
use support::{X, assert_fails};

use crate::ids::{BytesId, HexId, NativeId, Subject};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "orders")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: NativeId,
    pub bytes: Option<BytesId>,
    pub hex: Option<HexId>,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[tokio::test]
async fn a_mock_returns_its_models() {
    let id = NativeId::generate();
    let order = Model {
        id,
        bytes: Some(BytesId::generate()),
        hex: None,
        subject: id.into(),
    };
    let db = MockDatabase::new(DbBackend::Postgres)
        .append_query_results([[order.clone()]])
        .into_connection();
    assert_eq!(Entity::find_by_id(id).one(&db).await, Ok(Some(order)));
}

#[tokio::test]
async fn a_mock_value_in_another_form_is_refused() {
    let row = BTreeMap::from([
        ("id", Value::from(NativeId::generate())),
        ("bytes", None::<BytesId>.into()),
        ("hex", X.to_string().into()),
        ("subject", Subject::from(NativeId::generate()).into()),
    ]);
    let db = MockDatabase::new(DbBackend::Sqlite)
        .append_query_results([[row]])
        .into_connection();
    assert_fails(
        Entity::find().one(&db).await,
        "`store = \"bare\"` would fit",
    );
}

/// The manual warns of it: on MySQL and SQLite, this text equals no 16 bytes.
#[test]
fn a_printed_statement_has_a_native_id_as_text() {
    let statement = Entity::find_by_id(NativeId::from_ulid(X)).build(DbBackend::Sqlite);
    assert!(
        statement
            .to_string()
            .ends_with("= '01773869-99dd-bb7a-596c-0e4b151b7605'")
    );
}
