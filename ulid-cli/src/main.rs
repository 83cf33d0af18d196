//! The `typed-ulid` command.

mod args;
mod console;
mod inspect;
mod lines;
mod new;
mod notation;
mod time;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use typed_ulid::Ulid;

use args::{Args, Command, Dialect};
use console::Console;
use notation::Notation;

fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = match Args::try_parse() {
        Ok(args) => run(args.command, &mut console),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // clap's own `exit` ignores a failure to write the help or the version.
        Err(help) => help.print(),
    };
    console.finish(outcome)
}

fn run(command: Command, console: &mut Console) -> io::Result<()> {
    match command {
        Command::New(request) => new::print(&request, &mut console.out),
        Command::Inspect { json, input } => console.for_each_id(&input, |prefix, ulid| {
            Ok(inspect::describe(prefix, ulid, json))
        }),
        Command::Convert {
            to,
            prefix,
            separator,
            input,
        } => {
            let head: String = separator.head(prefix.as_deref());
            console.for_each_id(&input, |own, ulid| match (own, &prefix) {
                (Some(own), Some(new)) if !own.eq_ignore_ascii_case(new) => Err(format!(
                    "the prefix is `{own}`, not `{new}`; to relabel the ID, first convert it without --prefix"
                )
                .into()),
                _ => Ok(format!("{head}{}", to.text(ulid))),
            })
        }
        Command::Range {
            start,
            end,
            prefix,
            separator,
            to,
        } => {
            if end < start {
                args::refuse("END is before START");
            }
            if to == Notation::Base64url {
                args::refuse("base64url does not sort as its IDs do, so it has no range");
            }
            let bounds = Ulid::range(start..end).map_err(io::Error::other)?;
            let head: String = separator.head(prefix.as_deref());
            let (first, second) = (to.text(bounds.start), to.text(bounds.end));
            writeln!(console.out, "{head}{first}\n{head}{second}")
        }
        Command::Sql { dialect } => console.out.write_all(match dialect {
            Dialect::Postgres => include_bytes!("../sql/postgres.sql"),
            Dialect::Mysql => include_bytes!("../sql/mysql.sql"),
        }),
    }
}
