//! Warnings for a valid ID whose result is probably not what was meant.

use std::time::{Duration, SystemTime};

use typed_ulid::Ulid;

use crate::notation::Notation;
use crate::time;

/// `suffix` was read in `form` as `ulid`.
pub fn about_text(suffix: &str, form: Notation, is_guess: bool, ulid: Ulid) -> Option<String> {
    let reading: String = match form {
        _ if suffix.contains(' ') || (form != Notation::Base64url && ends_in_word(suffix)) => {
            return Some(
                "gaps were skipped; check that these are not words after an ID that was cut short"
                    .into(),
            );
        }
        _ if !is_guess => return None,
        Notation::Base62 if !has_plausible_time(ulid) => {
            format!(
                "base62, which gives the unlikely time {}",
                time::format(ulid)
            )
        }
        Notation::Base32 if is_like_hex(suffix) => {
            "base32, but it looks like hex that was cut short".into()
        }
        _ => return None,
    };
    Some(format!("read as {reading}; name the form with --from"))
}

/// For a command that writes the prefix `new`.
pub fn about_prefix(own: &str, new: &str) -> Option<String> {
    (!own.eq_ignore_ascii_case(new)).then(|| {
        format!("the prefix `{own}` was replaced by `{new}`; check that they name the same type")
    })
}

/// For a command that shows the ID's time.
pub fn about_time(ulid: Ulid) -> Option<String> {
    let bytes: [u8; 16] = ulid.to_bytes();
    let is_version_4 = bytes[6] >> 4 == 4 && bytes[8] >> 6 == 0b10;
    (is_version_4 && !has_plausible_time(ulid))
        .then(|| "this is probably a version 4 UUID, whose time means nothing".into())
}

/// Whether a generator could have made the ID: from the year 2000 until tomorrow.
fn has_plausible_time(ulid: Ulid) -> bool {
    const YEAR_2000_MS: u64 = 946_684_800_000;
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
    ulid.unix_ms() >= YEAR_2000_MS && ulid.timestamp() <= tomorrow
}

/// A long run, a hyphen and then no digit, as in an ID that was cut short before `-copy`.
fn ends_in_word(suffix: &str) -> bool {
    let has_digit = |text: &str| text.contains(|found: char| found.is_ascii_digit());
    matches!(suffix.split_once('-'), Some((run, rest)) if run.len() > 13 && !has_digit(rest))
}

/// Real base32 has only hex digits less than once in ten million IDs. Made-up IDs such as nil often
/// do, so leading zeros rule it out.
fn is_like_hex(suffix: &str) -> bool {
    let digits: &str = suffix.strip_prefix("0x").unwrap_or(suffix);
    !digits.starts_with("0000") && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}
