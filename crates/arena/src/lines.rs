//! Lines of text from a stranger: of bounded length, in UTF-8 unless a byte order mark says UTF-16.

use std::io::{self, BufRead, BufReader, Read};
use std::iter;

use encoding_rs_io::DecodeReaderBytes;

/// The longest line that is read, in bytes of UTF-8.
const LONGEST_LINE: usize = 1_000_000;

/// A line that is not read. The lines after it still are.
#[derive(Debug, thiserror::Error)]
#[error("the line is longer than 1 MB")]
pub(crate) struct TooLong;

/// The lines of a stream, trimmed, without the blank ones.
///
/// A line that is too long is refused at once, since its end may never come.
pub(crate) fn read(
    input: impl BufRead,
) -> impl Iterator<Item = io::Result<Result<String, TooLong>>> {
    let mut bytes = BufReader::new(DecodeReaderBytes::new(input)).bytes();
    let mut is_in_refused_line = false;
    iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in &mut bytes {
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n' | b'\r') => {
                    is_in_refused_line = false;
                    match trimmed(&line) {
                        Some(text) => return Some(Ok(Ok(text))),
                        None => line.clear(),
                    }
                }
                Ok(_) if is_in_refused_line => {}
                Ok(_) if line.len() == LONGEST_LINE => {
                    is_in_refused_line = true;
                    return Some(Ok(Err(TooLong)));
                }
                Ok(byte) => line.push(byte),
            }
        }
        trimmed(&line).map(|text| Ok(Ok(text)))
    })
}

/// `None` if the line is blank.
fn trimmed(line: &[u8]) -> Option<String> {
    // Byte order marks start any line of files that were joined, and DOS ends a file with Ctrl-Z.
    let is_padding = |mark: char| mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{1a}');
    let text = String::from_utf8_lossy(line).trim_matches(is_padding).to_owned();
    (!text.is_empty()).then_some(text)
}
