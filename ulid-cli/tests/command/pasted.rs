//! IDs and times as they come out of logs, consoles and other programs.

use std::process::Command;

use serde_json::Value;

use crate::{ID, UUID, assert_refused, ok, pipe};

#[track_caller]
fn assert_line_refused(line: &str, words: &str) {
    let outcome = pipe("convert --to uuid", line.as_bytes());
    assert_eq!((outcome.status, outcome.out.as_str()), (1, ""), "{line}");
    assert!(outcome.errors.contains(words), "{line}: {}", outcome.errors);
}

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
fn what_a_chat_or_a_document_adds_is_dropped() {
    for text in [
        format!("{ID}."),
        format!("{ID}\","),
        format!("({ID})"),
        format!("**{ID}**"),
        format!("\u{200e}{}\u{200b}{}", &ID[..9], &ID[9..]),
        ID.replace('_', "\\_"),
        UUID.replace('-', "\u{2011}"),
    ] {
        assert_eq!(ok(&format!("convert --to uuid {text}")), UUID);
    }
}

#[test]
fn an_id_inside_other_text_is_refused_as_such() {
    for text in [
        format!("https://shop.example/orders/{ID}"),
        format!("ord_{UUID}{ID}"),
    ] {
        assert_line_refused(&text, "no other text around it");
    }
}

#[test]
fn the_one_cell_of_a_consoles_table_is_read() {
    let hex = UUID.replace('-', "").to_uppercase();
    for cell in [
        format!("| 0x{hex} |"),
        format!("| {ID}   |\r"),
        format!("│ {hex} │"),
        format!("│ x'{hex}' │"),
        format!("║ {UUID} ║"),
    ] {
        let outcome = pipe("convert --to uuid", cell.as_bytes());
        assert_eq!(
            (outcome.status, outcome.out),
            (0, format!("{UUID}\n")),
            "{cell}"
        );
    }
}

#[test]
fn a_row_of_several_cells_is_refused() {
    for row in [
        format!("| {UUID} | {UUID} |"),
        format!("7|{ID}"),
        format!("│ {ID} │ paid │"),
        format!("| | {ID} |"),
    ] {
        assert_line_refused(&row, "expected a row of one cell");
    }
}

#[test]
fn two_ids_on_one_line_are_refused_with_that_cause() {
    for first in [
        ID,
        &ID[4..],
        "ord_02lTWS4gyBls26RavQj9sr",
        "d4372802031b4790a01f076e1c323572",
    ] {
        for between in ["", "_"] {
            assert_line_refused(&format!("{first}{between}{ID}"), "two IDs run together");
        }
    }
}

#[test]
fn twenty_two_characters_get_the_flag_for_each_encoding() {
    for text in [
        "ord_02lTWS4gyBls26RavQj9sr",
        "ord_0328zhglj01mfmvil6west",
        "ord_02WmqGOj2Cg4t4xHOVDBl3",
        "AXc4aZndu3pZbA5LFRt2BQ",
        "line_item-AX_4aZndu3pZ-A5LFRt2BQ",
        "1000000000000000000000",
    ] {
        assert_line_refused(text, "add `--from base62` or `--from base64url`");
    }
}

#[test]
fn an_encoding_can_be_named_as_inspect_prints_it() {
    assert_eq!(
        ok(&format!("convert --to base32_lower --prefix ord {ID}")),
        ID.to_lowercase()
    );
}

#[test]
fn base64_is_read_with_its_padding() {
    for text in [
        "AXc4aZndu3pZbA5LFRt2BQ==",
        "\"ord_AXc4aZndu3pZbA5LFRt2BQ==\",",
    ] {
        assert_eq!(ok(&format!("convert --to uuid {text}")), UUID);
    }
    assert_eq!(
        ok("convert --to hex ++++////AAAAAAAAAAAAAA=="),
        "fbefbeffffff00000000000000000000"
    );
    assert_line_refused("AXc4aZndu3pZbA5LFRt2==", "expected 22 characters, found 20");
}

#[test]
fn text_with_no_sure_reading_asks_for_its_encoding() {
    for (text, encoding, hex) in [
        (
            "ord_1DcoAgMbR5CgHwduHDI1cg",
            "base64url",
            "d4372802031b4790a01f076e1c323572",
        ),
        (
            "ord_000000000000000000000z",
            "base62",
            "0000000000000000000000000000003d",
        ),
        (
            "ord_01eww6k6exqdx5jv0e9cah",
            "base62",
            "00e146327836bc6e5abda5e42ede3373",
        ),
        // A version 4 UUID that spells a time of 2021 in base62.
        (
            "ord_02lTWS4gQBms26RavQj9sA",
            "base64url",
            "d36953592e204019acdba45abd08fdb0",
        ),
        (
            "0177386999ddbb7a596c0e4b15",
            "base32",
            "0139c68325296b56b3a8a93300e22c25",
        ),
        ("42", "decimal", "0000000000000000000000000000002a"),
    ] {
        assert_line_refused(text, "--from");
        assert_eq!(
            ok(&format!("convert --to hex --from {encoding} {text}")),
            hex
        );
    }
    for text in [
        "ord_1BhfxvJzGBm8Nqs6GzJr9S",
        "ord_02ltws4gybls26ravqj9sr",
        "0x0177386999ddbb7a596c0e4b",
        "12345678901234567890123456",
        "AXc4aZndu3pZbA5LFRt2BR",
        "02lTWS4gyBls26RavQj9sA",
        "ord01EWW6K6EXQDX5JV0E9CAHP",
        "line_item-01ew-w6k6-exqd-x5jv-0e9c-ah",
        &ID[..26],
    ] {
        assert_line_refused(text, "--from");
    }
    ok("convert --to uuid 00000000000000000000000001");
}

#[test]
fn an_id_that_was_damaged_is_not_taken_for_another() {
    for (text, words) in [
        ("ord_01EWW6K6EXQDX5JV0E9C got 404", "` ` at byte 24"),
        ("ord_01EWW6K6EXQDX5JV0E9CAH-copy", "`-` at byte 26"),
        ("administratorsorganization", "`a` at byte 0"),
        ("ord_ is not a valid order identifier", "` ` at byte 4"),
        ("organizationadministrators", "a word"),
        ("ord_0177 3869 99dd bb7a 596c 0e4b 15", "looks like hex"),
        ("abcdef-6999dd-7b7a99-6c0e4b-151b76-05", "looks like hex"),
        ("ord_01EWW-6K6EX-QDX5J-V0E9C", "found 20"),
        ("ORD_02LTWS4GYBLS26RAVQJ9SR", "--from"),
        ("01773869-99dd-bb7a-596c-0e4g151b7605", "`g` at byte 27"),
        (" 'ord_01EWW6K6EXQDX5JV0E9CАHPXG5'", "(U+0410) at byte 26"),
        ("(оrd_01EWW6K6EXQDX5JV0E9CAHPXG5)", "(U+043E) at byte 1"),
    ] {
        assert_line_refused(text, words);
    }
    assert_eq!(
        ok("convert --to uuid --from base62 ORD_02lTWS4gyBls26RavQj9sr"),
        UUID
    );
}

#[test]
fn a_time_is_read_as_consoles_print_it() {
    for time in [
        "2021-01-25 07:19:40.765+00",
        "2021-01-25 08:19:40.765+01",
        "2021-01-25T08:19:40.765+01:00",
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
fn inspect_shows_a_time_only_where_it_is_certain() {
    let facts = |id: &str| -> Value { ok(&format!("inspect --json {id}")).parse().unwrap() };
    let time = "2021-01-25T07:19:40.765Z";
    for version in ["1", "2", "3", "4", "5", "6", "8"] {
        let id = format!("01773869-99dd-{version}b7a-996c-0e4b151b7605");
        let facts = facts(&id);
        assert!(facts["time"].is_null() && facts["unix_ms"].is_null());
        assert_eq!(facts["time_if_ulid"], time);
        let lines = format!("time          (none)\nunix_ms       (none)\ntime_if_ulid  {time}\n");
        assert!(ok(&format!("inspect {id}")).contains(&lines));
    }
    for placeholder in ["0", "f"] {
        assert!(facts(&placeholder.repeat(32))["time"].is_null());
    }
    for id in [
        ID,
        "01773869-99dd-7b7a-996c-0e4b151b7605",
        "01773869-99dd-0000-0000-000000000000",
        "01773869-99dd-ffff-ffff-ffffffffffff",
    ] {
        assert_eq!([&facts(id)["time"], &facts(id)["time_if_ulid"]], [time; 2]);
        assert!(!ok(&format!("inspect {id}")).contains("time_if_ulid"));
    }
}

#[test]
fn inspect_dates_no_random_id() {
    let out = pipe("inspect --json", ok("new --random -n 5000").as_bytes()).out;
    assert_eq!(out.matches(r#""time":null"#).count(), 5000);
}
