//! Standard input and output, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use ulid_core::__command::trim_pasted;

use crate::args::Input;
use crate::lines::Lines;
use crate::reading::{self, Id};

type Out = BufWriter<StdoutLock<'static>>;

pub struct Console {
    pub out: Out,
    has_failed: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            out: BufWriter::new(io::stdout().lock()),
            has_failed: false,
        }
    }

    /// Prints each ID of the arguments, or else of standard input. A bad one does not stop the rest.
    ///
    /// `doubt` gives a warning that only this command has.
    pub fn for_each_id(
        &mut self,
        input: &Input,
        doubt: impl Fn(&Id) -> Option<String>,
        print: impl Fn(&Id, &mut Out) -> io::Result<()>,
    ) -> io::Result<()> {
        let handle =
            |console: &mut Self, place: &str, number: usize, text: Result<&str, String>| {
                match text
                    .map_err(Box::from)
                    .and_then(|text| reading::read(text, input.from))
                {
                    Ok(id) => {
                        if let Some(warning) = id.warning.clone().or_else(|| doubt(&id)) {
                            console.out.flush()?;
                            tell(format_args!("{place} {number}: warning: {warning}"));
                        }
                        print(&id, &mut console.out)
                    }
                    Err(error) => {
                        // Keeps the report in its place among the results.
                        let flushed = console.out.flush();
                        console.report(format_args!("{place} {number}: {error}"));
                        flushed
                    }
                }
            };
        if !input.ids.is_empty() {
            let mut numbered = (1..).zip(&input.ids);
            return numbered.try_for_each(|(number, id)| {
                handle(self, "argument", number, Ok(&id.to_string_lossy()))
            });
        }
        let mut lines = Lines::new(io::stdin().lock())?;
        for number in 1.. {
            match lines.next(|| self.out.flush())? {
                None => break,
                Some(Ok(text)) if trim_pasted(text).is_empty() => {}
                Some(text) => handle(self, "line", number, text)?,
            }
        }
        Ok(())
    }

    pub fn finish(mut self, outcome: io::Result<()>) -> ExitCode {
        match outcome.and_then(|()| self.out.flush()) {
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => self.report(error),
            _ => {}
        }
        ExitCode::from(u8::from(self.has_failed))
    }

    fn report(&mut self, problem: impl Display) {
        self.has_failed = true;
        tell(problem);
    }
}

fn tell(problem: impl Display) {
    // With standard error closed, the exit status is all that is left to tell.
    let _ = io::stderr().write_all(format!("typed-ulid: {problem}\n").as_bytes());
}
