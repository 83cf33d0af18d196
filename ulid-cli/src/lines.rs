//! Lines of a list as people save it, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Room for any ID with generous padding.
const MAX_LINE_LEN: usize = 4096;

pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    follows_return: bool,
}

impl Lines {
    /// Takes UTF-8 and UTF-16, with or without a byte-order mark.
    pub fn new(mut source: impl Read + 'static) -> io::Result<Self> {
        let mut start: Vec<u8> = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        let unmarked = match start[..] {
            [1..=0x7F, 0] => Some(UTF_16LE),
            [0, 1..=0x7F] => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .build(io::Cursor::new(start).chain(source));
        Ok(Self {
            source: BufReader::new(Box::new(decoded)),
            line: Vec::new(),
            follows_return: false,
        })
    }

    /// The next line, or why it is no text. A line ends at LF, CRLF or CR.
    ///
    /// `before_waiting` runs whenever input may be slow to come.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Result<&str, String>>> {
        self.line.clear();
        loop {
            if self.source.buffer().is_empty() {
                before_waiting()?;
            }
            let Some(&byte) = self.source.fill_buf()?.first() else {
                return Ok((!self.line.is_empty()).then(|| self.text()));
            };
            self.source.consume(1);
            let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => return Ok(Some(self.text())),
                _ if self.line.len() > MAX_LINE_LEN => {}
                _ => self.line.push(byte),
            }
        }
    }

    fn text(&self) -> Result<&str, String> {
        if self.line.len() > MAX_LINE_LEN {
            return Err(format!("the line is longer than {MAX_LINE_LEN} bytes"));
        }
        str::from_utf8(&self.line).map_err(|error| format!("the line is not text: {error}"))
    }
}
