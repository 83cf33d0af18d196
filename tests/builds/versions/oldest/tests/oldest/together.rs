//! One ID type in every library at once.

use postgres_types::{FromSql, ToSql};
use support::job::find_each_others_rows;
use support::{IdType, Outcome, Scratch, Server, every_id_type, test_on};

use crate::ids::{NativeId, Subject};
use crate::with_diesel::Diesel;
use crate::with_postgres_types::Postgres;
use crate::with_rusqlite::Rusqlite;
use crate::with_sea_orm::SeaOrm;
use crate::with_sqlx::Sqlx;

test_on!(the_libraries_find_each_others_rows:
    Sqlite => |server| share_rows(server, &[
        every_id_type!(Sqlx<sqlx::Sqlite>),
        every_id_type!(Diesel<diesel::SqliteConnection>),
        every_id_type!(SeaOrm),
        every_id_type!(Rusqlite),
    ]),
    Postgres => |server| share_rows(server, &[
        every_id_type!(Sqlx<sqlx::Postgres>),
        every_id_type!(Diesel<diesel::PgConnection>),
        every_id_type!(SeaOrm),
        every_id_type!(Postgres),
    ]),
    Mariadb | Mysql => |server| share_rows(server, &[
        every_id_type!(Sqlx<sqlx::MySql>),
        every_id_type!(Diesel<diesel::MysqlConnection>),
        every_id_type!(SeaOrm),
    ]),
);

fn share_rows<const STORES: usize>(server: Server, libraries: &[[IdType; STORES]]) {
    for store in 0..STORES {
        let types: Vec<IdType> = libraries.iter().map(|types| types[store]).collect();
        let ids = [
            "ord_01EWW6K6EXQDX5JV0E9CAHPXG5",
            "ord_7ZZZZZZZZZZZZZZZZZZZZZZZZZ",
        ];
        find_each_others_rows(server, &types, &ids);
    }
}

#[tokio::test]
async fn tokio_postgres_carries_ids_in_its_derives() -> Outcome<()> {
    #[derive(Debug, PartialEq, ToSql, FromSql)]
    #[postgres(name = "order_line")]
    struct Line {
        id: NativeId,
        about: Option<Subject>,
    }

    let database = Scratch::with::<Postgres>(
        Server::Postgres,
        "CREATE TYPE order_line AS (id uuid, about text)",
    );
    let (db, connection) = tokio_postgres::connect(&database.url, tokio_postgres::NoTls).await?;
    tokio::spawn(connection);
    let id = NativeId::generate();
    let line = Line {
        id,
        about: Some(id.into()),
    };
    let row = db
        .query_one("SELECT $1::order_line, ($1).id", &[&line])
        .await?;
    assert_eq!((row.get(0), row.get(1)), (line, id));
    Ok(())
}
