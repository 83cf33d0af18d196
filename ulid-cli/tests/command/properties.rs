//! What holds for every ID, on seeded lists.

use fastrand::Rng;
use typed_ulid::{Encoding, Ulid};

use crate::pipe;

/// These end in what could be a group, or the start of a suffix or of a UUID, or are as long as a suffix.
const PREFIXES: [&str; 21] = [
    "auth_3dSecureChallengeSession",
    "user_2faRecoveryCodeBatchEntry",
    "customerPaymentMethodAttachment",
    "organization_membership_invitation",
    "subscriptionscheduleitemdiscount",
    "OrganizationMembershipInvitation",
    "oauth2authorizationcodegrant_v2",
    "s3_2024_multipart_upload_part_reference",
    "ORD",
    "ord",
    "Dep",
    "line_item",
    "a_b_c",
    "o",
    "line_0",
    "x_abcdef12",
    "abcdef12",
    "x_01234567",
    "customer",
    "urn",
    "X",
];

const NOTATIONS: [(&str, Option<Encoding>); 7] = [
    ("base32", Some(Encoding::Base32)),
    ("base32-lower", Some(Encoding::Base32Lower)),
    ("base62", Some(Encoding::Base62)),
    ("base64url", Some(Encoding::Base64Url)),
    ("hex", Some(Encoding::Hex)),
    ("uuid", Some(Encoding::Uuid)),
    ("decimal", None),
];

fn head(rng: &mut Rng) -> String {
    rng.choice(PREFIXES).unwrap().to_owned() + rng.choice(["_", "-", ":"]).unwrap()
}

fn head_or_none(rng: &mut Rng) -> String {
    if rng.u8(..8) == 0 {
        String::new()
    } else {
        head(rng)
    }
}

/// A version 7 ID from the years 2008 to 2023.
fn generated(rng: &mut Rng) -> Ulid {
    let random = rng.u128(..1 << 76) & !(0b11 << 62) | 0b10 << 62;
    Ulid::from_u128(rng.u128(1_200_000_000_000..1_700_000_000_000) << 80 | 7 << 76 | random)
}

/// A value of any magnitude.
fn any(rng: &mut Rng) -> Ulid {
    Ulid::from_u128(rng.u128(..) >> rng.choice([0, 0, 40, 70, 100, 127]).unwrap())
}

fn suffix(ulid: Ulid, encoding: Option<Encoding>) -> String {
    encoding.map_or(ulid.to_u128().to_string(), |it| ulid.encode(it).to_string())
}

/// The value of each line, or its error.
fn answers<'a>(
    options: &str,
    lines: impl Iterator<Item = &'a String>,
) -> Vec<Result<Ulid, String>> {
    let lines: Vec<&str> = lines.map(String::as_str).collect();
    let outcome = pipe(
        &format!("convert --to base32{options}"),
        lines.join("\n").as_bytes(),
    );
    let (mut values, mut errors) = (outcome.out.lines(), outcome.errors.lines().peekable());
    let answer = |number| match errors
        .next_if(|error| error.starts_with(&format!("typed-ulid: line {number}: ")))
    {
        Some(error) => Err(error.to_owned()),
        None => Ok(values.next().unwrap().parse().unwrap()),
    };
    (1..=lines.len()).map(answer).collect()
}

fn written(
    encoding: Option<Encoding>,
    value: fn(&mut Rng) -> Ulid,
    rng: &mut Rng,
) -> Vec<(String, Ulid)> {
    let write = |_| {
        let ulid = value(rng);
        (head_or_none(rng) + &suffix(ulid, encoding), ulid)
    };
    (0..1000).map(write).collect()
}

#[track_caller]
fn assert_read(ids: &[(String, Ulid)]) {
    for ((text, ulid), answer) in ids.iter().zip(answers("", ids.iter().map(|id| &id.0))) {
        assert_eq!(answer, Ok(*ulid), "{text}");
    }
}

#[test]
fn a_generated_id_is_read_back_with_no_help() {
    let mut rng = Rng::with_seed(1);
    for (_, encoding) in NOTATIONS
        .iter()
        .filter(|(name, _)| !name.starts_with("base6"))
    {
        assert_read(&written(*encoding, generated, &mut rng));
    }
}

#[test]
fn without_from_no_base62_gives_an_id_in_any_case_or_digit_order() {
    const OURS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let mut rng = Rng::with_seed(5);
    let (numerals, upper, lower) = (&OURS[..10], &OURS[10..36], &OURS[36..]);
    let mut orders = vec![
        OURS.to_vec(),
        [numerals, lower, upper].concat(),
        [upper, lower, numerals].concat(),
        [lower, upper, numerals].concat(),
    ];
    orders.extend((0..4).map(|_| {
        let mut shuffled = OURS.to_vec();
        rng.shuffle(&mut shuffled);
        shuffled
    }));
    let mut lines = Vec::new();
    for order in orders.iter().cycle().take(4000) {
        let value = rng.choice([generated, any]).unwrap()(&mut rng);
        let translate =
            |digit: u8| char::from(order[OURS.iter().position(|own| *own == digit).unwrap()]);
        let text = head_or_none(&mut rng)
            + &String::from_iter(value.encode(Encoding::Base62).bytes().map(translate));
        lines.extend([text.to_lowercase(), text.to_uppercase(), text]);
    }
    for (line, answer) in lines.iter().zip(answers("", lines.iter())) {
        assert!(
            answer.is_err_and(|error| error.contains("--from base62")),
            "{line}"
        );
    }
}

#[test]
fn two_joined_lines_are_refused_in_every_encoding() {
    let mut rng = Rng::with_seed(6);
    for (name, encoding) in NOTATIONS {
        let ids = written(encoding, generated, &mut rng);
        let lines = Vec::from_iter(
            ids.windows(2)
                .map(|pair| format!("{}{}", pair[0].0, pair[1].0)),
        );
        for options in [String::new(), format!(" --from {name}")] {
            for (line, answer) in lines.iter().zip(answers(&options, lines.iter())) {
                assert!(answer.is_err(), "{line}{options}");
            }
        }
    }
}

#[test]
fn any_value_is_read_back_or_asks_for_its_encoding_and_is_then_read() {
    let mut rng = Rng::with_seed(2);
    for (name, encoding) in NOTATIONS {
        let ids = written(encoding, any, &mut rng);
        let unaided = answers("", ids.iter().map(|id| &id.0));
        let told = answers(&format!(" --from {name}"), ids.iter().map(|id| &id.0));
        for (((text, ulid), unaided), told) in ids.iter().zip(unaided).zip(told) {
            match unaided {
                Ok(read) => assert_eq!(read, *ulid, "{text}"),
                Err(error) => assert!(error.contains("--from"), "{text}: {error}"),
            }
            assert_eq!(told, Ok(*ulid), "{text}");
        }
    }
}

#[test]
fn an_id_that_is_cut_anywhere_is_refused_whatever_follows() {
    let mut rng = Rng::with_seed(3);
    let mut lines = Vec::new();
    for (_, encoding) in NOTATIONS.repeat(15) {
        let (head, suffix) = (
            head_or_none(&mut rng),
            suffix(generated(&mut rng), encoding),
        );
        for kept in 1..suffix.len() {
            // As many as are missing, so that the length alone refuses nothing.
            let missing = suffix.len() - kept;
            let word: String = (0..missing).map(|_| rng.lowercase()).collect();
            let number: String = (0..missing).map(|_| rng.digit(10)).collect();
            let (first, second) = word.split_at(missing / 2);
            let ends = [
                String::new(),
                "...".into(),
                "…".into(),
                format!(" {word}"),
                format!(" {first} {second}"),
                format!(" {number}"),
                "-copy".into(),
            ];
            let cut = ends.map(|end| format!("{head}{}{end}", &suffix[..kept]));
            // base64url has hyphens of its own, so this one would make a whole ID.
            let is_whole = |line: &String| line.len() == head.len() + 22 && line.ends_with("-copy");
            lines.extend(cut.into_iter().filter(|line| !is_whole(line)));
        }
    }
    for (line, answer) in lines.iter().zip(answers("", lines.iter())) {
        assert!(answer.is_err(), "{line}");
    }
}

#[test]
fn a_whole_id_is_read_in_any_wrapping_and_grouping() {
    let mut rng = Rng::with_seed(4);
    let wrappings = [
        ("", ""),
        ("", "."),
        ("\"", "\","),
        ("(", ")."),
        ("**", "**"),
        ("\u{200e}<", "> "),
    ];
    let typed = |_| {
        let ulid = generated(&mut rng);
        let encodings = [Encoding::Base32, Encoding::Base32Lower, Encoding::Hex];
        let suffix = ulid.encode(rng.choice(encodings).unwrap());
        let size = rng.usize(2..=6);
        let groups: Vec<&[u8]> = suffix.as_bytes().chunks(size).collect();
        let gap = rng.choice(["-", " ", "\u{2011}"]).unwrap();
        let suffix = String::from_utf8(groups.join(gap.as_bytes())).unwrap();
        let (before, after) = rng.choice(wrappings).unwrap();
        let head = head(&mut rng).replace('_', rng.choice(["_", "\\_"]).unwrap());
        (format!("{before}{head}{suffix}{after}"), ulid)
    };
    assert_read(&Vec::from_iter((0..5000).map(typed)));
}
