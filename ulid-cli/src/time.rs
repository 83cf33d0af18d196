//! Times as people write them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, NaiveDate, NaiveDateTime, SecondsFormat, Utc};
use typed_ulid::Ulid;

pub const HELP: &str = "A time is RFC 3339 (2021-01-25T07:19:40Z), a date (2021-01-25), or a count \
    since 1970 with its unit (1611559180s, 1611559180765ms). It is in UTC unless it gives an offset.";

/// A time that an ID can hold.
pub fn parse(text: &str) -> Result<SystemTime, String> {
    let time: SystemTime = match text.split_at(text.trim_end_matches(['m', 's']).len()) {
        (count, unit) if count.parse::<u64>().is_ok() => since_1970(count, unit)?,
        _ => calendar(text)
            .ok_or(format!("this is not a time. {HELP}"))?
            .into(),
    };
    Ulid::min_at(time).map_err(|error| error.to_string())?;
    Ok(time)
}

fn since_1970(count: &str, unit: &str) -> Result<SystemTime, String> {
    let duration: fn(u64) -> Duration = match unit {
        "s" => Duration::from_secs,
        "ms" => Duration::from_millis,
        _ => {
            return Err(format!(
                "a number needs its unit; write {count}s or {count}ms"
            ));
        }
    };
    let time = count
        .parse()
        .ok()
        .and_then(|count| UNIX_EPOCH.checked_add(duration(count)));
    time.ok_or_else(|| "the time is too far in the future".to_owned())
}

fn calendar(text: &str) -> Option<DateTime<Utc>> {
    let without_offset = || text.replacen(' ', "T", 1).parse::<NaiveDateTime>().ok();
    let midnight = || text.parse::<NaiveDate>().ok().map(NaiveDateTime::from);
    let with_offset: Option<DateTime<Utc>> = text.parse().ok();
    with_offset.or_else(|| Some(without_offset().or_else(midnight)?.and_utc()))
}

/// A year past 9999 gets ISO 8601's `+`.
pub fn format(ulid: Ulid) -> String {
    DateTime::<Utc>::from(ulid.timestamp()).to_rfc3339_opts(SecondsFormat::Millis, true)
}
