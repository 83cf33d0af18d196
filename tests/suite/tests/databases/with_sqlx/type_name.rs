//! `type_name`, which tells PostgreSQL the type of a parameter.

use sqlx::{Executor, query, query_scalar};
use support::assert_fails;
use typed_ulid::TypedId;

use super::postgres::{connect, database};
use crate::ids::TextId;

/// Everything that the default, `varchar`, cannot do in a column of the named type.
macro_rules! works_as {
    ($test:ident, $store:literal, $type_name:literal) => {
        #[tokio::test]
        async fn $test() -> sqlx::Result<()> {
            id_with_type_name!(Id, $store, $type_name);

            #[derive(Clone, Copy, Debug, PartialEq, sqlx::Type)]
            #[sqlx(transparent)]
            struct Wrapper(Id);

            #[derive(Debug, PartialEq, sqlx::Type)]
            #[sqlx(type_name = "order_line")]
            struct Line {
                id: Id,
                count: i32,
            }

            let database = database(&schema($type_name));
            let (db, ids) = (&mut connect(&database).await, Id::generate_many(2));
            let line = Line {
                id: ids[0],
                count: 1,
            };
            query("INSERT INTO t VALUES ($1, $2, $3)")
                .bind(ids[0])
                .bind(&ids)
                .bind(&line)
                .execute(&mut *db)
                .await?;

            let told: String = query_scalar("SELECT pg_typeof($1)::text")
                .bind(ids[0])
                .fetch_one(&mut *db)
                .await?;
            assert_eq!(told, $type_name);
            for search in SEARCHES {
                assert_eq!(
                    query_scalar::<_, Vec<Id>>(search)
                        .bind(&ids)
                        .fetch_one(&mut *db)
                        .await?,
                    ids
                );
            }
            let by_line = query_scalar::<_, Line>("SELECT line FROM t WHERE line = $1").bind(&line);
            assert_eq!(by_line.fetch_one(&mut *db).await?, line);

            let wrapped: Vec<Wrapper> = ids.iter().copied().map(Wrapper).collect();
            let by_wrappers = query_scalar::<_, Vec<Wrapper>>("SELECT tags FROM t WHERE $1 = tags")
                .bind(&wrapped);
            assert_eq!(by_wrappers.fetch_one(&mut *db).await?, wrapped);

            db.prepare(crate::prepared(ANY)).await?;
            assert_eq!(
                query_scalar::<_, Id>(ANY)
                    .bind(&ids)
                    .fetch_one(&mut *db)
                    .await?,
                ids[0]
            );

            let row = sqlx::raw_sql("SELECT id, tags, line FROM t")
                .fetch_one(db)
                .await?;
            assert_eq!(
                <(Id, Vec<Id>, Line) as sqlx::FromRow<_>>::from_row(&row)?,
                (ids[0], ids, line)
            );
            Ok(())
        }
    };
}

const ANY: &str = "SELECT id FROM t WHERE id = ANY($1)";

const SEARCHES: [&str; 3] = [
    "SELECT tags FROM t WHERE tags @> $1",
    "SELECT tags FROM t WHERE tags && $1",
    "SELECT tags FROM t WHERE tags = $1",
];

fn schema(name: &str) -> String {
    format!(
        "CREATE EXTENSION citext; CREATE DOMAIN order_text AS text CHECK (VALUE LIKE 'ord%');
         CREATE DOMAIN order_id AS uuid; CREATE TYPE order_line AS (id {name}, count int);
         CREATE TABLE t (id {name}, tags {name}[], line order_line)"
    )
}

works_as!(text_works_in_arrays_and_composites, "text", "text");
works_as!(citext_works_in_arrays_and_composites, "hex", "citext");
works_as!(
    a_text_domain_works_in_arrays_and_composites,
    "text",
    "order_text"
);
works_as!(
    a_uuid_domain_works_in_arrays_and_composites,
    "native",
    "order_id"
);

#[tokio::test]
async fn without_it_text_stays_varchar() {
    let database = database(&schema("text"));
    let db = &mut connect(&database).await;
    for search in SEARCHES {
        let result = query(search)
            .bind([TextId::generate()])
            .execute(&mut *db)
            .await;
        assert_fails(result, "character varying[]");
    }
    db.prepare(crate::prepared(ANY)).await.unwrap();
    assert_fails(
        query(ANY).bind([TextId::generate()]).execute(db).await,
        "character varying",
    );
}

#[tokio::test]
async fn a_domains_check_applies_to_a_parameter() {
    id_with_type_name!(Id, "bare", "order_text");

    let database = database(&schema("order_text"));
    let db = &mut connect(&database).await;
    let lookup = query("SELECT id FROM t WHERE id = $1").bind(Id::generate());
    assert_fails(lookup.execute(db).await, "violates check constraint");
}
