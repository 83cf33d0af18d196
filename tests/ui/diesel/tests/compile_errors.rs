//! `TRYBUILD=overwrite` records new messages. Read them before you commit them.

#[test]
fn a_query_with_the_wrong_id_or_column_does_not_compile() {
    trybuild::TestCases::new().compile_fail("cases/*.rs");
}
