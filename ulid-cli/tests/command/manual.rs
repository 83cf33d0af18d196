//! The manual's transcripts, run in a shell as they are printed.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{ID, UUID};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/command.md");

/// Runs `line` in a folder called `name` that holds `log` as `app.log`, with the command on the path.
fn run(name: &str, log: &str, line: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("app.log"), log).unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_typed-ulid"))
        .parent()
        .unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", line])
        .env("PATH", path)
        .current_dir(folder)
        .output()
        .unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty(), "{line}");
    String::from_utf8([output.stderr, output.stdout].concat()).unwrap()
}

#[test]
fn every_transcript_shows_what_the_command_prints() {
    let page = fs::read_to_string(PAGE).unwrap();
    let block = |opening: &'static str| {
        page.split("```")
            .filter_map(move |block| block.strip_prefix(opening))
    };
    let log = block("text\n").next().unwrap();
    let commands: Vec<&str> = block("console")
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert!(commands.len() >= 6);
    for command in commands {
        let (line, shown) = command.split_once('\n').unwrap();
        assert_eq!(
            run("manual", log, line).trim_end(),
            shown.trim_end(),
            "{line}"
        );
    }
}

#[test]
fn the_recipe_for_logs_finds_an_id_after_a_colour_code_or_an_escape() {
    let page = fs::read_to_string(PAGE).unwrap();
    let recipe = page.lines().find(|line| line.contains("| grep")).unwrap();
    let log = format!(
        "\x1b[32m INFO\x1b[0m paid \x1b[3morder\x1b[0m\x1b[2m=\x1b[0m{ID}\n\
         \x1b[1;31m{ID}\x1b[0m rec{ID}\n\
         {{\"message\":\"a\\n{ID}\\t{ID}\\nrec{ID}\"}}\n"
    );
    assert_eq!(
        run("log", &log, &recipe[2..]),
        format!("{UUID}\n").repeat(4)
    );
}

#[test]
fn the_recipe_for_logs_takes_no_bracket_before_an_m_for_a_colour_code() {
    let page = fs::read_to_string(PAGE).unwrap();
    let recipe = page.lines().find(|line| line.contains("| grep")).unwrap();
    let id = ID.replace("ord", "msg");
    let log = format!(
        "sent [{id}, {id}]\t[{id}]\n\
         \x1b[32mINFO\x1b[m{id} \x1b[1m[{id}]\x1b[0m \x1b[01;31m\x1b[K{id}\x1b[m\x1b[K\n\
         {{\"message\":\"\\u001b[1m{id}\\u001b[m{id} [{id}]\"}}\n\
         \\x1b[m{id} #033[m{id} ^[[m{id} msg_item_{}\n",
        &id[4..]
    );
    assert_eq!(
        run("brackets", &log, &recipe[2..].replace("ord_", "msg_")),
        format!("{UUID}\n").repeat(12)
    );
}
