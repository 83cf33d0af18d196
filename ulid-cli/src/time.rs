//! Times as people write them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, NaiveDate, NaiveDateTime, SecondsFormat, Utc};
use typed_ulid::Ulid;
use ulid_core::__command::trim_pasted;

pub const HELP: &str = "A time is RFC 3339 (2021-01-25T07:19:40Z), a date (2021-01-25), or a count \
    since 1970 with its unit (1611559180s, 1611559180765ms). It is in UTC unless it gives an offset.";

/// A time that an ID can hold.
pub fn parse(pasted: &str) -> Result<SystemTime, String> {
    let text: String = trim_pasted(pasted).to_ascii_uppercase();
    let count: &str = text.trim_end_matches(['M', 'S']);
    let is_count = !count.is_empty()
        && count
            .trim_start_matches('+')
            .bytes()
            .all(|byte| byte.is_ascii_digit());
    let time: SystemTime = match (is_count, &text[count.len()..]) {
        (true, "S") => since_1970(count, Duration::from_secs)?,
        (true, "MS") => since_1970(count, Duration::from_millis)?,
        (true, "") => {
            return Err(format!(
                "a count since 1970 needs its unit; write {count}s or {count}ms"
            ));
        }
        _ if is_duration(&text) => {
            return Err(format!(
                "this is a duration, and only a point in time is taken. {HELP}"
            ));
        }
        _ => calendar(&text)
            .ok_or(format!("this is not a time. {HELP}"))?
            .into(),
    };
    Ulid::min_at(time).map_err(|error| error.to_string())?;
    Ok(time)
}

fn since_1970(count: &str, duration: fn(u64) -> Duration) -> Result<SystemTime, String> {
    let time = count
        .parse()
        .ok()
        .and_then(|count| UNIX_EPOCH.checked_add(duration(count)));
    time.ok_or_else(|| "the time is too far in the future".to_owned())
}

/// Whether `text` starts with a number and a unit of time, as `5m`, `1h30m` and `2 days ago` do.
fn is_duration(text: &str) -> bool {
    const UNITS: &str = "MS S SEC SECOND M MIN MINUTE H HR HOUR D DAY W WEEK MO MONTH Y YEAR";
    let number: &str = text.trim_start_matches(['+', '-']);
    let rest: &str = number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let word: &str = rest
        .trim_start()
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    rest != number
        && UNITS
            .split(' ')
            .any(|unit| word == unit || word.strip_suffix('S') == Some(unit))
}

fn calendar(text: &str) -> Option<DateTime<Utc>> {
    let joined: String = text.replacen(' ', "T", 1);
    // `%#z` also takes an offset of whole hours, which is how psql prints one.
    let with_offset = |layout: &str| {
        DateTime::parse_from_str(&joined, &format!("{layout}%#z"))
            .ok()
            .map(DateTime::from)
    };
    let in_utc = |layout: &str| {
        NaiveDateTime::parse_from_str(&joined, layout)
            .ok()
            .map(|time| time.and_utc())
    };
    let with_clock = ["%FT%T%.f", "%FT%R"]
        .into_iter()
        .find_map(|layout| with_offset(layout).or(in_utc(layout)));
    let midnight = || {
        text.parse::<NaiveDate>()
            .ok()
            .map(|date| NaiveDateTime::from(date).and_utc())
    };
    text.parse()
        .ok()
        .or(with_clock)
        .or_else(|| {
            joined
                .parse::<NaiveDateTime>()
                .ok()
                .map(|time| time.and_utc())
        })
        .or_else(midnight)
}

/// A year past 9999 gets ISO 8601's `+`.
pub fn format(ulid: Ulid) -> String {
    DateTime::<Utc>::from(ulid.timestamp()).to_rfc3339_opts(SecondsFormat::Millis, true)
}
