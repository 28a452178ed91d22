//! The second version of a game's code, which is made of [`Sections`].

use quadrille_engine::{BySeat, Seat};

use super::{BadLink, Sections, Unchecked};
use crate::{Controller, Token, Transcript};

const PLAYERS: usize = 2;
const MOVES: usize = 3;
const RESIGNED: usize = 4;
const OUT_OF_TIME: usize = 8;

pub(super) fn write(game: &Transcript) -> Sections {
    let [first, second] = game.players.0.map(Controller::number);
    let (size, mut sections) = (game.variant().size(), Sections::of(game.record.setup()));
    sections.put(PLAYERS, vec![first, second, game.first_token as usize]);
    sections.put(
        MOVES,
        game.record.moves().iter().filter_map(|&cell| size.move_number(cell)).collect(),
    );
    sections.put(RESIGNED, Vec::from_iter(game.resigned.map(|seat| seat as usize)));
    let late = Seat::BOTH.into_iter().filter(|&seat| game.out_of_time[seat]);
    sections.put(OUT_OF_TIME, late.map(|seat| seat as usize).collect());
    sections
}

pub(super) fn read(mut sections: Sections) -> Result<Unchecked, BadLink> {
    let [players, moves, resigned] = [PLAYERS, MOVES, RESIGNED].map(|tag| sections.take(tag));
    let late = sections.take(OUT_OF_TIME);
    let setup = sections.into_setup()?;
    let [first, second, token @ (0 | 1)] = players[..] else { return Err(BadLink::Damaged) };
    let player = |number| Controller::from_number(number).ok_or(BadLink::Newer);
    let size = setup.variant().size();
    let cell = |number| size.numbered_move(number).ok_or(BadLink::Illegal);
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
        out_of_time: match late[..] {
            [] | [0 | 1] | [0, 1] => BySeat([0, 1].map(|seat| late.contains(&seat))),
            _ => return Err(BadLink::Damaged),
        },
    })
}
