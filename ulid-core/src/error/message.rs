//! Text put together in `const` code, so that compile-time and run-time errors read alike.

const CAPACITY: usize = 512;

/// A line of text on the stack. A piece that does not fit is left out.
#[doc(hidden)]
pub struct Message {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Message {
    pub(crate) const fn new() -> Self {
        Self {
            bytes: [0; CAPACITY],
            len: 0,
        }
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    pub(crate) const fn push(&mut self, piece: &str) -> &mut Self {
        let free: &mut [u8] = self.bytes.split_at_mut(self.len).1;
        if let Some((target, _)) = free.split_at_mut_checked(piece.len()) {
            target.copy_from_slice(piece.as_bytes());
            self.len += piece.len();
        }
        self
    }

    pub(crate) const fn push_char(&mut self, character: char) -> &mut Self {
        self.push(character.encode_utf8(&mut [0; 4]))
    }

    pub(crate) const fn push_number(&mut self, number: u32, radix: u32) -> &mut Self {
        if number >= radix {
            self.push_number(number / radix, radix);
        }
        self.push_char(char::from_digit(number % radix, radix).unwrap())
    }

    /// Pushes a character of the input in a form that cannot break or reorder a log line. A
    /// character that is not ASCII also shows its code point, since it can look just like a valid
    /// one, as the Cyrillic U+0410 looks like `A`.
    pub(crate) const fn push_quoted(&mut self, character: char) -> &mut Self {
        let code = character as u32;
        self.push("`");
        match character {
            '\t' => self.push("\\t`"),
            '\n' => self.push("\\n`"),
            '\r' => self.push("\\r`"),
            ' '..='~' => self.push_char(character).push("`"),
            // Latin, Greek, Cyrillic, dashes, quotes and currency signs: all visible.
            '\u{A1}'..='\u{AC}'
            | '\u{AE}'..='\u{24F}'
            | '\u{391}'..='\u{481}'
            | '\u{2010}'..='\u{2027}'
            | '\u{20A0}'..='\u{20BF}' => {
                self.push_char(character).push("` (U+");
                let mut place = 0x1000;
                while place > 0 {
                    let digit = char::from_digit(code / place % 16, 16).unwrap();
                    self.push_char(digit.to_ascii_uppercase());
                    place /= 16;
                }
                self.push(")")
            }
            _ => self.push("\\u{").push_number(code, 16).push("}`"),
        }
    }
}

/// Panics with the type's name and then `reason`. In `const` code, the panic stops the build.
#[track_caller]
pub(crate) const fn refuse_type(name: &str, reason: &str) {
    let mut message = Message::new();
    message.push("`").push(name).push("` ").push(reason);
    panic!("{}", message.as_str());
}
