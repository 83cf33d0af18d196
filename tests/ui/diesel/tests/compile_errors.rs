#[path = "../../harness.rs"]
mod harness;

#[test]
fn a_query_with_the_wrong_id_or_column_does_not_compile() {
    harness::check_cases();
}
