//! Every written form, read as every declared form.

use typed_ulid_tests::Server;

use crate::{OrderId, assert_fails};

/// `read` is the ID with the number of rows that it finds when bound again.
pub fn judge(
    server: Server,
    written: &str,
    declared: &str,
    id: OrderId,
    read: Result<(OrderId, i64), String>,
) {
    let canonical = |store| {
        if store == "bytes" && server != Server::Postgres {
            "native"
        } else {
            store
        }
    };
    if canonical(written) == canonical(declared) {
        assert_eq!(read, Ok((id, 1)), "{written} as {declared}");
    } else {
        assert_fails(
            read,
            &format!("`store = \"{}\"` would fit", canonical(written)),
        );
    }
}

macro_rules! wrong_forms {
    ($server:ident, $sqlx:ty, $diesel:ty, $native:ident) => {
        mod wrong_forms {
            use diesel::RunQueryDsl;
            use diesel::dsl::sql;
            use diesel::sql_types::{self, BigInt};
            use typed_ulid::{As, form};
            use typed_ulid_tests::{Database, Server, X};

            use crate::OrderId;
            use crate::wrong_forms::judge;

            const ID: OrderId = OrderId::from_ulid(X);

            async fn read_as_every_form(database: &Database, written: &str) {
                let (sqlx, diesel) = (
                    &mut database.sqlx::<$sqlx>().await,
                    &mut database.diesel::<$diesel>(),
                );
                macro_rules! read_as {
                    ($form:ident, $declared:literal, $column:ident) => {
                        type $form = As<OrderId, form::$form>;
                        let by_sqlx = async {
                            let id: $form = sqlx::query_scalar("SELECT id FROM t")
                                .fetch_one(&mut *sqlx)
                                .await?;
                            let count = sqlx::query_scalar(
                                database.sql("SELECT count(*) FROM t WHERE id = ?"),
                            );
                            Ok::<_, sqlx::Error>((
                                id.id(),
                                count.bind(id).fetch_one(&mut *sqlx).await?,
                            ))
                        };
                        judge(
                            Server::$server,
                            written,
                            $declared,
                            ID,
                            by_sqlx.await.map_err(crate::message_and_causes),
                        );

                        let row = sqlx::raw_sql("SELECT id FROM t")
                            .fetch_one(&mut *sqlx)
                            .await
                            .unwrap();
                        let as_text =
                            sqlx::Row::try_get::<$form, _>(&row, 0).map(|id| (id.id(), 1));
                        judge(
                            Server::$server,
                            written,
                            $declared,
                            ID,
                            as_text.map_err(crate::message_and_causes),
                        );

                        let by_diesel = sql::<sql_types::$column>("SELECT id FROM t")
                            .get_result::<$form>(diesel)
                            .and_then(|id| {
                                let count = sql::<BigInt>("SELECT count(*) FROM t WHERE id = ")
                                    .bind::<sql_types::$column, _>(id);
                                Ok((id.id(), count.get_result(diesel)?))
                            });
                        judge(
                            Server::$server,
                            written,
                            $declared,
                            ID,
                            by_diesel.map_err(crate::message_and_causes),
                        );
                    };
                }
                read_as!(Native, "native", $native);
                read_as!(Bytes, "bytes", Binary);
                read_as!(Text, "text", Text);
                read_as!(Bare, "bare", Text);
                read_as!(BareLower, "bare_lower", Text);
                read_as!(UuidText, "uuid_text", Text);
            }

            #[tokio::test]
            async fn a_read_finds_its_row_again_or_names_the_store_that_fits() {
                macro_rules! write_as {
                    ($form:ident, $store:literal) => {
                        let table =
                            format!("CREATE TABLE t (id {})", Server::$server.column($store));
                        let database = Database::with(Server::$server, &table);
                        let insert = sqlx::query(database.sql("INSERT INTO t VALUES (?)"))
                            .bind(As::<_, form::$form>::new(ID));
                        insert
                            .execute(&mut database.sqlx::<$sqlx>().await)
                            .await
                            .unwrap();
                        read_as_every_form(&database, $store).await;
                    };
                }
                write_as!(Native, "native");
                write_as!(Bytes, "bytes");
                write_as!(Text, "text");
                write_as!(Bare, "bare");
                write_as!(BareLower, "bare_lower");
                write_as!(UuidText, "uuid_text");
            }

            #[tokio::test]
            async fn another_prefix_an_alias_another_case_and_a_number_are_refused() {
                let database = Database::new(Server::$server);
                let (sqlx, diesel) = (
                    &mut database.sqlx::<$sqlx>().await,
                    &mut database.diesel::<$diesel>(),
                );
                for (query, words) in [
                    ("SELECT 'cus_01EWW6K6EXQDX5JV0E9CAHPXG5'", "found `cus_`"),
                    (
                        "SELECT 'order_01EWW6K6EXQDX5JV0E9CAHPXG5'",
                        "another spelling",
                    ),
                    (
                        "SELECT 'ord_01eww6k6exqdx5jv0e9cahpxg5'",
                        "another spelling",
                    ),
                    (
                        "SELECT 'ord_01EWW6K6EXQDX5JV0E9CAHPXG5 '",
                        "unexpected character ` `",
                    ),
                    ("SELECT 7", "TextId"),
                ] {
                    crate::assert_fails(
                        sqlx::query_scalar::<_, crate::TextId>(query)
                            .fetch_one(&mut *sqlx)
                            .await,
                        words,
                    );
                    crate::assert_fails(
                        sql::<sql_types::Text>(query).get_result::<crate::TextId>(diesel),
                        words,
                    );
                }
                let null = sqlx::query_scalar::<_, crate::TextId>("SELECT NULL")
                    .fetch_one(sqlx)
                    .await;
                crate::assert_fails(null, "unexpected null");
            }
        }
    };
}
