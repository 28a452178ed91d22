use super::{
    Battleship, Draft, Fleet, GRID, Heading, Hunt, Misplaced, Report, Rules, Setup, Ship, ShipKind,
    Turns, questions,
};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, choice};
use crate::protocol::{Answered, Idea, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::{BySeat, Cell, Game, GameId, Seat, Size, UnknownGame, Variant};

/// Battleship.
pub const BATTLESHIP: GameId = GameId::new(NAME, Variant::Battleship(Rules::STANDARD));

const NAME: &str = "battleship";
const TURNS: [Turns; 3] = [Turns::OneShot, Turns::HitAgain, Turns::Salvo];
const BATTLE_KIND: u8 = 3;
const HUNT_KIND: u8 = 4;

impl Rules {
    pub(crate) const fn size(self) -> Size {
        GRID
    }
}

impl GameRules for Rules {
    fn names() -> &'static [&'static str] {
        &[NAME]
    }

    fn from_name(name: &str) -> Option<Result<Self, UnknownGame>> {
        (name == NAME).then_some(Ok(Self::STANDARD))
    }

    fn answer(self, question: &Question, deadline: Deadline) -> Answered {
        questions::answer(question, deadline)
    }

    fn name(&self) -> String {
        NAME.to_owned()
    }

    fn page(&self) -> GameId {
        BATTLESHIP
    }

    fn ideas(&self) -> &'static [Idea] {
        &[Idea::FinishShip, Idea::NoRoom, Idea::OpenWater, Idea::Parity]
    }

    fn setup(&self, _: Seat, drafts: &BySeat<Draft>) -> Option<crate::Setup> {
        Setup::new(*self, drafts).ok().map(crate::Setup::Battleship)
    }

    fn house_rules(&self) -> Vec<&'static str> {
        let turns = match self.turns {
            Turns::OneShot => None,
            Turns::HitAgain => Some("hit-again"),
            Turns::Salvo => Some("salvo"),
        };
        (!self.touching).then_some("apart").into_iter().chain(turns).collect()
    }

    fn with_house_rule(&self, word: &str) -> Option<Variant> {
        Some(Variant::Battleship(match word {
            "apart" => Self { touching: false, ..*self },
            "hit-again" => Self { turns: Turns::HitAgain, ..*self },
            "salvo" => Self { turns: Turns::Salvo, ..*self },
            _ => return None,
        }))
    }

    fn has_secrets(&self) -> bool {
        true
    }

    fn check_secret(&self, draft: Draft) -> Result<(), Misplaced> {
        draft.finish(self.touching).map(drop)
    }

    fn first_turn_length(&self) -> usize {
        if self.turns == Turns::Salvo { ShipKind::ALL.len() } else { 1 }
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::Battleship(self.rules())
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        let Rules { touching, turns } = self.rules();
        let rules = vec![touching.into(), turns as u8];
        let [first, second] = Seat::BOTH.map(|seat| fleet_fields(self.fleet(seat)));
        (BATTLE_KIND, [rules, first, second].concat())
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        (kind == BATTLE_KIND).then(|| {
            let touching = choice(take, 1, &[false, true])?;
            let rules = Rules { touching, turns: choice(take, 2, &TURNS)? };
            let drafts = BySeat([take_draft(take)?, take_draft(take)?]);
            Self::new(rules, &drafts).map_err(|_| BadFields::OutOfRange)
        })
    }

    fn secret(&self, seat: Seat) -> Draft {
        self.fleet(seat).into()
    }
}

impl GameSetup for Fleet {
    fn variant(&self) -> Variant {
        Variant::Battleship(Rules { touching: self.touching(), ..Rules::STANDARD })
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        (HUNT_KIND, [vec![self.touching().into()], fleet_fields(*self)].concat())
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        (kind == HUNT_KIND).then(|| {
            let touching = choice(take, 1, &[false, true])?;
            take_draft(take)?.finish(touching).map_err(|_| BadFields::OutOfRange)
        })
    }

    fn is_solo(&self) -> bool {
        true
    }

    fn secret(&self, seat: Seat) -> Draft {
        if seat == Seat::Second { (*self).into() } else { Draft::default() }
    }
}

fn fleet_fields(fleet: Fleet) -> Vec<u8> {
    let fields =
        |ship: &Ship| [GRID.index(ship.origin) as u8, (ship.heading == Heading::Down).into()];
    fleet.ships().iter().flat_map(fields).collect()
}

fn take_draft(take: TakeField) -> Result<Draft, BadFields> {
    let mut draft = Draft::default();
    for kind in ShipKind::ALL {
        let origin = GRID.cell(take(7)?.into());
        let heading = choice(take, 1, &[Heading::Across, Heading::Down])?;
        draft.place(Ship { kind, origin, heading }, true).map_err(|_| BadFields::OutOfRange)?;
    }
    Ok(draft)
}

fn hits_among(reports: &[Report]) -> usize {
    reports.iter().filter(|report| report.is_hit()).count()
}

impl GamePosition for Battleship {
    fn describe(&self, question: &mut Question, seat: Seat, _: &[Cell]) {
        question.shots = self.view(seat)[seat.other()].reports.clone();
    }

    fn turn_length(&self) -> usize {
        self.shots_to_aim()
    }

    fn is_between_turns(&self) -> bool {
        self.fired_this_turn() == 0 || self.outcome().is_some()
    }

    fn hits(&self, seat: Seat) -> Option<usize> {
        Some(hits_among(&self.view(seat)[seat.other()].reports))
    }
}

impl GamePosition for Hunt {
    fn describe(&self, question: &mut Question, seat: Seat, _: &[Cell]) {
        question.shots = self.view(seat).reports;
    }

    fn hits(&self, seat: Seat) -> Option<usize> {
        Some(hits_among(&self.view(seat).reports))
    }
}
