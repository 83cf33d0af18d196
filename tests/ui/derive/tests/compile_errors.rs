#[path = "../../harness.rs"]
mod harness;

#[test]
fn each_mistake_gives_one_error_that_states_the_fix() {
    harness::check_cases();
}
