// The manual, from the files in `docs`. Their examples run as tests in `tests/suite`.

macro_rules! pages {
    ($($name:ident $file:literal)*) => {$(
        #[doc = ulid_derive::manual_page!($file)]
        pub mod $name {}
    )*};
}

pages! {
    adoption "docs/adoption.md"
    attribute "docs/attribute.md"
    checked_queries "docs/checked-queries.md"
    command "docs/command.md"
    database_libraries "docs/database-libraries.md"
    databases "docs/databases.md"
    enums "docs/enums.md"
    existing_tables "docs/existing-tables.md"
    formats "docs/formats.md"
    json_apis "docs/json-apis.md"
    other_libraries "docs/other-libraries.md"
    performance "docs/performance.md"
    sql_functions "docs/sql-functions.md"
    testing "docs/testing.md"
    time_and_pagination "docs/time-and-pagination.md"
    traps "docs/traps.md"
    changelog "CHANGELOG.md"
}
