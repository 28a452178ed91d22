use super::{
    Battleship, Draft, Fleet, GRID, Heading, Hunt, Lineup, Misplaced, Report, Rules, Setup, Ship,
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
/// The same with any other ships than the standard five, whose sizes come first.
const LINEUP_BATTLE_KIND: u8 = 8;
const LINEUP_HUNT_KIND: u8 = 9;
/// It starts the house rule that lists the ships' sizes.
const SHIPS: &str = "ships-";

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

    fn house_rules(&self) -> Vec<String> {
        let turns = match self.turns {
            Turns::OneShot => None,
            Turns::HitAgain => Some("hit-again"),
            Turns::Salvo => Some("salvo"),
        };
        let ships = (!self.ships.is_standard())
            .then(|| SHIPS.to_owned() + &self.ships.to_string().replace(' ', "-"));
        let apart = (!self.touching).then_some("apart");
        apart.into_iter().chain(turns).map(str::to_owned).chain(ships).collect()
    }

    fn with_house_rule(&self, word: &str) -> Option<Variant> {
        let rules = match word {
            "apart" => Self { touching: false, ..*self },
            "hit-again" => Self { turns: Turns::HitAgain, ..*self },
            "salvo" => Self { turns: Turns::Salvo, ..*self },
            _ => Self { ships: word.strip_prefix(SHIPS)?.parse().ok()?, ..*self },
        };
        rules.checked().ok().map(Variant::Battleship)
    }

    /// A fleet of one's own may be a single boat, and a win then mere luck.
    fn is_ranked(&self) -> bool {
        self.has_named_ships()
    }

    fn has_secrets(&self) -> bool {
        true
    }

    fn check_secret(&self, draft: Draft) -> Result<(), Misplaced> {
        draft.finish_under(*self).map(drop)
    }

    fn trim_secret(&self, draft: Draft) -> Draft {
        draft.trimmed_to(self.ships)
    }

    fn is_whole(&self, draft: Draft) -> bool {
        draft.is_part_of(self.ships) && draft.ships().count() == self.ships.total()
    }

    fn first_turn_length(&self) -> usize {
        if self.turns == Turns::Salvo { self.ships.total() } else { 1 }
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::Battleship(self.rules())
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        let Rules { touching, turns, ships } = self.rules();
        let kind = if ships.is_standard() { BATTLE_KIND } else { LINEUP_BATTLE_KIND };
        let rules = vec![touching.into(), turns as u8];
        let [first, second] = Seat::BOTH.map(|seat| fleet_fields(self.fleet(seat)));
        (kind, [lineup_fields(ships), rules, first, second].concat())
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        matches!(kind, BATTLE_KIND | LINEUP_BATTLE_KIND).then(|| {
            let ships = if kind == BATTLE_KIND { Lineup::STANDARD } else { take_lineup(take)? };
            let touching = choice(take, 1, &[false, true])?;
            let rules = Rules { touching, turns: choice(take, 2, &TURNS)?, ships };
            let drafts = BySeat([take_draft(take, ships)?, take_draft(take, ships)?]);
            Self::new(rules, &drafts).map_err(|_| BadFields::OutOfRange)
        })
    }

    fn secret(&self, seat: Seat) -> Draft {
        self.fleet(seat).into()
    }
}

impl GameSetup for Fleet {
    fn variant(&self) -> Variant {
        Variant::Battleship(self.rules())
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        let Rules { touching, ships, .. } = self.rules();
        let kind = if ships.is_standard() { HUNT_KIND } else { LINEUP_HUNT_KIND };
        (kind, [lineup_fields(ships), vec![touching.into()], fleet_fields(*self)].concat())
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        matches!(kind, HUNT_KIND | LINEUP_HUNT_KIND).then(|| {
            let ships = if kind == HUNT_KIND { Lineup::STANDARD } else { take_lineup(take)? };
            let touching = choice(take, 1, &[false, true])?;
            let rules = Rules { touching, ships, ..Rules::STANDARD };
            take_draft(take, ships)?.finish_under(rules).map_err(|_| BadFields::OutOfRange)
        })
    }

    fn is_solo(&self) -> bool {
        true
    }

    fn secret(&self, seat: Seat) -> Draft {
        if seat == Seat::Second { (*self).into() } else { Draft::default() }
    }
}

fn lineup_fields(ships: Lineup) -> Vec<u8> {
    let fields = [ships.total() as u8].into_iter().chain(ships.sizes());
    fields.filter(|_| !ships.is_standard()).collect()
}

fn take_lineup(take: TakeField) -> Result<Lineup, BadFields> {
    let sizes: Vec<u8> = (0..take(4)?).map(|_| take(3)).collect::<Result<_, _>>()?;
    Lineup::new(&sizes).ok().filter(|ships| !ships.is_standard()).ok_or(BadFields::OutOfRange)
}

fn fleet_fields(fleet: Fleet) -> Vec<u8> {
    let fields =
        |ship: &Ship| [GRID.index(ship.origin) as u8, (ship.heading == Heading::Down).into()];
    fleet.ships().iter().flat_map(fields).collect()
}

fn take_draft(take: TakeField, ships: Lineup) -> Result<Draft, BadFields> {
    let mut draft = Draft::default();
    for kind in ships.kinds() {
        let origin = GRID.cell(take(7)?.into());
        let heading = choice(take, 1, &[Heading::Across, Heading::Down])?;
        draft.add(Ship { kind, origin, heading }, true).map_err(|_| BadFields::OutOfRange)?;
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
