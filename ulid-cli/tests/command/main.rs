//! The command, run as a process.

mod lists;
mod manual;
mod pasted;
mod properties;
mod subcommands;
mod texts;

use std::io::Write;
use std::process::{Child, Command, Stdio};

const ID: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";

struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_typed-ulid"))
        .args(arguments.split(' '))
        .env("TZ", "Asia/Tokyo")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

fn pipe(arguments: &str, input: &[u8]) -> Outcome {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        finish(child)
    })
}

/// The output of a run that must succeed, without its last line break.
fn ok(arguments: &str) -> String {
    let outcome = finish(spawn(arguments));
    assert_eq!(
        (outcome.status, outcome.errors.as_str()),
        (0, ""),
        "{arguments}"
    );
    outcome.out.trim_end().to_owned()
}

#[track_caller]
fn assert_refused(arguments: &str, status: i32, words: &str) {
    let outcome = finish(spawn(arguments));
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (status, ""),
        "{arguments}"
    );
    assert!(
        outcome.errors.contains(words),
        "{arguments}: {}",
        outcome.errors
    );
}
