//! Lines of text from a stranger: of bounded length, and in whatever encoding their shell chose.

use std::io::{self, BufRead};

/// The longest line that is read, in bytes of UTF-8 or units of UTF-16.
const LONGEST_LINE: usize = 1_000_000;

/// A line that cannot be read. The lines after it still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLine {
    #[error("the line is longer than 1 MB")]
    TooLong,
    #[error("the line is not valid UTF-8")]
    NotUtf8,
    #[error("the line is not valid UTF-16")]
    NotUtf16,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// With the function that joins two bytes in the stream's order.
    Utf16(fn([u8; 2]) -> u16),
}

/// The lines of a stream, trimmed, without the blank ones.
pub(crate) struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    is_in_refused_line: bool,
}

impl Encoding {
    /// UTF-16 gives itself away by its zero bytes, or by a byte order mark sent ahead of them.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe] | [0xff, 0xfe, _, 0, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => {
                Self::Utf16(u16::from_le_bytes)
            }
            [0xfe, 0xff] | [0xfe, 0xff, 0, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => {
                Self::Utf16(u16::from_be_bytes)
            }
            _ => Self::Utf8,
        }
    }

    fn decode(self, units: &[u16]) -> Result<String, BadLine> {
        match self {
            Self::Utf8 => String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
                .map_err(|_| BadLine::NotUtf8),
            Self::Utf16(_) => String::from_utf16(units).map_err(|_| BadLine::NotUtf16),
        }
    }
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, encoding: None, is_in_refused_line: false }
    }

    /// The next line, or `None` at the end of the stream.
    ///
    /// A line that is too long is refused at once, since its end may never come.
    pub(crate) fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => *self.encoding.insert(Encoding::of(self.input.fill_buf()?)),
        };
        let mut units = Vec::new();
        loop {
            let unit = self.unit(encoding)?;
            match unit {
                None | Some(0x0a | 0x0d) => {
                    self.is_in_refused_line = false;
                    let line = encoding.decode(&units).map(|line| trimmed(&line).to_owned());
                    if line.as_deref() != Ok("") {
                        return Ok(Some(line));
                    }
                    if unit.is_none() {
                        return Ok(None);
                    }
                    units.clear();
                }
                Some(_) if self.is_in_refused_line => {}
                Some(_) if units.len() == LONGEST_LINE => {
                    self.is_in_refused_line = true;
                    return Ok(Some(Err(BadLine::TooLong)));
                }
                Some(unit) => units.push(unit),
            }
        }
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(match encoding {
            Encoding::Utf8 => Some(first.into()),
            Encoding::Utf16(join) => self.byte()?.map(|second| join([first, second])),
        })
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(usize::from(byte.is_some()));
        Ok(byte)
    }
}

/// Byte order marks start any line of files that were joined, and DOS ends a file with Ctrl-Z.
fn trimmed(line: &str) -> &str {
    line.trim_matches(|mark: char| mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{1a}'))
}
