//! Standard input and pipes.

use std::io::{BufRead, BufReader, Write};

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
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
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
