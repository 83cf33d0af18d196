//! Every SQL block in the manual only reads or creates, and is run to its end: with a syntax error there, its test must fail.

use std::panic::catch_unwind;

use regex::Regex;
use typed_ulid_tests::{SPOILER, Server, sql_blocks_in_manual, with_block_spoilt};

use crate::{json_columns, other_formats, schemas, text_columns};

type Test = fn();

/// Words from the titles of blocks, and a test that runs those blocks. The first match counts.
#[rustfmt::skip]
const TESTS: &[(&[&str], Test)] = &[
    (&["A domain"], schemas::the_domain_is_the_type_of_its_column),
    (&["An enum in"], schemas::the_enum_tables_refuse_a_row_with_no_subject),
    (&["not `native`"], schemas::sqlite_lists_what_is_not_sixteen_bytes),
    (&["join to a parameter"], schemas::a_cast_parameter_finds_its_row),
    (&[NEEDS_MYSQL], schemas::swapped_bytes_find_their_row_on_mysql),
    (&["in another form"], text_columns::every_other_spelling_is_listed_with_its_right_text),
    (&["an ID in JSON"], json_columns::an_id_in_json_is_found_by_its_text),
    (&["join JSON"], json_columns::json_joins_to_a_key_despite_documents_that_hold_no_id),
    (&["collect IDs"], json_columns::keys_collected_as_json_deserialize),
    (&["write UUID text"], other_formats::uuid_text_and_hex_are_written_with_built_in_functions),
    (&["-- PostgreSQL\n", "-- MySQL and MariaDB\n", "-- SQLite\n"], schemas::the_shop_tables_have_a_working_foreign_key),
];
const NEEDS_MYSQL: &str = "swapped bytes";

fn assert_blocks_are_run(needing_mysql: bool) {
    let blocks =
        sql_blocks_in_manual().filter(|block| block.contains(NEEDS_MYSQL) == needing_mysql);
    let mut count = 0;
    for block in blocks {
        let title = block.split_inclusive('\n').next().unwrap_or_default();
        let (_, test) = TESTS
            .iter()
            .find(|(words, _)| words.iter().any(|words| title.contains(words)))
            .unwrap_or_else(|| {
                panic!("open the block with `-- A title`, and list its test here: {title}")
            });
        let Err(panic) = with_block_spoilt(block, || catch_unwind(test)) else {
            panic!("its test passes without running {title}");
        };
        let message: &String = panic.downcast_ref().unwrap();
        assert!(
            message.contains("syntax") && message.contains(SPOILER),
            "no server refused {title}{message}"
        );
        count += 1;
    }
    assert!(count > 0, "no SQL block was found");
}

#[test]
fn every_sql_block_in_the_manual_is_run_by_a_test() {
    assert_blocks_are_run(false);
}

#[test]
#[ignore = "needs MySQL; run scripts/test.sh --mysql"]
fn the_other_blocks_are_run_on_mysql() {
    Server::require_mysql();
    assert_blocks_are_run(true);
}

#[test]
fn no_sql_block_in_the_manual_changes_a_table_that_exists() {
    // `INSERT(` and `REPLACE(` are MySQL's functions on text.
    let change = r"(?i)\b(ALTER|UPDATE|DELETE|DROP|TRUNCATE|MERGE|INTO|INDEX|TRIGGER|RULE|POLICY|RENAME|(INSERT|REPLACE)\s)";
    let change = Regex::new(change).unwrap();
    let changes = sql_blocks_in_manual().filter(|block| change.is_match(block));
    assert_eq!(Vec::from_iter(changes), [""; 0]);
}
