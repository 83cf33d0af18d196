//! IDs and times as they come out of logs, consoles and other programs.

use std::process::Command;

use crate::{ID, UUID, assert_refused, finish, ok, pipe, spawn};

#[test]
fn a_uuid_is_read_in_braces_as_a_urn_and_after_a_prefix() {
    for text in [
        format!("{{{UUID}}}"),
        format!("urn:uuid:{UUID}"),
        format!("URN:UUID:{UUID}"),
        format!("ord_{UUID}"),
    ] {
        for from in ["", " --from uuid"] {
            assert_eq!(
                ok(&format!("convert --to base32 --prefix ord{from} {text}")),
                ID
            );
        }
    }
    assert_refused(
        "convert --to hex urn:uuid:0177",
        1,
        "expected 36 characters, found 4",
    );
}

#[test]
fn the_uuid_format_is_written_as_version_7() {
    assert_eq!(
        ok(&format!("convert --to uuid --prefix ord {ID}")),
        format!("ord_{UUID}")
    );
    for line in ok("new ord --format uuid -n 20 --at 1611559180765ms").lines() {
        assert!(
            line.len() == 40 && line.starts_with("ord_01773869-99dd-7"),
            "{line}"
        );
    }
}

#[test]
fn a_guess_at_base62_with_an_unlikely_time_comes_with_a_warning() {
    // base64url, base58, and base62 from 1970.
    for text in [
        "ord_1DcoAgMbR5CgHwduHDI1cg",
        "ord_1BhfxvJzGBm8Nqs6GzJr9S",
        "ord_000000000000000000aZIO",
    ] {
        let guessed = finish(spawn(&format!("convert --to uuid {text}")));
        assert_eq!(
            (guessed.status, guessed.out.trim_end()),
            (0, &*ok(&format!("convert --to uuid --from base62 {text}")))
        );
        assert!(
            guessed.errors.contains("warning") && guessed.errors.contains("--from"),
            "{}",
            guessed.errors
        );
    }
    let fresh = ok("new ord --format base62");
    assert_eq!(
        ok(&format!("convert --to base62 --prefix ord {fresh}")),
        fresh
    );
}

#[test]
fn an_id_that_was_damaged_is_not_taken_for_another() {
    for from in ["", " --from base62"] {
        assert_refused(
            &format!("convert --to uuid{from} ORD_02LTWS4GYBLS26RAVQJ9SR"),
            1,
            "case",
        );
    }
    assert_eq!(ok("convert --to uuid ORD_02lTWS4gyBls26RavQj9sr"), UUID);
    let cut_short = pipe("convert --to uuid", b"ord_01EWW6K6EXQDX5JV0E9C failed\n");
    assert_eq!((cut_short.status, cut_short.out.as_str()), (1, ""));
}

#[test]
fn a_time_is_read_as_consoles_print_it() {
    for time in [
        "2021-01-25 07:19:40.765+00",
        "2021-01-25 02:19:40.765-05",
        "2021-01-25 12:49:40.765+05:30",
        "2021-01-25 12:49:40.765 +0530",
        "2021-01-25 07:19:40.765 UTC",
        " '2021-01-25 07:19:40.765'\r",
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_typed-ulid"))
            .args(["new", "--at", time])
            .output()
            .unwrap();
        assert!(
            output.stdout.starts_with(b"01EWW6K6EX"),
            "{time}: {output:?}"
        );
    }
}

#[test]
fn a_key_that_was_cut_short_and_still_reads_comes_with_a_warning() {
    for (text, warning) in [
        ("0177386999ddbb7a596c0e4b15", "hex that was cut short"),
        ("0x0177386999ddbb7a596c0e4b", "hex that was cut short"),
        ("ord_01EWW6K6EXQDX5JV0E9C got 404", "gaps were skipped"),
    ] {
        let outcome = pipe("convert --to uuid", text.as_bytes());
        assert_eq!((outcome.status, outcome.out.len()), (0, 37), "{text}");
        assert!(outcome.errors.contains(warning), "{}", outcome.errors);
    }
    ok("convert --to uuid --from base32 0177386999ddbb7a596c0e4b15");
    ok("convert --to uuid 00000000000000000000000001");
}

#[test]
fn inspect_warns_that_a_version_4_uuid_has_no_time() {
    let old_row = "f47ac10b-58cc-4372-a567-0e02b2c3d479";
    let outcome = finish(spawn(&format!("inspect {old_row}")));
    assert!(outcome.status == 0 && outcome.out.contains(old_row));
    assert!(outcome.errors.contains("version 4"), "{}", outcome.errors);
    ok(&format!("convert --to base32 {old_row}"));
    // A ULID can have these bits by chance.
    ok("inspect 01773869-99dd-4b7a-996c-0e4b151b7605");
}
