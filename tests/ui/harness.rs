//! Compiles a package's `cases/*.rs`, and compares the errors with the `.stderr` files.
//!
//! rustc's own words change between versions, so they are compared only on the version that the files
//! quote. Every version must report the same lines, with our messages.

use std::env;
use std::path::Path;
use std::process::Command;

const QUOTED_RUST: &str = "rustc 1.95.";
/// Set for the run that lets trybuild print what differs.
const INNER_RUN: &str = "TYPED_ULID_INNER_RUN";

/// It may run its program again, so it must be the only test there.
pub fn check_cases() {
    if is_quoted_rust() || env::var_os(INNER_RUN).is_some() {
        let cases = trybuild::TestCases::new();
        // With a case that passes, trybuild builds the others, and so sees errors that `cargo check` does not.
        if Path::new("cases/passes").exists() {
            cases.pass("cases/passes/*.rs");
        }
        return cases.compile_fail("cases/*.rs");
    }
    // trybuild compares whole texts, and gives the compiler's only in its report.
    let run = Command::new(env::current_exe().unwrap())
        .envs([
            (INNER_RUN, "1"),
            ("TERM", "dumb"),
            ("CARGO_TERM_COLOR", "never"),
        ])
        .env_remove("TRYBUILD")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&run.stderr);
    let cases: Vec<&str> = report.split("\ntest cases").skip(1).collect();
    assert!(!cases.is_empty(), "{report}");
    cases.into_iter().for_each(check_case);
}

fn is_quoted_rust() -> bool {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let version = Command::new(rustc).arg("--version").output().unwrap();
    version.stdout.starts_with(QUOTED_RUST.as_bytes())
}

fn check_case(report: &str) {
    if report.lines().next().unwrap().ends_with(" ... ok") {
        return;
    }
    let parts: Vec<&str> = report.split('┈').filter(|part| !part.is_empty()).collect();
    let [_, quoted, _, actual, _] = parts[..] else {
        panic!("cases{report}");
    };
    let (quoted, actual) = (errors(quoted), errors(actual));
    let places = |errors: &[Error]| -> Vec<String> {
        errors.iter().map(|error| error.place.clone()).collect()
    };
    assert_eq!(places(&quoted), places(&actual), "cases{report}");
    for (quoted, actual) in quoted.iter().zip(&actual) {
        for words in quoted.our_words() {
            assert!(actual.text.contains(words), "no {words:?} in cases{report}");
        }
    }
}

/// One error or warning.
struct Error {
    /// Its file and line.
    place: String,
    text: String,
}

/// In the order of their places.
fn errors(output: &str) -> Vec<Error> {
    let mut errors: Vec<Error> = without_paths(output)
        .trim()
        .split("\n\n")
        .map(|text| {
            let place = text
                .lines()
                .find_map(|line| line.trim().strip_prefix("--> "));
            Error {
                place: place
                    .unwrap_or("")
                    .split(':')
                    .take(2)
                    .collect::<Vec<_>>()
                    .join(":"),
                text: text.into(),
            }
        })
        .collect();
    errors.sort_by(|a, b| a.place.cmp(&b.place));
    errors
}

/// How much of a type's path rustc prints varies too.
fn without_paths(text: &str) -> String {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    text.split_inclusive("::")
        .map(|part| {
            part.strip_suffix("::")
                .map_or(part, |part| part.trim_end_matches(is_in_name))
        })
        .collect()
}

impl Error {
    /// What the library wrote, in an error of the quoted Rust.
    fn our_words(&self) -> Vec<&str> {
        let (kind, message) = self.text.lines().next().unwrap().split_once(": ").unwrap();
        match kind {
            "error" => vec![message],
            "error[E0080]" => vec![message.trim_start_matches("evaluation panicked: ")],
            // From `#[diagnostic::on_unimplemented]`.
            "error[E0277]" if !message.starts_with("the trait bound") => {
                let label = self
                    .text
                    .split_once("^ ")
                    .and_then(|(_, rest)| rest.lines().next());
                let notes = self
                    .text
                    .lines()
                    .filter_map(|line| line.trim().strip_prefix("= note: "));
                let is_rustcs = |words: &str| {
                    [
                        "required ",
                        "redundant requirement",
                        "unsatisfied trait",
                        "error originates",
                    ]
                    .iter()
                    .any(|phrase| words.contains(phrase))
                };
                notes
                    .chain(label)
                    .filter(|words| !is_rustcs(words))
                    .chain([message])
                    .collect()
            }
            _ => vec![],
        }
    }
}
