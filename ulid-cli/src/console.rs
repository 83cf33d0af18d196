//! Standard input and output, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use typed_ulid::Ulid;
use ulid_core::__command::{read_any_id, trim_pasted};

use crate::args::Input;
use crate::lines::{self, Lines, Outcome};
use crate::notation::Notation;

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

    /// Reads each ID in the arguments, or each line of standard input if there are none. It passes the ID's prefix and
    /// value to `show`, and prints the result. A bad ID is reported, and does not stop the rest.
    pub fn for_each_id(
        &mut self,
        input: &Input,
        show: impl Fn(Option<String>, Ulid) -> Outcome<String>,
    ) -> io::Result<()> {
        let answer = |text: &str| {
            let (prefix, ulid) = read_any_id(text, input.from.map(Notation::digits))?;
            show(prefix, ulid)
        };
        if !input.ids.is_empty() {
            return (1..).zip(&input.ids).try_for_each(|(number, id)| {
                let text = lines::text(id.as_encoded_bytes());
                self.print("argument", number, text.and_then(answer))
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
                // Flush first, so that the error appears after the results of the earlier IDs.
                let flushed = self.out.flush();
                flushed.and(self.report(format_args!("{place} {number}: {error}")))
            }
        }
    }

    pub fn finish(mut self, outcome: io::Result<()>) -> ExitCode {
        match outcome.and_then(|()| self.out.flush()) {
            // A broken pipe is no failure: it means that a reader such as `head` has all that it wants.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => _ = self.report(error),
            _ => {}
        }
        ExitCode::from(u8::from(self.has_failed))
    }

    /// Writes `problem` to standard error, and makes the exit status 1. It returns an error only for a broken pipe. Any
    /// other failure to write is ignored, because the exit status still shows that something went wrong.
    fn report(&mut self, problem: impl Display) -> io::Result<()> {
        self.has_failed = true;
        match io::stderr().write_all(format!("typed-ulid: {problem}\n").as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(error),
            _ => Ok(()),
        }
    }
}
