//! The traps that the manual lists for SeaORM 2, each with its cure.

use sea_orm::entity::prelude::*;
use sea_orm::{DbBackend, QueryTrait, Set};
use support::{Scratch, Server, X, test_on};

use crate::ids::{NativeId, TextId};
use crate::with_sea_orm::SeaOrm;

macro_rules! entity {
    ($name:ident $table:literal { $($fields:tt)* } { $($relations:tt)* }) => {
        mod $name {
            use super::*;

            #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
            #[sea_orm(table_name = $table)]
            pub struct Model { $($fields)* }

            #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
            pub enum Relation { $($relations)* }

            impl ActiveModelBehavior for ActiveModel {}
        }
    };
}

entity!(bare_key "orders" {
    #[sea_orm(primary_key)]
    pub id: NativeId,
} {});

test_on!(a_key_without_auto_increment_false_is_written_and_then_fails:
    Sqlite => |server| insert_fails(server, DbErr::UnpackInsertId),
    Mariadb | Mysql => |server| insert_fails(server, DbErr::RecordNotInserted),
);

fn insert_fails(server: Server, error: DbErr) {
    let table = format!("CREATE TABLE orders (id {})", server.column("native"));
    let database = Scratch::with::<SeaOrm>(server, &table);
    let (client, id) = (database.open::<SeaOrm>(), NativeId::generate());
    let insert = bare_key::ActiveModel { id: Set(id) }.insert(&client.db);
    assert_eq!(client.runtime.block_on(insert), Err(error));
    assert_eq!(
        client
            .query::<NativeId>("SELECT id FROM orders", vec![])
            .unwrap(),
        [id]
    );
}

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "tags")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false, column_type = "Text")]
    pub id: TextId,
}

impl ActiveModelBehavior for ActiveModel {}

#[test]
fn a_column_type_makes_only_the_typed_column_ask_for_that_type() {
    let _: sea_orm::StringColumn<Entity> = COLUMN.id;
    let query = Entity::find().filter(Column::Id.eq(TextId::from_ulid(X)));
    assert!(
        query
            .build(DbBackend::Sqlite)
            .to_string()
            .ends_with(&format!("= 'ord_{X}'"))
    );
}

#[cfg(feature = "servers")]
mod many_to_many {
    use super::*;

    entity!(post "posts" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: TextId,
    } {});

    entity!(link "links" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub post_id: TextId,
        pub tag_id: TextId,
    } {
        #[sea_orm(belongs_to = "post::Entity", from = "Column::PostId", to = "post::Column::Id")]
        Post,
        #[sea_orm(belongs_to = "super::Entity", from = "Column::TagId", to = "super::Column::Id")]
        Tag,
    });

    impl Related<Entity> for post::Entity {
        fn to() -> RelationDef {
            link::Relation::Tag.def()
        }

        fn via() -> Option<RelationDef> {
            Some(link::Relation::Post.def().rev())
        }
    }

    #[test]
    fn a_loader_misses_padded_keys_unless_it_is_given_the_junction() {
        let id = TextId::from_ulid(X);
        let tables = format!(
            "CREATE TABLE posts AS SELECT '{id}'::char(40) AS id; CREATE TABLE tags AS TABLE posts;
             CREATE TABLE links AS SELECT id AS post_id, id AS tag_id FROM posts"
        );
        let database = Scratch::with::<SeaOrm>(Server::Postgres, &tables);
        let (client, posts) = (database.open::<SeaOrm>(), vec![post::Model { id }]);
        let loaded = client.runtime.block_on(posts.load_many(Entity, &client.db));
        assert!(
            matches!(loaded, Err(DbErr::RecordNotFound(_))),
            "{loaded:?}"
        );
        let loaded = posts.load_many_to_many(Entity, link::Entity, &client.db);
        assert_eq!(
            client.runtime.block_on(loaded),
            Ok(vec![vec![Model { id }]])
        );
    }
}
