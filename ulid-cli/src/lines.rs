//! Reads a list of IDs line by line in constant memory, in the encodings and line endings that people's tools save.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Room for any ID with generous padding.
const MAX_LINE_LEN: usize = 4096;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    follows_return: bool,
}

impl<R: Read> Lines<R> {
    /// Takes UTF-8, and UTF-16 with a byte-order mark.
    pub fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(source);
        Self {
            source: BufReader::new(decoded),
            line: Vec::new(),
            follows_return: false,
        }
    }

    /// The next line, or the reason that it is not valid text. A line ends at LF, CRLF or CR.
    ///
    /// `before_waiting` runs before each read that may block, so that the caller can flush its output.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Outcome<&str>>> {
        self.line.clear();
        loop {
            if self.source.buffer().is_empty() {
                before_waiting()?;
            }
            let Some(&byte) = self.source.fill_buf()?.first() else {
                return Ok((!self.line.is_empty()).then(|| text(&self.line)));
            };
            self.source.consume(1);
            let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => return Ok(Some(text(&self.line))),
                _ if self.line.len() > MAX_LINE_LEN => {}
                _ => self.line.push(byte),
            }
        }
    }
}

/// A line or an argument as text.
pub fn text(line: &[u8]) -> Outcome<&str> {
    if line.len() > MAX_LINE_LEN {
        return Err(format!("the line is longer than {MAX_LINE_LEN} bytes").into());
    }
    let text = str::from_utf8(line)
        .ok()
        .filter(|text| !text.contains('\0'));
    Ok(text.ok_or("the line is not text in UTF-8, or in UTF-16 with a byte-order mark")?)
}
