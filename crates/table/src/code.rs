//! Bits as text that chat and mail leave alone: digits and letters of one case, then a checksum.

const SYMBOLS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_SYMBOL: u32 = 5;
const CHECKSUM_BITS: u32 = 25;

/// What is wrong with a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error(
        "This link has been cut off: its end is missing. Ask for it again, and copy all of it."
    )]
    CutOff,
    #[error("This link is damaged: some of its letters have changed. Ask for it again.")]
    Damaged,
    #[error(
        "This link is damaged, or comes from a newer version of Quadrille. Update, then try again."
    )]
    Newer,
    #[error("This link holds a game that breaks the rules.")]
    Illegal,
    #[error("This link holds a Battleship game that is not over, so it cannot be shown.")]
    Unfinished,
    #[error("This link holds a game, not a challenge.")]
    NotAChallenge,
}

/// A cyclic check: it catches every change that lies within five neighbouring symbols.
fn checksum(bits: &[bool]) -> u32 {
    const POLYNOMIAL: u32 = 0x010c_9a6b;
    const MASK: u32 = (1 << CHECKSUM_BITS) - 1;
    bits.iter().fold(MASK, |sum, &bit| {
        let carries = (sum >> (CHECKSUM_BITS - 1) == 1) != bit;
        (sum << 1) & MASK ^ if carries { POLYNOMIAL } else { 0 }
    })
}

fn number(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

#[derive(Default)]
pub(crate) struct Writer(Vec<bool>);

impl Writer {
    pub(crate) fn put(&mut self, value: impl Into<u32>, width: u32) {
        let value = value.into();
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    pub(crate) fn finish(mut self) -> String {
        self.0.resize(self.0.len().next_multiple_of(BITS_PER_SYMBOL as usize), false);
        self.put(checksum(&self.0), CHECKSUM_BITS);
        let symbols = self.0.chunks(BITS_PER_SYMBOL as usize);
        symbols.map(|bits| char::from(SYMBOLS[number(bits) as usize])).collect()
    }
}

pub(crate) struct Reader {
    bits: Vec<bool>,
    read: usize,
}

impl Reader {
    pub(crate) fn new(text: &str) -> Result<Self, BadLink> {
        let mut bits = Writer::default();
        for letter in text.bytes() {
            let value = SYMBOLS.iter().position(|&symbol| symbol == letter.to_ascii_lowercase());
            bits.put(value.ok_or(BadLink::Damaged)? as u32, BITS_PER_SYMBOL);
        }
        Ok(Self { bits: bits.0, read: 0 })
    }

    fn take_wide(&mut self, width: u32) -> Result<u32, BadLink> {
        let end = self.read + width as usize;
        let bits = self.bits.get(self.read..end).ok_or(BadLink::CutOff)?;
        self.read = end;
        Ok(number(bits))
    }

    /// The next number, of at most eight bits.
    pub(crate) fn take(&mut self, width: u32) -> Result<u8, BadLink> {
        self.take_wide(width).map(|value| value as u8)
    }

    pub(crate) fn flag(&mut self) -> Result<bool, BadLink> {
        Ok(self.take(1)? == 1)
    }

    /// Checks that the checksum comes next, agrees, and ends the text.
    pub(crate) fn finish(mut self) -> Result<(), BadLink> {
        self.read = self.read.next_multiple_of(BITS_PER_SYMBOL as usize);
        let expected = checksum(&self.bits[..self.read]);
        let is_sound = self.take_wide(CHECKSUM_BITS)? == expected && self.read == self.bits.len();
        if is_sound { Ok(()) } else { Err(BadLink::Damaged) }
    }
}
