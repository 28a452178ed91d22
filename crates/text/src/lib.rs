//! Reads the text that people give Quadrille: the arena's input, and backups.

use std::io::{BufRead, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Names the encoding of JSON text to a decoder. JSON starts in ASCII, so UTF-16 shows by its zero
/// bytes even without a mark.
pub fn encoding_of(start: &[u8]) -> &'static str {
    match start {
        [_, 0 | 0xfe, 1..=0x7f, 0, ..] => "utf-16le",
        [0 | 0xfe, _, 0, 1..=0x7f, ..] => "utf-16be",
        _ => "utf-8",
    }
}

/// Turns JSON text in UTF-8 or UTF-16, with or without a byte order mark, into UTF-8 without one.
/// What cannot be decoded becomes U+FFFD.
///
/// It waits for the first bytes of a stream before it returns.
///
/// ```
/// let text = std::io::read_to_string(quadrille_text::decoded(&b"[\0]\0"[..]))?;
/// assert_eq!(text, "[]");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decoded(mut reader: impl BufRead) -> impl Read {
    // A reader that fails here fails again when it is read.
    let start = reader.fill_buf().unwrap_or_default();
    let encoding = Encoding::for_label(encoding_of(start).as_bytes());
    // Some programs send their mark ahead of the text.
    let is_too_soon_to_tell = start.len() < 4;
    DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(is_too_soon_to_tell)
        .build(reader)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "{\"name\": \"Zoë \u{10a} 🚢\"}\r\n";

    fn read(bytes: impl BufRead) -> String {
        std::io::read_to_string(decoded(bytes)).unwrap()
    }

    fn encodings(text: &str) -> [Vec<u8>; 3] {
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        [text.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
    }

    #[test]
    fn every_encoding_reads_alike_with_or_without_a_mark() {
        for bytes in [encodings(TEXT), encodings(&format!("\u{feff}{TEXT}"))].concat() {
            assert_eq!(read(&bytes[..]), TEXT);
        }
    }

    #[test]
    fn a_mark_may_arrive_ahead_of_the_text() {
        for (mark, text) in encodings("\u{feff}").iter().zip(encodings(TEXT)) {
            assert_eq!(read(mark.chain(&text[..])), TEXT);
        }
    }

    #[test]
    fn bad_bytes_spoil_only_themselves() {
        assert_eq!(read(&b"caf\xe9\n{}"[..]), "caf\u{fffd}\n{}");
        assert_eq!(read(&b"\0\n{}"[..]), "\0\n{}");
        assert_eq!(read(&b""[..]), "");
    }
}
