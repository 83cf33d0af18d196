//! What must be written in the crate that has the library: the ID types, and the test functions.

/// Defines a type for each `store`, an enum and a stand-in for `Uuid`, with the given libraries.
/// Each kind of field is there with a binary `store` and with a text one.
#[macro_export]
macro_rules! id_types {
    ($($library:ident),*) => {
        $crate::id_types!(@each [$($library),*]
            NativeId(typed_ulid::Ulid) "native"
            UuidFieldId($crate::uuid::Uuid) "native"
            BytesId($crate::ulid::Ulid) "bytes"
            TextId(typed_ulid::Ulid) "text"
            BareId($crate::ulid::Ulid) "bare"
            BareLowerId(typed_ulid::Ulid) "bare_lower"
            UuidTextId($crate::uuid::Uuid) "uuid_text"
            HexId(typed_ulid::Ulid) "hex");

        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "Dep", separator = "-", format = "hex", store = "text", $($library),*)]
        pub struct DeployId($crate::uuid::Uuid);

        #[derive(typed_ulid::TypedId)]
        #[typed_id(no_prefix, format = "uuid", $($library),*)]
        pub struct PlainUuidId($crate::uuid::Uuid);

        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "cus", format = "base62", store = "bytes", also_reads(prefix = "cus", format = "hex"))]
        pub struct Base62Id(typed_ulid::Ulid);

        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "ord_line", format = "uuid")]
        pub struct LineId(typed_ulid::Ulid);

        #[derive(typed_ulid::IdEnum)]
        #[typed_id($($library),*)]
        pub enum Subject {
            Line(LineId),
            Order(NativeId),
            Customer(Base62Id),
            Deploy(DeployId),
        }
    };
    (@each $libraries:tt $($name:ident($field:ty) $store:literal)*) => {
        $($crate::id_types!(@one $libraries $name($field) $store);)*
    };
    (@one [$($library:ident),*] $name:ident($field:ty) $store:literal) => {
        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "ord", also_reads(prefix = "order", not_stored), store = $store, $($library),*)]
        pub struct $name($field);
    };
}

/// Each `store` and the enum, in one client. The caller's `crate::ids` calls `id_types!`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the types are the caller's")]
macro_rules! every_id_type {
    ($client:ty) => {
        [
            $crate::IdType::of::<$client, crate::ids::NativeId>("native"),
            $crate::IdType::of::<$client, crate::ids::UuidFieldId>("native"),
            $crate::IdType::of::<$client, crate::ids::BytesId>("bytes"),
            $crate::IdType::of::<$client, crate::ids::TextId>("text"),
            $crate::IdType::of::<$client, crate::ids::BareId>("bare"),
            $crate::IdType::of::<$client, crate::ids::BareLowerId>("bare_lower"),
            $crate::IdType::of::<$client, crate::ids::UuidTextId>("uuid_text"),
            $crate::IdType::of::<$client, crate::ids::HexId>("hex"),
            $crate::IdType::of::<$client, crate::ids::Subject>("enum"),
        ]
    };
}

/// `test_on!(name: Sqlite | Postgres => check)` makes `name::on_sqlite` and `name::on_postgres`,
/// which call `check` with their server.
#[macro_export]
macro_rules! test_on {
    ($name:ident: $($($server:ident)|+ => $check:expr),+ $(,)?) => {
        mod $name {
            #[allow(unused_imports, reason = "a check may use none")]
            use super::*;

            $($($crate::test_on!(@ $server $check);)+)+
        }
    };
    (@ Sqlite $check:expr) => {
        #[test]
        fn on_sqlite() {
            $check($crate::Server::Sqlite);
        }
    };
    (@ Postgres $check:expr) => {
        $crate::test_on!(@server on_postgres $check($crate::Server::Postgres));
    };
    (@ Mariadb $check:expr) => {
        $crate::test_on!(@server on_mariadb $check($crate::Server::Mariadb));
    };
    (@ Mysql $check:expr) => {
        $crate::test_on!(@server #[ignore = "needs MySQL; pass --mysql to the script"] on_mysql {
            $crate::Server::require_mysql();
            $check($crate::Server::Mysql)
        });
    };
    // Without the feature the body may not compile, for want of a client library.
    (@server $(#[$attribute:meta])? $name:ident $body:expr) => {
        #[cfg(feature = "servers")]
        #[test]
        $(#[$attribute])?
        fn $name() {
            $body
        }

        $crate::ignored_without_servers!($name);
    };
}

/// An ignored test that stands for those that only the `servers` feature compiles.
#[macro_export]
macro_rules! ignored_without_servers {
    ($name:ident) => {
        #[cfg(not(feature = "servers"))]
        #[test]
        #[ignore = "needs servers; run scripts/test.sh"]
        fn $name() {
            panic!("the `servers` feature is off; run scripts/test.sh");
        }
    };
}

/// The table and the job, as tests of each client on its servers.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the types are the caller's")]
macro_rules! shared_tests {
    ($($($server:ident)|+ => $client:ty),+ $(,)?) => {
        $crate::test_on!(passes_the_table_of_raw_values: $($($server)|+ => |server| {
            $crate::table::check(server, &$crate::every_id_type!($client))
        }),+);
        $crate::test_on!(runs_the_job_for_every_store: $($($server)|+ => |server| {
            $crate::job::check(server, &$crate::every_id_type!($client));
            $crate::job::keep_own_text(server, $crate::IdType::of::<$client, crate::ids::DeployId>("text"))
        }),+);
    };
}

/// Tests of an ID against `Uuid`, where the library supports that type.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the types are the caller's")]
macro_rules! uuid_tests {
    ($($($server:ident)|+ => $client:ty),+ $(,)?) => {
        $crate::test_on!(shares_rows_with_uuid: $($($server)|+ => |server| {
            let uuid = $crate::IdType::of::<$client, uuid::Uuid>("native");
            let id = $crate::IdType::of::<$client, crate::ids::PlainUuidId>("native");
            $crate::job::share_uuids(server, uuid, id)
        }),+);
        $crate::test_on!(allocates_no_more_than_uuid: $($($server)|+ => |server| {
            let id = crate::ids::NativeId::from_ulid($crate::X);
            $crate::allocations::check::<$client, _, _>(server, id, uuid::Uuid::max())
        }),+);
    };
}
