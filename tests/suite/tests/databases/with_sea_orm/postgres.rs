use sea_orm::entity::prelude::*;
use sea_orm::{IntoActiveModel, Schema};
use support::{Outcome, Scratch, Server, X, assert_fails};
use typed_ulid::TypedId;

use super::SeaOrm;
use crate::ids::{NativeId, Subject, TextId};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "lists")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: NativeId,
    pub native: Vec<NativeId>,
    pub text: Option<Vec<TextId>>,
    pub subjects: Vec<Subject>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[test]
fn arrays_are_columns_and_json_has_the_stored_form() -> Outcome<()> {
    let backend = sea_orm::DbBackend::Postgres;
    let table = backend.build(&Schema::new(backend).create_table_from_entity(Entity));
    let database = Scratch::with::<SeaOrm>(Server::Postgres, &table.to_string());
    let client: SeaOrm = database.open();
    let id = NativeId::from_ulid(X);
    let full = Model {
        id,
        native: NativeId::generate_many(2),
        text: Some(TextId::generate_many(2)),
        subjects: vec![id.into()],
    };
    let empty = Model {
        id: NativeId::generate(),
        native: vec![],
        text: None,
        subjects: vec![],
    };
    client.runtime.block_on(async {
        for row in [full, empty] {
            assert_eq!(
                row.clone().into_active_model().insert(&client.db).await?,
                row
            );
        }
        let json = Entity::find_by_id(id).into_json().all(&client.db).await?;
        assert_eq!(json[0]["id"], "01773869-99dd-bb7a-596c-0e4b151b7605");
        Ok(())
    })
}

#[test]
fn an_array_is_read_only_in_the_types_own_form() -> Outcome<()> {
    let database = Scratch::with::<SeaOrm>(Server::Postgres, "CREATE DOMAIN order_id AS uuid");
    let client: SeaOrm = database.open();
    let of_a_domain = "SELECT '{}'::order_id[]";
    assert_fails(client.query::<Vec<Uuid>>(of_a_domain, vec![]), "order_id[]");
    assert_fails(
        client.query::<Vec<NativeId>>(of_a_domain, vec![]),
        "order_id[]",
    );

    let (ids, text) = (NativeId::generate_many(2), TextId::from_ulid(X));
    assert_eq!(
        client.query::<Vec<NativeId>>("SELECT ?::order_id[]::uuid[]", vec![ids.clone().into()])?,
        [ids]
    );
    assert_eq!(
        client.query::<Vec<TextId>>("SELECT ARRAY[?]::char(40)[]", vec![text.into()])?,
        [[text]]
    );
    assert_fails(
        client.query::<Vec<TextId>>(&format!("SELECT ARRAY['{X}']"), vec![]),
        "`store = \"bare\"` would fit",
    );
    assert_fails(
        client.query::<Vec<NativeId>>("SELECT ARRAY[interval '1 day']", vec![]),
        "INTERVAL[]",
    );
    Ok(())
}
