//! The form of a code of version 2: tagged sections of numbers, each number and length up to 32 bits.
//!
//! A later release adds a tag, not a version, and an earlier one then calls the code newer.

use std::collections::BTreeMap;

use quadrille_engine::Setup;
use quadrille_engine::hosting::BadFields;

use super::bits::{self, Reader};
use super::{BadLink, VERSION_BITS};

pub(super) const VERSION: usize = 2;

const END: usize = 0;
const SETUP: usize = 1;

/// A number is written in digits of this width, each after a bit that says whether another follows.
const DIGIT_BITS: u32 = 4;
const MOST_DIGITS: u32 = u32::BITS / DIGIT_BITS;

/// A game's setup, and whatever else a code says, by tag.
pub struct Sections(BTreeMap<usize, Vec<usize>>);

impl Sections {
    pub fn of(setup: &Setup) -> Self {
        let (kind, fields) = setup.fields();
        let numbers = [kind].into_iter().chain(fields);
        let mut sections = Self(BTreeMap::new());
        sections.put(SETUP, numbers.map(usize::from).collect());
        sections
    }

    /// An empty section is left out.
    pub fn put(&mut self, tag: usize, numbers: Vec<usize>) {
        if !numbers.is_empty() {
            self.0.insert(tag, numbers);
        }
    }

    pub fn to_code(self) -> String {
        let numbers = self
            .0
            .into_iter()
            .flat_map(|(tag, numbers)| [vec![tag, numbers.len()], numbers].concat());
        bits::write([VERSION].into_iter().chain(numbers.chain([END]).flat_map(digits)))
    }

    /// Reads the code that a text starts with, and gives what follows it too.
    pub fn from_start_of(text: &str) -> Result<(Self, &str), BadLink> {
        let mut bits = Reader::new(text);
        if bits.take(VERSION_BITS)? != VERSION {
            return Err(BadLink::Newer);
        }
        Ok((Self::read(&mut bits)?, bits.rest()))
    }

    /// Reads all that follows the version.
    pub(super) fn read(bits: &mut Reader) -> Result<Self, BadLink> {
        let mut sections = BTreeMap::new();
        loop {
            let tag = read_number(bits)?;
            if tag == END {
                return bits.verify().map(|()| Self(sections));
            }
            let numbers =
                (0..read_number(bits)?).map(|_| read_number(bits)).collect::<Result<_, _>>()?;
            if sections.insert(tag, numbers).is_some() {
                return Err(BadLink::Damaged);
            }
        }
    }

    pub fn take(&mut self, tag: usize) -> Vec<usize> {
        self.0.remove(&tag).unwrap_or_default()
    }

    /// The setup, once the reader has taken every other section that it knows.
    pub fn into_setup(mut self) -> Result<Setup, BadLink> {
        let numbers = self.take(SETUP);
        if self.0.is_empty() { setup_from(&numbers) } else { Err(BadLink::Newer) }
    }
}

fn digits(number: usize) -> impl Iterator<Item = usize> {
    let count = number.max(1).ilog2() / DIGIT_BITS + 1;
    (0..count).rev().map(move |place| {
        let digit = (number >> (place * DIGIT_BITS)) % (1 << DIGIT_BITS);
        usize::from(place > 0) << DIGIT_BITS | digit
    })
}

fn read_number(bits: &mut Reader) -> Result<usize, BadLink> {
    let mut number = 0;
    for _ in 0..MOST_DIGITS {
        let is_last = bits.take(1)? == 0;
        number = number << DIGIT_BITS | bits.take(DIGIT_BITS)?;
        if is_last {
            return Ok(number);
        }
    }
    Err(BadLink::Damaged)
}

fn setup_from(numbers: &[usize]) -> Result<Setup, BadLink> {
    let mut numbers = numbers.iter();
    let mut take = |width: u32| match numbers.next() {
        Some(&number) if number >> width == 0 => Ok(number as u8),
        Some(_) => Err(BadFields::OutOfRange),
        None => Err(BadFields::TooFew),
    };
    let setup = take(u8::BITS).and_then(|kind| Setup::from_fields(kind, &mut take));
    match (setup, numbers.next()) {
        (Ok(setup), None) => Ok(setup),
        // A later release may add a field to a game's setup.
        (Ok(_), Some(_)) | (Err(BadFields::UnknownKind), _) => Err(BadLink::Newer),
        (Err(BadFields::TooFew | BadFields::OutOfRange), _) => Err(BadLink::Damaged),
    }
}
