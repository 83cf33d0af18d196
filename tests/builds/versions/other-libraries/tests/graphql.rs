//! The main workspace's tests of async-graphql, whose newest version needs a newer Rust than ours.

extern crate support as typed_ulid_tests;

#[path = "../../../../suite/tests/library/graphql.rs"]
mod graphql;
