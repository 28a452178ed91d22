//! Bits as text that chat and mail leave alone: digits and letters of one case, then a checksum.

use super::BadLink;

const SYMBOLS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_SYMBOL: u32 = 5;
const CHECKSUM_BITS: u32 = 25;

/// A cyclic check: it catches every change that lies within five neighbouring symbols.
fn checksum(bits: &[bool]) -> usize {
    const POLYNOMIAL: usize = 0x010c_9a6b;
    const MASK: usize = (1 << CHECKSUM_BITS) - 1;
    bits.iter().fold(MASK, |sum, &bit| {
        let carries = (sum >> (CHECKSUM_BITS - 1) == 1) != bit;
        (sum << 1) & MASK ^ if carries { POLYNOMIAL } else { 0 }
    })
}

fn to_number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |number, &bit| number << 1 | usize::from(bit))
}

fn to_bits(number: usize, width: u32) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

/// Writes symbols, given by their values, and then their checksum.
pub(super) fn write(values: impl Iterator<Item = usize>) -> String {
    let mut bits: Vec<bool> = values.flat_map(|value| to_bits(value, BITS_PER_SYMBOL)).collect();
    bits.extend(to_bits(checksum(&bits), CHECKSUM_BITS));
    bits.chunks(BITS_PER_SYMBOL as usize).map(|bits| char::from(SYMBOLS[to_number(bits)])).collect()
}

pub(super) struct Reader<'a> {
    text: &'a str,
    /// The bits of the text, up to its first character that is no symbol.
    bits: Vec<bool>,
    read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let value =
            |letter: u8| SYMBOLS.iter().position(|&symbol| symbol == letter.to_ascii_lowercase());
        let values = text.bytes().map_while(value);
        let bits = values.flat_map(|value| to_bits(value, BITS_PER_SYMBOL)).collect();
        Self { text, bits, read: 0 }
    }

    pub(super) fn take(&mut self, width: u32) -> Result<usize, BadLink> {
        let end = self.read + width as usize;
        let number = to_number(self.bits.get(self.read..end).ok_or(self.why_too_short())?);
        self.read = end;
        Ok(number)
    }

    pub(super) fn why_too_short(&self) -> BadLink {
        let is_all_symbols = self.bits.len() == self.text.len() * BITS_PER_SYMBOL as usize;
        if is_all_symbols { BadLink::CutOff } else { BadLink::Damaged }
    }

    /// Checks that the checksum comes next, and agrees.
    pub(super) fn verify(&mut self) -> Result<(), BadLink> {
        self.read = self.read.next_multiple_of(BITS_PER_SYMBOL as usize);
        let expected = checksum(&self.bits[..self.read]);
        if self.take(CHECKSUM_BITS)? == expected { Ok(()) } else { Err(BadLink::Damaged) }
    }

    /// The text that has not been read.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.read.div_ceil(BITS_PER_SYMBOL as usize)..]
    }
}
