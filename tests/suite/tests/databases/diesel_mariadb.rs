//! The MariaDB backend, which is new in diesel 2.4.

use diesel::mariadb::MariadbConnection;

use crate::with_diesel::Diesel;

diesel_client!(MariadbConnection, Binary, "mariadb:");

support::shared_tests!(Mariadb => Diesel<MariadbConnection>);

query_builder_jobs!(query_builder, Mariadb => diesel::mariadb::MariadbConnection, Binary);
