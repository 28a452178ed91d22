//! Reads the first version of a code: fields of fixed widths, in a fixed order.

use quadrille_engine::hosting::BadFields;
use quadrille_engine::{BySeat, Setup, Size};

use super::bits::Reader;
use super::{BadLink, Unchecked};
use crate::{Controller, Token};

pub(super) const VERSION: usize = 1;
const KIND_BITS: u32 = 4;
const PLAYER_BITS: u32 = 3;
const COUNT_BITS: u32 = 8;
/// The last kind of game, and the last player, that the first release knew.
const LAST_KIND: u8 = 4;
const LAST_PLAYER: usize = 4;

fn cell_bits(size: Size) -> u32 {
    (size.area() - 1).ilog2() + 1
}

pub(super) fn read(bits: &mut Reader) -> Result<Unchecked, BadLink> {
    let setup = read_setup(bits)?;
    let players = BySeat([read_player(bits)?, read_player(bits)?]);
    let first_token = Token::BOTH[bits.take(1)?];
    let size = setup.variant().size();
    let moves = (0..bits.take(COUNT_BITS)?)
        .map(|_| Ok(size.cell(bits.take(cell_bits(size))?)))
        .collect::<Result<_, BadLink>>()?;
    bits.verify()?;
    Ok(Unchecked {
        setup,
        players,
        first_token,
        moves,
        resigned: None,
        out_of_time: BySeat::default(),
    })
}

fn read_setup(bits: &mut Reader) -> Result<Setup, BadLink> {
    let kind = bits.take(KIND_BITS)? as u8;
    if kind > LAST_KIND {
        return Err(BadLink::Newer);
    }
    let mut take = |width| bits.take(width).map(|value| value as u8).map_err(|_| BadFields::TooFew);
    Setup::from_fields(kind, &mut take).map_err(|fault| match fault {
        BadFields::TooFew => bits.why_too_short(),
        BadFields::OutOfRange => BadLink::Damaged,
        BadFields::UnknownKind => BadLink::Newer,
    })
}

fn read_player(bits: &mut Reader) -> Result<Controller, BadLink> {
    let number = bits.take(PLAYER_BITS)?;
    Controller::from_number(number).filter(|_| number <= LAST_PLAYER).ok_or(BadLink::Damaged)
}
