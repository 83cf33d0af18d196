//! What the manual says to write for `format = "uuid"` and `store = "hex"`.

use sqlx::{MySqlConnection, PgConnection, query_as};
use typed_ulid::Encoding;
use typed_ulid_tests::{Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, OrderId, SERVERS, assert_fails, key, shop, with_functions};

#[test]
fn the_functions_refuse_every_suffix_but_base32() {
    for server in SERVERS {
        let database = with_functions(server);
        let console = Console::new(&database);
        let to = if server == Server::Postgres {
            "to_uuid"
        } else {
            "to_bin"
        };
        for encoding in [Encoding::Uuid, Encoding::Hex, Encoding::Base62] {
            let arguments = format!("('ord_{}', 'ord')", X.encode(encoding));
            assert_fails(
                console.pipe(&format!("SELECT typed_ulid_{to}{arguments}")),
                "26 Crockford",
            );
            assert_eq!(
                console.run(&format!("SELECT count(typed_ulid_try_{to}{arguments})")),
                ["0"]
            );
        }
    }
}

#[tokio::test]
async fn uuid_text_and_hex_are_converted_with_built_in_functions() {
    let id = OrderId::from_ulid(X);
    let expected = (
        format!("ord_{}", X.encode(Encoding::Uuid)),
        X.encode(Encoding::Hex).to_string(),
        id,
        id,
    );
    macro_rules! check {
        ($server:expr, $connection:ty, $sql:expr) => {
            let database = shop($server);
            database.run(&format!(
                "INSERT INTO orders (id) VALUES ({})",
                key($server, X)
            ));
            let db = &mut database.sqlx::<$connection>().await;
            let row: (String, String, OrderId, OrderId) =
                query_as($sql).fetch_one(db).await.unwrap();
            assert_eq!(row, expected);
        };
    }
    check!(
        Server::Postgres,
        PgConnection,
        sql_in_manual("PostgreSQL: convert UUID text")
    );
    for server in MYSQL_LIKE {
        check!(
            server,
            MySqlConnection,
            sql_in_manual("MySQL, MariaDB: convert UUID text")
        );
    }
}
