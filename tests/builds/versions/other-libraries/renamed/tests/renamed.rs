//! The main workspace's tests of async-graphql.

extern crate graphql as async_graphql;
extern crate support as typed_ulid_tests;

#[path = "../../../../../suite/tests/library/graphql.rs"]
mod tests;
