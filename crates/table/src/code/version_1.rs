//! The first version of a code: fields of fixed widths, in a fixed order.

use quadrille_engine::hosting::BadFields;
use quadrille_engine::{BySeat, Seat, Setup, Size, Variant};

use super::bits::{Reader, Writer};
use super::{BadLink, Unchecked, VERSION_BITS};
use crate::{Controller, Token, Transcript};

pub(super) const VERSION: usize = 1;
const KIND_BITS: u32 = 4;
const PLAYER_BITS: u32 = 3;
const COUNT_BITS: u32 = 8;
/// The last kind of game that the first release knows.
const LAST_KIND: u8 = 4;

fn cell_bits(size: Size) -> u32 {
    (size.area() - 1).ilog2() + 1
}

/// Whether the first release knows a game. Those with secrets have no setup yet, and it knows them.
pub(crate) fn holds_variant(variant: Variant) -> bool {
    Setup::without_secrets(variant, Seat::First).is_none_or(|setup| setup.fields().0 <= LAST_KIND)
}

/// `None` for a game that this version cannot hold.
pub(super) fn write(game: &Transcript) -> Option<Writer> {
    let (kind, setup) = game.record.setup().fields();
    let knows_players = game.players.0.iter().all(|player| player.fits_version_1());
    if kind > LAST_KIND || !knows_players || game.resigned.is_some() {
        return None;
    }
    let (size, moves) = (game.variant().size(), game.record.moves());
    let mut fields = vec![(VERSION, VERSION_BITS), (kind.into(), KIND_BITS)];
    fields.extend(setup.iter().map(|field| (field.value.into(), field.width)));
    fields.extend(game.players.0.map(|player| (player.number(), PLAYER_BITS)));
    fields.extend([(game.first_token as usize, 1), (moves.len(), COUNT_BITS)]);
    fields.extend(moves.iter().map(|&cell| (size.index(cell), cell_bits(size))));
    Writer::new(&fields)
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
    Ok(Unchecked { setup, players, first_token, moves, resigned: None })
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
    let player = Controller::from_number(bits.take(PLAYER_BITS)?);
    player.filter(|player| player.fits_version_1()).ok_or(BadLink::Damaged)
}
