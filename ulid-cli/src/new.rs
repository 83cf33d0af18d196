//! The `new` command.

use std::io::{self, Write};

use typed_ulid::{TimedIds, TypedId, Ulid};
use ulid_core::__command::{check_prefix, check_separator};

use crate::args::{self, New};

/// An ID type for `--at`, because `TimedIds` cannot generate an untyped `Ulid`.
#[derive(TypedId)]
#[typed_id(no_prefix)]
struct Bare(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, random)]
struct Random(Ulid);

pub fn print(request: &New, out: &mut impl Write) -> io::Result<()> {
    if let Some(prefix) = &request.prefix
        && let Err(error) = check_prefix(prefix, request.format)
            .and_then(|()| check_separator(request.separator.as_str(), request.format))
    {
        args::refuse(error);
    }
    let head: String = request.separator.head(request.prefix.as_deref());
    let mut backfill = TimedIds::<Bare>::new();
    for _ in 0..request.count {
        let ulid: Ulid = match request.at {
            None if request.random => Random::generate().0,
            None => Ulid::generate(),
            Some(time) => backfill.generate_at(time).map_err(io::Error::other)?.0,
        };
        writeln!(out, "{head}{}", ulid.encode(request.format.encoding()))?;
    }
    Ok(())
}
