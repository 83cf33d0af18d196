//! Times as people write them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, SecondsFormat, Utc};
use typed_ulid::Ulid;
use ulid_core::__command::trim_pasted;

pub const HELP: &str = "A time is RFC 3339 (2021-01-25T07:19:40Z), the same as psql prints it \
    ('2021-01-25 07:19:40+01'), a date (2021-01-25), or a count since 1970 with its unit \
    (1611559180s, 1611559180765ms). It is in UTC unless it gives an offset, and a year past 9999 \
    starts with a +.";

const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// Reads a time in any shape that `HELP` lists, and refuses one that an ID cannot hold.
pub fn parse(pasted: &str) -> Result<SystemTime, String> {
    let text = trim_pasted(pasted).to_ascii_uppercase();
    let count = text.trim_end_matches(['M', 'S']);
    let digits = count.strip_prefix('+').unwrap_or(count);
    let is_count = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let time = match (is_count, &text[count.len()..]) {
        (true, "S") => since_1970(count, Duration::from_secs)?,
        (true, "MS") => since_1970(count, Duration::from_millis)?,
        (true, "") => {
            return Err(format!(
                "a count since 1970 needs its unit; write {count}s or {count}ms"
            ));
        }
        _ => calendar(&text)
            .ok_or_else(|| format!("this is not a time, and a duration is not taken. {HELP}"))?,
    };
    Ulid::min_at(time).map_err(|error| error.to_string())?;
    Ok(time)
}

fn since_1970(count: &str, unit: fn(u64) -> Duration) -> Result<SystemTime, String> {
    let too_far = "the time is too far in the future";
    let count = count.parse().map_err(|_| too_far)?;
    if count == 0 || unit(count) >= YEAR {
        Ok(UNIX_EPOCH.checked_add(unit(count)).ok_or(too_far)?)
    } else if Duration::from_secs(count) >= YEAR {
        Err(format!(
            "this is in 1970, so it is probably in seconds; write {count}s"
        ))
    } else {
        Err("this is in 1970, so it is probably a duration; give a point in time".into())
    }
}

/// Reads a date with an optional time and offset. Missing parts are filled in first, so that one format string reads
/// every shape: `2021-01-25` becomes `2021-01-25 00:00:00 Z`.
fn calendar(text: &str) -> Option<SystemTime> {
    let (date, rest) = text.split_once(['T', ' ']).unwrap_or((text, "00:00"));
    let offset = rest.trim_start_matches(|c: char| c.is_ascii_digit() || ":.".contains(c));
    let clock = rest.strip_suffix(offset)?;
    let seconds = if clock.matches(':').count() == 1 {
        ":00"
    } else {
        ""
    };
    let offset = match offset.trim_start() {
        "" | "UTC" => "Z",
        given => given,
    };
    // `%#z` also takes an offset of whole hours, which is how psql prints one.
    let whole = format!("{date} {clock}{seconds} {offset}");
    DateTime::parse_from_str(&whole, "%F %T%.f %#z")
        .ok()
        .map(SystemTime::from)
}

/// The ID's time in RFC 3339, in UTC. A year past 9999 starts with a `+`, as in ISO 8601.
pub fn format(ulid: Ulid) -> String {
    DateTime::<Utc>::from(ulid.timestamp()).to_rfc3339_opts(SecondsFormat::Millis, true)
}
