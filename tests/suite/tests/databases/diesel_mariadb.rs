//! The MariaDB backend, which is new in diesel 2.4.

use diesel::mariadb::MariadbConnection;

use crate::with_diesel::Diesel;

diesel_client!(MariadbConnection, Binary, "mariadb:");

support::shared_tests!(Mariadb => Diesel<MariadbConnection>);

query_builder_jobs!(query_builder, Mariadb => diesel::mariadb::MariadbConnection, Binary);

#[test]
fn a_uuid_column_takes_uuid_text_also_in_id_of_and_as() -> diesel::QueryResult<()> {
    use diesel::prelude::*;
    use typed_ulid::{As, form};
    use typed_ulid_tests::{Database, Server};

    use crate::ids::{NativeId, UuidTextId};

    diesel::table! {
        orders (id) {
            id -> Uuid,
            checked -> typed_ulid::diesel::IdOf<crate::ids::UuidTextId, Uuid>,
            odd -> Nullable<typed_ulid::diesel::IdOf<crate::ids::NativeId, Uuid>>,
        }
    }

    let table = "CREATE TABLE orders (id UUID PRIMARY KEY, checked UUID, odd UUID)";
    let database = Database::with(Server::Mariadb, table);
    let db = &mut database.diesel::<MariadbConnection>();
    let (id, odd) = (
        UuidTextId::generate(),
        As::<_, form::UuidText>::new(NativeId::generate()),
    );
    let row = (
        orders::id.eq(id),
        orders::checked.eq(id),
        orders::odd.eq(odd),
    );
    diesel::insert_into(orders::table).values(row).execute(db)?;

    let found = orders::table.find(id).filter(row.1).filter(row.2);
    assert_eq!(found.load(db), Ok(vec![(id, id, Some(odd))]));
    let by_uuid = orders::table.find(uuid::Uuid::from(id.to_ulid()));
    assert_eq!(by_uuid.select(orders::id).first(db), Ok(id));
    Ok(())
}
