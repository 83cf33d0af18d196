//! diesel-async, whose MySQL and PostgreSQL drivers are not diesel's own.

use diesel::dsl::sql;
use diesel::sql_types::{Binary, Text, Uuid};
use diesel::{ExpressionMethods, QueryDsl};
use diesel_async::{
    AsyncConnection, AsyncMariadbConnection, AsyncMysqlConnection, AsyncPgConnection, RunQueryDsl,
};
use support::{assert_fails, test_on};
use typed_ulid_tests::{Database, Server};

use crate::ids::{NativeId, TextId};

macro_rules! round_trip {
    ($name:ident, $connection:ty, $native:ident, $scheme:literal) => {
        #[tokio::main(flavor = "current_thread")]
        async fn $name(server: Server) {
            diesel::table! {
                t (id) {
                    id -> typed_ulid::diesel::IdOf<crate::ids::NativeId, $native>,
                    code -> Text,
                    parent -> Nullable<$native>,
                }
            }

            let [native, text] = ["native", "text"].map(|store| server.column(store));
            let database = Database::with(
                server,
                &format!("CREATE TABLE t (id {native}, code {text}, parent {native})"),
            );
            let db = &mut <$connection>::establish(&database.url.replacen("mysql:", $scheme, 1))
                .await
                .unwrap();
            let (id, code) = (NativeId::from_ulid(support::X), TextId::generate());
            let row = (t::id.eq(id), t::code.eq(code), t::parent.eq(Some(id)));
            diesel::insert_into(t::table)
                .values(row)
                .execute(db)
                .await
                .unwrap();

            let lookup = t::table.filter(t::id.eq_any([id])).filter(t::code.eq(code));
            assert_eq!(lookup.load(db).await, Ok(vec![(id, code, Some(id))]));
            let misread = sql::<$native>("SELECT code FROM t")
                .load::<NativeId>(db)
                .await;
            assert_fails(misread, "`store = \"text\"` would fit");
            let misread = sql::<Text>("SELECT id FROM t").load::<TextId>(db).await;
            assert_fails(misread, "`store = \"native\"` would fit");
        }
    };
}

round_trip!(through_pg, AsyncPgConnection, Uuid, "mysql:");
round_trip!(through_mysql, AsyncMysqlConnection, Binary, "mysql:");
round_trip!(through_mariadb, AsyncMariadbConnection, Binary, "mariadb:");

test_on!(binds_reads_and_refuses: Postgres => through_pg, Mariadb | Mysql => through_mysql);
test_on!(so_does_the_mariadb_backend: Mariadb => through_mariadb);
