use quadrille_engine::battleship::{self, Draft, Fleet, Heading, Ship, ShipKind, Turns};
use quadrille_engine::{BySeat, Cell, Record, Seat, Setup, Size, mnk, ultimate};
use serde::{Serialize, Serializer};

use crate::code::{BadLink, Reader, Writer};
use crate::{Player, Token};

const VERSION: u8 = 1;
const TURNS: [Turns; 3] = [Turns::OneShot, Turns::HitAgain, Turns::Salvo];

const MNK: u8 = 0;
const MISERE: u8 = 1;
const ULTIMATE: u8 = 2;
const BATTLESHIP: u8 = 3;
const HUNT: u8 = 4;

/// A game with who played it. Its code is what links and saves hold (`docs/formats.md`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub record: Record,
    /// In a hunt, the second is whoever hid the fleet.
    pub players: BySeat<Player>,
    /// Player 1's token.
    pub first_token: Token,
}

impl Transcript {
    /// A person's hunt for a fleet, before the first shot.
    pub fn hunt(fleet: Fleet, hider: Player) -> Self {
        let record = Record::new(Setup::Hunt(fleet));
        Self { record, players: BySeat([Player::Human, hider]), first_token: Token::X }
    }

    /// The person's seat, if one person is playing a computer or hunting alone.
    pub fn only_person(&self) -> Option<Seat> {
        match self.record.setup() {
            Setup::Hunt(_) => Some(Seat::First),
            _ => only_person(self.players),
        }
    }

    /// Whether this is a hunt for a daily fleet, which nobody hid on purpose.
    pub fn is_daily(&self) -> bool {
        matches!(self.record.setup(), Setup::Hunt(_)) && !self.players[Seat::Second].is_human()
    }

    /// Whether showing the record would give away a ship that is still being hunted.
    pub fn holds_secrets(&self) -> bool {
        matches!(self.record.setup(), Setup::Battleship(_) | Setup::Hunt(_))
            && self.record.outcome().is_none()
    }

    pub fn to_code(&self) -> String {
        let mut bits = Writer::default();
        bits.put(VERSION, 5);
        write_setup(&mut bits, self.record.setup());
        self.players.0.into_iter().for_each(|player| bits.put(player as u8, 3));
        bits.put(self.first_token == Token::O, 1);
        let size = self.record.setup().variant().size();
        bits.put(self.record.moves().len() as u32, 8);
        self.record.moves().iter().for_each(|&cell| write_cell(&mut bits, size, cell));
        bits.finish()
    }

    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let mut bits = Reader::new(code)?;
        if bits.take(5)? != VERSION {
            return Err(BadLink::Newer);
        }
        let setup = read_setup(&mut bits)?;
        let players = BySeat([
            read_choice(&mut bits, 3, &Player::ALL)?,
            read_choice(&mut bits, 3, &Player::ALL)?,
        ]);
        let first_token = read_choice(&mut bits, 1, &[Token::X, Token::O])?;
        let size = setup.variant().size();
        let moves = (0..bits.take(8)?)
            .map(|_| read_cell(&mut bits, size))
            .collect::<Result<Vec<_>, _>>()?;
        bits.finish()?;
        let record = Record::replay(setup, &moves).map_err(|_| BadLink::Illegal)?;
        Ok(Self { record, players, first_token })
    }

    pub(crate) fn parse(code: &str) -> Option<Self> {
        Self::from_code(code).ok()
    }
}

pub(crate) fn only_person(players: BySeat<Player>) -> Option<Seat> {
    Seat::BOTH
        .into_iter()
        .find(|&seat| players[seat].is_human() && !players[seat.other()].is_human())
}

impl Serialize for Transcript {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_code())
    }
}

fn write_setup(bits: &mut Writer, setup: &Setup) {
    match *setup {
        Setup::Mnk(mnk::Setup { rules, opener }) => {
            if rules.is_misere() {
                bits.put(MISERE, 4);
            } else {
                bits.put(MNK, 4);
                [rules.size().width, rules.size().height, rules.line()]
                    .into_iter()
                    .for_each(|n| bits.put(n, 4));
            }
            bits.put(opener as u8, 1);
        }
        Setup::Ultimate(ultimate::Setup { rules, opener }) => {
            bits.put(ULTIMATE, 4);
            bits.put(rules == ultimate::Rules::Majority, 1);
            bits.put(opener as u8, 1);
        }
        Setup::Battleship(setup) => {
            bits.put(BATTLESHIP, 4);
            bits.put(setup.rules().touching, 1);
            bits.put(setup.rules().turns as u8, 2);
            Seat::BOTH.into_iter().for_each(|seat| write_fleet(bits, setup.fleet(seat)));
        }
        Setup::Hunt(fleet) => {
            bits.put(HUNT, 4);
            bits.put(fleet.touching(), 1);
            write_fleet(bits, fleet);
        }
        _ => unreachable!("every game needs a code"),
    }
}

fn read_setup(bits: &mut Reader) -> Result<Setup, BadLink> {
    let opener = |bits: &mut Reader| read_choice(bits, 1, &Seat::BOTH);
    let setup = match bits.take(4)? {
        MNK => {
            let rules = mnk::Rules::new(bits.take(4)?, bits.take(4)?, bits.take(4)?);
            Setup::Mnk(mnk::Setup {
                rules: rules.map_err(|_| BadLink::Damaged)?,
                opener: opener(bits)?,
            })
        }
        MISERE => Setup::Mnk(mnk::Setup { rules: mnk::Rules::MISERE, opener: opener(bits)? }),
        ULTIMATE => {
            let rules =
                read_choice(bits, 1, &[ultimate::Rules::Standard, ultimate::Rules::Majority])?;
            Setup::Ultimate(ultimate::Setup { rules, opener: opener(bits)? })
        }
        BATTLESHIP => {
            let rules =
                battleship::Rules { touching: bits.flag()?, turns: read_choice(bits, 2, &TURNS)? };
            let drafts = BySeat([read_draft(bits)?, read_draft(bits)?]);
            Setup::Battleship(battleship::Setup::new(rules, &drafts).map_err(|_| BadLink::Damaged)?)
        }
        HUNT => {
            let touching = bits.flag()?;
            Setup::Hunt(read_draft(bits)?.finish(touching).map_err(|_| BadLink::Damaged)?)
        }
        _ => return Err(BadLink::Newer),
    };
    Ok(setup)
}

fn write_fleet(bits: &mut Writer, fleet: Fleet) {
    for ship in fleet.ships() {
        write_cell(bits, battleship::GRID, ship.origin);
        bits.put(ship.heading == Heading::Down, 1);
    }
}

fn read_draft(bits: &mut Reader) -> Result<Draft, BadLink> {
    let mut draft = Draft::default();
    for kind in ShipKind::ALL {
        let origin = read_cell(bits, battleship::GRID)?;
        let heading = read_choice(bits, 1, &[Heading::Across, Heading::Down])?;
        draft.place(Ship { kind, origin, heading }, true).map_err(|_| BadLink::Damaged)?;
    }
    Ok(draft)
}

fn cell_width(size: Size) -> u32 {
    (size.area() - 1).ilog2() + 1
}

fn write_cell(bits: &mut Writer, size: Size, cell: Cell) {
    bits.put(size.index(cell) as u32, cell_width(size));
}

fn read_cell(bits: &mut Reader, size: Size) -> Result<Cell, BadLink> {
    Ok(size.cell(bits.take(cell_width(size))?.into()))
}

fn read_choice<T: Copy>(bits: &mut Reader, width: u32, choices: &[T]) -> Result<T, BadLink> {
    choices.get(usize::from(bits.take(width)?)).copied().ok_or(BadLink::Damaged)
}
