//! The second version of a code: tagged sections of numbers, each number and length up to 32 bits.
//!
//! A later release adds a tag, not a version, and an earlier one then calls the code newer.

use std::collections::BTreeMap;

use quadrille_engine::hosting::BadFields;
use quadrille_engine::{BySeat, Seat, Setup};

use super::bits::{Reader, Writer};
use super::{BadLink, Unchecked, VERSION_BITS};
use crate::{Controller, Token, Transcript};

pub(super) const VERSION: usize = 2;

const END: usize = 0;
const SETUP: usize = 1;
const PLAYERS: usize = 2;
const MOVES: usize = 3;
const RESIGNED: usize = 4;

/// A number is written in digits of this width, each after a bit that says whether another follows.
const DIGIT_BITS: u32 = 4;
const MOST_DIGITS: u32 = u32::BITS / DIGIT_BITS;

pub(super) fn write(game: &Transcript) -> Writer {
    let (kind, fields) = game.record.setup().fields();
    let setup = [kind].into_iter().chain(fields.iter().map(|field| field.value));
    let [first, second] = game.players.0.map(Controller::number);
    let size = game.variant().size();
    let sections = [
        (SETUP, setup.map(usize::from).collect()),
        (PLAYERS, vec![first, second, game.first_token as usize]),
        (MOVES, game.record.moves().iter().map(|&cell| size.index(cell)).collect()),
        (RESIGNED, Vec::from_iter(game.resigned.map(|seat| seat as usize))),
    ];
    let numbers = sections
        .into_iter()
        .filter(|(_, numbers)| !numbers.is_empty())
        .flat_map(|(tag, numbers)| [vec![tag, numbers.len()], numbers].concat());
    let mut fields = vec![(VERSION, VERSION_BITS)];
    fields.extend(numbers.chain([END]).flat_map(digits));
    Writer::new(&fields).expect("every digit fits its width")
}

fn digits(number: usize) -> impl Iterator<Item = (usize, u32)> {
    let count = number.max(1).ilog2() / DIGIT_BITS + 1;
    (0..count).rev().flat_map(move |place| {
        let digit = (number >> (place * DIGIT_BITS)) % (1 << DIGIT_BITS);
        [(usize::from(place > 0), 1), (digit, DIGIT_BITS)]
    })
}

pub(super) fn read(bits: &mut Reader) -> Result<Unchecked, BadLink> {
    let mut sections = read_sections(bits)?;
    bits.verify()?;
    let [setup, players, moves, resigned] =
        [SETUP, PLAYERS, MOVES, RESIGNED].map(|tag| sections.remove(&tag).unwrap_or_default());
    if !sections.is_empty() {
        return Err(BadLink::Newer);
    }
    let setup = setup_from(&setup)?;
    let [first, second, token @ (0 | 1)] = players[..] else { return Err(BadLink::Damaged) };
    let player = |number| Controller::from_number(number).ok_or(BadLink::Newer);
    let size = setup.variant().size();
    let cell = |index| (index < size.area()).then(|| size.cell(index)).ok_or(BadLink::Illegal);
    Ok(Unchecked {
        setup,
        players: BySeat([player(first)?, player(second)?]),
        first_token: Token::BOTH[token],
        moves: moves.into_iter().map(cell).collect::<Result<_, _>>()?,
        resigned: match resigned[..] {
            [] => None,
            [seat @ (0 | 1)] => Some(Seat::BOTH[seat]),
            _ => return Err(BadLink::Damaged),
        },
    })
}

fn read_sections(bits: &mut Reader) -> Result<BTreeMap<usize, Vec<usize>>, BadLink> {
    let mut sections = BTreeMap::new();
    loop {
        let tag = read_number(bits)?;
        if tag == END {
            return Ok(sections);
        }
        let numbers =
            (0..read_number(bits)?).map(|_| read_number(bits)).collect::<Result<_, _>>()?;
        if sections.insert(tag, numbers).is_some() {
            return Err(BadLink::Damaged);
        }
    }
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
