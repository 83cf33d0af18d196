//! Both routes of the guide. The tests need PostgreSQL.

#![allow(clippy::duplicate_mod, reason = "the same tests run on each route")]

mod fleet;

use std::process::Command;

use fleet::Fleet;

#[path = "."]
mod api_alone {
    const ROUTE: adoption::Route = adoption::API_ALONE;
    mod each_route;
}

#[path = "."]
mod everywhere {
    const ROUTE: adoption::Route = adoption::EVERYWHERE;
    mod each_route;
}

#[test]
fn after_step_1_a_types_definition_changes_only_in_its_attribute() {
    let without_options = |step| {
        let source = std::fs::read_to_string(format!("src/step{step}.rs")).unwrap();
        let lines = source
            .lines()
            .skip(1)
            .filter(|line| !line.starts_with("#[typed_id(") && !line.contains("kept_text"));
        lines.collect::<String>()
    };
    assert!(without_options(1).contains("pub struct OrderId(pub Uuid);"));
    for step in 2..=4 {
        assert_eq!(without_options(step), without_options(1));
    }
}

#[tokio::test]
async fn the_guides_search_of_a_dump_finds_what_an_audit_missed() {
    let guide = include_str!("../../../../docs/adoption.md");
    let search = guide
        .lines()
        .find(|line| line.starts_with("pg_dump"))
        .unwrap();
    let search = search.replace("shop_test", r#"--schema "$0" "$TYPED_ULID_POSTGRES_URL""#);
    let mut route = adoption::EVERYWHERE;
    route[4] = adoption::step3_unpinned::app;
    let fleet = Fleet::start(route).await;
    for (instance, missed) in [(&fleet.steps[3], 0), (&fleet.steps[4], 1)] {
        instance.new_order().await;
        let output = Command::new("sh")
            .args(["-c", &search, &fleet.schema])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let found = String::from_utf8(output.stdout).unwrap();
        assert_eq!(
            [
                found.lines().count(),
                found.matches(r#"{"order_id": "ord_"#).count()
            ],
            [missed; 2]
        );
    }
    fleet.remove().await;
}
