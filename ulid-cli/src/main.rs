//! The `typed-ulid` command.

mod args;
mod console;
mod doubt;
mod inspect;
mod lines;
mod new;
mod notation;
mod reading;
mod time;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use typed_ulid::Ulid;

use args::{Args, Command, Dialect};
use console::Console;

fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = run(Args::parse().command, &mut console);
    console.finish(outcome)
}

fn run(command: Command, console: &mut Console) -> io::Result<()> {
    match command {
        Command::New(request) => new::print(&request, &mut console.out),
        Command::Inspect { json, input } => console.for_each_id(
            &input,
            |id| doubt::about_time(id.ulid),
            |id, out| inspect::print(id, json, out),
        ),
        Command::Convert {
            to,
            prefix,
            separator,
            input,
        } => {
            let head: String = separator.head(prefix.as_deref());
            console.for_each_id(
                &input,
                |id| doubt::about_prefix(id.prefix.as_deref()?, prefix.as_deref()?),
                |id, out| writeln!(out, "{head}{}", to.text(id.ulid)),
            )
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
