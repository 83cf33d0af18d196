//! Standard input and output, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use ulid_core::__command::trim_pasted;

use crate::args::Input;
use crate::lines::Lines;
use crate::reading::{self, Id, Outcome};

pub struct Console {
    pub out: BufWriter<StdoutLock<'static>>,
    has_failed: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            out: BufWriter::new(io::stdout().lock()),
            has_failed: false,
        }
    }

    /// Prints what `show` makes of each ID of the arguments, or else of standard input. A bad one
    /// does not stop the rest.
    pub fn for_each_id(
        &mut self,
        input: &Input,
        show: impl Fn(Id) -> Outcome<String>,
    ) -> io::Result<()> {
        let answer = |text: &str| reading::read(text, input.from).and_then(&show);
        if !input.ids.is_empty() {
            return (1..).zip(&input.ids).try_for_each(|(number, id)| {
                self.print("argument", number, answer(&id.to_string_lossy()))
            });
        }
        let mut lines = Lines::new(io::stdin().lock());
        for number in 1.. {
            match lines.next(|| self.out.flush())? {
                None => break,
                Some(Ok(text)) if trim_pasted(text).is_empty() => {}
                Some(text) => self.print("line", number, text.and_then(answer))?,
            }
        }
        Ok(())
    }

    fn print(&mut self, place: &str, number: u64, answer: Outcome<String>) -> io::Result<()> {
        match answer {
            Ok(text) => writeln!(self.out, "{text}"),
            Err(error) => {
                // Keeps the report in its place among the results.
                let flushed = self.out.flush();
                flushed.and(self.report(format_args!("{place} {number}: {error}")))
            }
        }
    }

    pub fn finish(mut self, outcome: io::Result<()>) -> ExitCode {
        match outcome.and_then(|()| self.out.flush()) {
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => _ = self.report(error),
            _ => {}
        }
        ExitCode::from(u8::from(self.has_failed))
    }

    /// Fails only if the reader has gone. After any other failure, the exit status still tells.
    fn report(&mut self, problem: impl Display) -> io::Result<()> {
        self.has_failed = true;
        match io::stderr().write_all(format!("typed-ulid: {problem}\n").as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(error),
            _ => Ok(()),
        }
    }
}
