//! `TRYBUILD=overwrite` records new messages. Read them before you commit them.

#[test]
fn each_mistake_gives_one_error_that_states_the_fix() {
    trybuild::TestCases::new().compile_fail("cases/*.rs");
}
