//! One job for each library, run for every server and `store`, each on the other's rows too.

use std::time::{Duration, UNIX_EPOCH};

use typed_ulid::{Generator, TypedId, Ulid};
use typed_ulid_tests::{Database, Server, X_MS};

pub const PAGE: usize = 40;

/// The rows that a job's `write` leaves, and its `check` expects.
pub struct Shop<C, O> {
    pub customers: [C; 2],
    /// In ID order. The first is written with no customer, and then updated.
    pub orders: Vec<(O, Option<C>)>,
}

impl<C: TypedId, O: TypedId> Shop<C, O> {
    /// 41 orders of one millisecond, between the two extreme values.
    pub fn new() -> Self {
        let customers = [C::generate(), C::generate()];
        let (mut generator, mut rng) = (Generator::new(), fastrand::Rng::with_seed(1));
        let middle = (0..=PAGE).map(|_| {
            generator
                .generate(X_MS, [(); 10].map(|()| rng.u8(..)))
                .unwrap()
        });
        let ids = [Ulid::NIL].into_iter().chain(middle).chain([Ulid::MAX]);
        let orders = ids
            .enumerate()
            .map(|(n, id)| (O::from_ulid(id), customers.get(n % 3).copied()))
            .collect();
        Self { customers, orders }
    }

    pub fn ids(&self) -> Vec<O> {
        self.orders.iter().map(|(id, _)| *id).collect()
    }

    pub fn orders_of(&self, customer: Option<C>) -> Vec<O> {
        self.orders
            .iter()
            .filter(|(_, owner)| *owner == customer)
            .map(|(id, _)| *id)
            .collect()
    }

    /// The bounds of the 41 orders.
    pub fn millisecond(&self) -> std::ops::Range<O> {
        let start = UNIX_EPOCH + Duration::from_millis(X_MS);
        O::range(start..start + Duration::from_millis(1)).unwrap()
    }
}

fn tables(server: Server, store: &str) -> Database {
    let id = server.column(store);
    Database::with(
        server,
        &format!(
            "CREATE TABLE customers (id {id} PRIMARY KEY);
         CREATE TABLE orders (id {id} PRIMARY KEY, customer_id {id}, copy {id},
                              FOREIGN KEY (customer_id) REFERENCES customers (id));"
        ),
    )
}

macro_rules! jobs {
    ($name:ident, $server:ident, $sqlx:ty, $diesel:ty, $native:ident) => {
        mod $name {
            jobs!(@store native, "native", "upper", $native, $server, $sqlx, $diesel);
            jobs!(@store bytes, "bytes", "lower", Binary, $server, $sqlx, $diesel);
            jobs!(@store text, "text", "typeid", Text, $server, $sqlx, $diesel);
            jobs!(@store bare, "bare", "base62", Text, $server, $sqlx, $diesel);
            jobs!(@store bare_lower, "bare_lower", "upper", Text, $server, $sqlx, $diesel);
            jobs!(@store uuid_text, "uuid_text", "upper", Text, $server, $sqlx, $diesel);
            wrong_forms!($server, $sqlx, $diesel, $native);
        }
    };
    (@store $name:ident, $store:literal, $format:literal, $column:ident, $server:ident, $sqlx:ty, $diesel:ty) => {
        mod $name {
            use typed_ulid::{TypedId, Ulid};

            #[derive(TypedId)]
            #[typed_id(prefix = "cus", store = $store, format = $format, sqlx, diesel)]
            pub struct CustomerId(Ulid);

            #[derive(TypedId)]
            #[typed_id(prefix = "ord", store = $store, format = "base62", sqlx, diesel)]
            pub struct OrderId(Ulid);

            type Shop = crate::jobs::Shop<CustomerId, OrderId>;

            sqlx_job!($sqlx);
            diesel_job!($diesel, $column);

            #[tokio::test]
            async fn each_library_finds_the_rows_of_both() {
                let shop = Shop::new();
                let [first, second] = [(); 2].map(|()| crate::jobs::tables(typed_ulid_tests::Server::$server, $store));
                sqlx_job::write(&first, &shop).await.unwrap();
                diesel_job::write(&second, &shop).unwrap();
                for database in [first, second] {
                    sqlx_job::check(&database, &shop).await.unwrap();
                    diesel_job::check(&database, &shop).unwrap();
                }
            }
        }
    };
}

jobs!(
    sqlite,
    Sqlite,
    sqlx::SqliteConnection,
    diesel::SqliteConnection,
    Binary
);
#[cfg(feature = "servers")]
jobs!(
    postgres,
    Postgres,
    sqlx::PgConnection,
    diesel::PgConnection,
    Uuid
);
#[cfg(feature = "servers")]
jobs!(
    mysql,
    Mysql,
    sqlx::MySqlConnection,
    diesel::MysqlConnection,
    Binary
);
#[cfg(feature = "servers")]
jobs!(
    mariadb,
    Mariadb,
    sqlx::MySqlConnection,
    diesel::mariadb::MariadbConnection,
    Binary
);
