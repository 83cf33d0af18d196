//! The manual's transcripts, run in a shell as they are printed.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

/// Runs `line` in the folder of `app.log`, with the command on the path.
fn run(line: &str) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_typed-ulid"))
        .parent()
        .unwrap();
    let output = Command::new("sh")
        .args(["-c", line])
        .env(
            "PATH",
            format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()),
        )
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8([output.stderr, output.stdout].concat()).unwrap()
}

#[test]
fn every_transcript_shows_what_the_command_prints() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/command.md"))
        .unwrap();
    let block = |opening: &'static str| {
        page.split("```")
            .filter_map(move |block| block.strip_prefix(opening))
    };
    let log: &str = block("text\n").next().unwrap();
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("app.log"), log).unwrap();

    let commands: Vec<&str> = block("console")
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert!(commands.len() >= 6);
    for command in commands {
        let (line, shown) = command.split_once('\n').unwrap();
        assert_eq!(run(line).trim_end(), shown.trim_end(), "{line}");
    }
}
