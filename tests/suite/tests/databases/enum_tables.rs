//! The manual's two table designs for an enum of IDs.

use sqlx::{PgConnection, query, query_as, query_scalar};
use support::assert_fails;
use typed_ulid::{IdEnum, TypedId, Ulid};
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::ids::{Base62Id, LineId, NativeId, Subject};

fn sorted_subjects() -> [Subject; 3] {
    [
        Base62Id::generate().into(),
        NativeId::generate().into(),
        LineId::generate().into(),
    ]
}

#[tokio::test]
async fn one_text_column_is_sorted_and_searched() -> sqlx::Result<()> {
    let database = Database::with(
        Server::Postgres,
        sql_in_manual("An enum in one text column"),
    );
    let (db, subjects) = (
        &mut database.sqlx::<PgConnection>().await,
        sorted_subjects(),
    );
    for subject in subjects.iter().rev() {
        query("INSERT INTO events VALUES ($1, 'created')")
            .bind(subject)
            .execute(&mut *db)
            .await?;
    }
    let all = query_scalar::<_, Subject>("SELECT subject FROM events ORDER BY subject");
    assert_eq!(all.fetch_all(&mut *db).await?, subjects);
    let one = query_scalar::<_, Subject>("SELECT subject FROM events WHERE subject = $1")
        .bind(subjects[1]);
    assert_eq!(one.fetch_all(db).await?, [subjects[1]]);
    Ok(())
}

#[tokio::test]
async fn a_type_column_beside_an_id_column_joins_to_a_key() -> sqlx::Result<()> {
    #[derive(TypedId)]
    #[typed_id(no_prefix, sqlx)]
    struct AnyId(Ulid);

    let database = Database::with(Server::Postgres, sql_in_manual("PostgreSQL\n"));
    database.run(sql_in_manual("An enum in a type column"));
    let db = &mut database.sqlx::<PgConnection>().await;
    let order = NativeId::generate();
    query("INSERT INTO orders (id) VALUES ($1)")
        .bind(order)
        .execute(&mut *db)
        .await?;
    let subjects = [sorted_subjects()[0], order.into()];
    for subject in subjects {
        let insert = query("INSERT INTO comments VALUES ($1, $2, 'Thanks')").bind(subject.prefix());
        insert
            .bind(AnyId(subject.to_ulid()))
            .execute(&mut *db)
            .await?;
    }

    let rows: Vec<(String, AnyId)> =
        query_as("SELECT subject_type, subject_id FROM comments ORDER BY 1")
            .fetch_all(&mut *db)
            .await?;
    let read = rows
        .iter()
        .map(|(prefix, id)| Subject::from_prefix_and_ulid(prefix, id.0).unwrap());
    assert!(read.eq(subjects));
    assert_fails(Subject::from_prefix_and_ulid("inv", rows[0].1.0), "`inv");

    let join = "SELECT orders.id FROM comments JOIN orders ON subject_type = 'ord' AND subject_id = orders.id";
    assert_eq!(
        query_scalar::<_, NativeId>(join).fetch_all(db).await?,
        [order]
    );
    Ok(())
}
