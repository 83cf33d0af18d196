//! The command line.

use std::ffi::OsString;
use std::fmt::Display;
use std::time::SystemTime;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use ulid_core::__command::{Format, SEPARATORS, check_prefix};

use crate::notation::Notation;
use crate::time;

const READING_HELP: &str = "\
An ID may have any prefix before `_`, `-` or `:`. It may be in quotes, in brackets or in a table's one
cell, end in a closing mark, or be typed in even groups after its prefix. A key may be written as a
console prints it: {UUID}, urn:uuid:UUID, 'UUID'::uuid, X'HEX', 0xHEX, \\xHEX, or base64 with its `==`.
To get keys with no header or border, run `psql -At`, `mysql -BN --binary-as-hex`, or
`sqlite3 -quote -noheader`.

Without --from, it reads only text whose shape names one encoding: base32, hex, a UUID, or a decimal
of 37 digits or more. base62 and unpadded base64url both have 22 characters, so they always need --from.

A list has one ID to a line, so cut a CSV file's column out first. It is UTF-8, or UTF-16 with a
byte-order mark, and has any line ending. Blank lines are skipped. A bad line, or one over 4,096
bytes, is reported with its number; the others go on, and the exit status is 1.";

/// Make, inspect and convert prefixed ULIDs.
#[derive(Parser)]
#[command(name = "typed-ulid", version, after_help = time::HELP)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print new IDs, one to a line. They are in order, unless they are random
    #[command(after_help = time::HELP)]
    New(New),
    /// Show an ID's prefix, time, encodings and SQL literals
    ///
    /// A UUID of another version than 7 has no `time`. If you know that it is a ULID, read
    /// `time_if_ulid`. The SQL literals are for the default `store`.
    #[command(after_help = READING_HELP)]
    Inspect {
        /// Print one JSON object to a line
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        input: Input,
    },
    /// Write IDs in another encoding
    #[command(after_help = READING_HELP)]
    Convert {
        /// The encoding to write
        #[arg(long, value_name = "ENCODING")]
        to: Notation,
        /// The prefix to write; without it, none is written. An ID with another prefix is refused
        #[arg(long, value_parser = prefix)]
        prefix: Option<String>,
        #[command(flatten)]
        separator: Separator,
        #[command(flatten)]
        input: Input,
    },
    /// Print the two bounds for `id >= first AND id < second`
    #[command(after_help = time::HELP)]
    Range {
        /// The first time in the range
        #[arg(value_parser = time::parse)]
        start: SystemTime,
        /// The first time after it
        #[arg(value_parser = time::parse)]
        end: SystemTime,
        /// The prefix to write
        #[arg(long, value_parser = prefix)]
        prefix: Option<String>,
        #[command(flatten)]
        separator: Separator,
        /// The encoding to write
        #[arg(long, value_name = "ENCODING", default_value = "base32")]
        to: Notation,
    },
    /// Print SQL functions that convert IDs in a database console
    Sql {
        /// The database
        dialect: Dialect,
    },
}

#[derive(clap::Args)]
pub struct New {
    /// The prefix, without its separator
    #[arg(value_parser = prefix)]
    pub prefix: Option<String>,
    #[command(flatten)]
    pub separator: Separator,
    /// How many to print
    #[arg(short = 'n', long, default_value_t = 1)]
    pub count: u64,
    /// Their time, in place of now
    #[arg(long, value_name = "TIME", value_parser = time::parse)]
    pub at: Option<SystemTime>,
    /// Make version 4 UUIDs, which hold no time, as the `random` option does
    #[arg(long, conflicts_with = "at")]
    pub random: bool,
    /// The text after the prefix, as in the `format` option
    #[arg(long, default_value = "upper", value_parser = format())]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct Separator {
    /// What to write after the prefix, in place of `_`
    #[arg(long, requires = "prefix", value_parser = SEPARATORS)]
    separator: Option<String>,
}

impl Separator {
    pub fn as_str(&self) -> &str {
        self.separator.as_deref().unwrap_or(SEPARATORS[0])
    }

    /// The prefix with its separator, such as `ord_`, or nothing if there is no prefix.
    pub fn head(&self, prefix: Option<&str>) -> String {
        prefix
            .map(|prefix| prefix.to_owned() + self.as_str())
            .unwrap_or_default()
    }
}

#[derive(clap::Args)]
pub struct Input {
    /// The encoding of the input, where its shape does not tell
    #[arg(long, value_name = "ENCODING")]
    pub from: Option<Notation>,
    /// IDs with any prefix or none. Without them, lines are read from standard input
    #[arg(value_name = "ID")]
    pub ids: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Dialect {
    /// PostgreSQL
    Postgres,
    /// MySQL and MariaDB
    Mysql,
}

/// Exits with an error in clap's style, for arguments that are each valid but do not go together.
pub fn refuse(message: impl Display) -> ! {
    Args::command()
        .error(ErrorKind::ArgumentConflict, message)
        .exit()
}

fn prefix(text: &str) -> Result<String, String> {
    match check_prefix(text, Format::Upper) {
        Ok(()) => Ok(text.to_owned()),
        Err(_) if text.ends_with(['-', ':']) => {
            Err("give that last character with --separator".into())
        }
        Err(error) => Err(error.to_string()),
    }
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name)).try_map(|chosen: String| {
        let named = Format::ALL
            .into_iter()
            .find(|format| format.name() == chosen);
        named.ok_or("unknown format")
    })
}
