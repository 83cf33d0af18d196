//! diesel 2.3 or later.

#[macro_use]
mod client;
#[macro_use]
mod job;
#[cfg(feature = "servers")]
mod copy;
#[cfg(feature = "servers")]
mod postgres;

pub use client::{Diesel, Sql};
use diesel::prelude::*;
use diesel::sql_types::Text;
use support::{Scratch, Server, shared_tests};

use crate::ids::{LineId, NativeId, Subject};

diesel_client!(SqliteConnection, Binary);
#[cfg(feature = "servers")]
diesel_client!(PgConnection, Uuid);
#[cfg(feature = "servers")]
diesel_client!(MysqlConnection, Binary);

shared_tests!(
    Sqlite => Diesel<SqliteConnection>,
    Postgres => Diesel<PgConnection>,
    Mariadb | Mysql => Diesel<MysqlConnection>,
);

query_builder_jobs!(sqlite_query_builder, Sqlite => diesel::SqliteConnection, Binary);
#[cfg(feature = "servers")]
query_builder_jobs!(pg_query_builder, Postgres => diesel::PgConnection, Uuid);
#[cfg(feature = "servers")]
query_builder_jobs!(mysql_backend_query_builder, Mariadb | Mysql => diesel::MysqlConnection, Binary);

#[test]
fn a_column_of_an_enum_is_filtered_and_cast_for_like() -> QueryResult<()> {
    diesel::table! {
        events (subject) {
            subject -> typed_ulid::diesel::IdOf<crate::ids::Subject, Text>,
        }
    }

    let database = Scratch::with::<Diesel<SqliteConnection>>(
        Server::Sqlite,
        "CREATE TABLE events (subject TEXT)",
    );
    let db = &mut database.open::<Diesel<SqliteConnection>>().0;
    let [order, line]: [Subject; 2] = [NativeId::generate().into(), LineId::generate().into()];
    diesel::insert_into(events::table)
        .values([events::subject.eq(order), events::subject.eq(line)])
        .execute(db)?;

    let subjects = events::table.select(events::subject);
    assert_eq!(subjects.find(order).load::<Subject>(db)?, [order]);
    let lines = subjects.filter(events::subject.cast::<Text>().like("ord_line%"));
    assert_eq!(lines.load::<Subject>(db)?, [line]);
    Ok(())
}
