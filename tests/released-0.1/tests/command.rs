use std::io::Write;
use std::process::{Command, Stdio};

const ID: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";

fn run_with(arguments: &str, input: &str) -> (Option<i32>, String) {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package", "typed-ulid-cli", "--"])
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

fn run(arguments: &str) -> String {
    let (status, output) = run_with(arguments, "");
    assert_eq!(status, Some(0), "{arguments}");
    output.trim_end().to_owned()
}

#[test]
fn new() {
    assert_eq!(run("new").len(), 26);
    assert_eq!(run("new ord -n 2").lines().count(), 2);
    assert_eq!(run("new ord --count 3 --uuid-v7").lines().count(), 3);
    for (options, start) in [
        ("--format upper --at 1611559180765ms", "ord_01EWW6K6EX"),
        (
            "--format lower --at 2021-01-25T08:19:40.765+01:00",
            "ord_01eww6k6ex",
        ),
        ("--format base62 --at 1611559180s", "ord_02lTW"),
        ("--format typeid --at 2021-01-25", "ord_01ewvde400"),
    ] {
        let id = run(&format!("new ord {options}"));
        assert!(id.starts_with(start), "{options}: {id}");
    }
}

#[test]
fn convert_and_inspect() {
    let facts: serde_json::Value = run(&format!("inspect --json --from base32 {ID}"))
        .parse()
        .unwrap();
    for (form, text) in [
        ("base32", "01EWW6K6EXQDX5JV0E9CAHPXG5"),
        ("base32-lower", "01eww6k6exqdx5jv0e9cahpxg5"),
        ("base62", "02lTWS4gyBls26RavQj9sr"),
        ("base64url", "AXc4aZndu3pZbA5LFRt2BQ"),
        ("hex", "0177386999ddbb7a596c0e4b151b7605"),
        ("uuid", UUID),
        ("decimal", "1948255503464693300277367552865957381"),
    ] {
        assert_eq!(run(&format!("convert --to {form} {ID}")), text);
        assert_eq!(
            run(&format!(
                "convert --from {form} --to base32 --prefix ord {text}"
            )),
            ID
        );
        assert_eq!(facts[form.replace('-', "_")], text);
    }
    assert_eq!(
        [&facts["prefix"], &facts["time"]],
        ["ord", "2021-01-25T07:19:40.765Z"]
    );
    assert_eq!(facts["unix_ms"], 1_611_559_180_765_u64);
    assert_eq!(facts["postgres"], format!("'{UUID}'::uuid"));
    assert_eq!(
        [&facts["mysql"], &facts["sqlite"]],
        ["X'0177386999ddbb7a596c0e4b151b7605'"; 2]
    );
    assert!(run(&format!("inspect {ID}")).contains(UUID));
    assert_eq!(run("convert --to uuid ord_02lTWS4gyBls26RavQj9sr"), UUID);
}

#[test]
fn lists_and_exit_statuses() {
    let outcome = run_with("convert --to uuid", &format!("nonsense\n{ID}\n"));
    assert_eq!(outcome, (Some(1), format!("{UUID}\n")));
    assert_eq!(run_with("convert --to nonsense", "").0, Some(2));
}

#[test]
fn range_sql_and_help() {
    assert_eq!(
        run("range 2021-01-25 2021-01-26 --prefix ord --to hex"),
        "ord_017736d7100000000000000000000000\nord_01773bfd6c0000000000000000000000"
    );
    assert!(run("range 0s 1ms").ends_with("\n00000000010000000000000000"));
    for (dialect, names) in [
        ("postgres", "to_uuid from_uuid time min_at generate"),
        ("mysql", "to_bin from_bin time"),
    ] {
        let script = run(&format!("sql {dialect}"));
        for name in names.split(' ') {
            assert!(
                script.contains(&format!("FUNCTION typed_ulid_{name}(")),
                "{name}"
            );
        }
    }
    assert!(run("--version").starts_with("typed-ulid "));
    assert!(run("--help").contains("convert"));
}
