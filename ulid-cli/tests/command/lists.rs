//! Standard input and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{ID, UUID, finish, pipe, spawn};

const TO_UUID: &str = "convert --to uuid";

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let texts = [
        format!("{ID}\n{ID}"),
        format!("{ID}\r\n{ID}\r\n"),
        format!("{ID}\r{ID}\r"),
        format!("\u{feff}{ID}\r\n\u{feff}{ID}\n"),
        format!("\n \t\n  \"{ID}\"\t\n\n\u{a0}‘{ID}’{}\n\n", " ".repeat(500)),
    ];
    for text in texts {
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            let outcome = pipe(TO_UUID, bytes);
            assert_eq!(
                (outcome.status, outcome.out),
                (0, format!("{UUID}\n{UUID}\n")),
                "{text:?}"
            );
        }
    }
    let empty = pipe(TO_UUID, b"");
    assert_eq!((empty.status, empty.out.as_str()), (0, ""));
}

#[test]
fn other_bytes_are_refused_with_their_cause() {
    let unmarked: Vec<u8> = ID.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [unmarked, [b"\x93", ID.as_bytes(), b"\x94"].concat()] {
        let outcome = pipe(TO_UUID, &bytes);
        assert_eq!((outcome.status, outcome.out.as_str()), (1, ""));
        let cause = "line 1: the line is not text in UTF-8, or in UTF-16 with a byte-order mark";
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

#[test]
fn a_line_of_punctuation_is_not_blank() {
    let outcome = pipe(TO_UUID, b"?\n[]\n***\n-\n");
    assert_eq!((outcome.status, outcome.errors.lines().count()), (1, 4));
}

#[test]
fn bad_lines_are_reported_by_number_and_the_rest_go_on() {
    let overlong = format!("{ID}{}x", " ".repeat(5000));
    let lines = [
        ID.as_bytes(),
        b"",
        b"ord_1x",
        b"\xff\xfe",
        overlong.as_bytes(),
        ID.as_bytes(),
    ];
    let outcome = pipe(TO_UUID, &lines.join(&b"\r\n"[..]));
    assert_eq!(
        (outcome.status, outcome.out),
        (1, format!("{UUID}\n{UUID}\n"))
    );
    let errors: Vec<&str> = outcome.errors.lines().collect();
    assert_eq!(errors.len(), 3);
    assert!(
        errors[0].contains("line 3: invalid Ulid: expected 26"),
        "{errors:?}"
    );
    assert!(errors[1].contains("line 4: the line is not text"));
    assert!(errors[2].contains("line 5: the line is longer than 4096 bytes"));
}

#[test]
fn each_result_comes_before_the_input_ends_and_memory_stays_small() {
    let mut child = spawn(TO_UUID);
    let mut input = child.stdin.take().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    for megabytes in [0, 20] {
        write!(input, "{}\r\n{ID}\r\n", "x".repeat(megabytes << 20)).unwrap();
        assert_eq!(results.next().unwrap().unwrap(), UUID);
    }
    #[cfg(target_os = "linux")]
    {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        assert!(
            peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 12_000,
            "{peak}"
        );
    }
    drop(input);
    assert_eq!(finish(child).status, 1);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = spawn("new ord -n 1000000000");
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let outcome = finish(child);
    assert_eq!(
        (first.len(), outcome.status, outcome.errors.as_str()),
        (30, 0, "")
    );
}

#[test]
fn bad_lines_are_read_no_further_once_nobody_reads_their_errors() {
    let (errors, writer) = std::io::pipe().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_typed-ulid"))
        .args(TO_UUID.split(' '))
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    drop(errors);
    // Far more than a pipe holds, so all of it is written only if the command reads on.
    let lines = "bad\n".repeat(1 << 20);
    assert!(
        child
            .stdin
            .take()
            .unwrap()
            .write_all(lines.as_bytes())
            .is_err()
    );
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for argument in ["--help", "--version", "new"] {
        let output = Command::new(env!("CARGO_BIN_EXE_typed-ulid"))
            .arg(argument)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{argument}");
        assert!(errors.contains("os error 28"), "{errors}");
    }
}
