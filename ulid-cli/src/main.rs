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
        Command::Convert { to, prefix, input } => console.for_each_id(
            &input,
            |_| None,
            |id, out| to.print(prefix.as_deref(), id.ulid, out),
        ),
        Command::Range {
            start,
            end,
            prefix,
            to,
        } => {
            if end < start {
                args::refuse("END is before START");
            }
            let bounds = Ulid::range(start..end).map_err(io::Error::other)?;
            to.print(prefix.as_deref(), bounds.start, &mut console.out)?;
            to.print(prefix.as_deref(), bounds.end, &mut console.out)
        }
        Command::Sql { dialect } => console.out.write_all(match dialect {
            Dialect::Postgres => include_bytes!("../sql/postgres.sql"),
            Dialect::Mysql => include_bytes!("../sql/mysql.sql"),
        }),
    }
}
