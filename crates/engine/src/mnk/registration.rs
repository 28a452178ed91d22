use super::{Mnk, Rules, Setup, questions};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, Recipe, Secret, choice};
use crate::lines::{Lapses, Master};
use crate::protocol::{Answered, Goal, Idea, Level, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::weights::{self, WeightsFile};
use crate::{Arrangement, BadArrangement, BySeat, Cell, GameId, Seat, Size, UnknownGame, Variant};

/// Tic-tac-toe, on any board.
pub const TIC_TAC_TOE: GameId = GameId::new("tic-tac-toe", Variant::Mnk(Rules::CLASSIC));
/// Gomoku.
pub const GOMOKU: GameId = GameId::new("gomoku", Variant::Mnk(Rules::GOMOKU));

const NAMED: [(&str, Rules); 7] = [
    ("tic-tac-toe", Rules::CLASSIC),
    ("misere", Rules::MISERE),
    ("gomoku", Rules::GOMOKU),
    ("gomoku-exact", Rules::GOMOKU_EXACT),
    ("renju", Rules::RENJU),
    ("gomoku-swap2", Rules::GOMOKU_SWAP2),
    ("gomoku-exact-swap2", Rules::GOMOKU_EXACT_SWAP2),
];
const PLAIN_KIND: u8 = 0;
const MISERE_KIND: u8 = 1;
const CLUB_KIND: u8 = 7;
/// The rules of that kind, by their numbers in a code.
const CLUB_RULES: [Rules; 4] =
    [Rules::GOMOKU_EXACT, Rules::RENJU, Rules::GOMOKU_SWAP2, Rules::GOMOKU_EXACT_SWAP2];
const LARGE_KIND: u8 = 12;
/// The rules that have larger boards, likewise.
const LARGE_RULES: [Rules; 4] =
    [Rules::GOMOKU, Rules::GOMOKU_EXACT, Rules::GOMOKU_SWAP2, Rules::GOMOKU_EXACT_SWAP2];

fn named(name: &str) -> Option<Rules> {
    NAMED.iter().find(|(known, _)| *known == name).map(|&(_, rules)| rules)
}

/// A name such as `gomoku-exact-20`.
fn named_with_side(name: &str) -> Option<Rules> {
    let (name, side) = name.rsplit_once('-')?;
    named(name)?.on_side(side.parse().ok()?)
}

const MASTERS: &[Master] = &[
    Master { level: Level::Master, work_micros: 500, lapses: Lapses(35) },
    Master { level: Level::Grandmaster, work_micros: 3000, lapses: Lapses(0) },
];

impl GameRules for Rules {
    fn names() -> &'static [&'static str] {
        &[
            "tic-tac-toe",
            "misere",
            "mnk-W-H-K",
            "gomoku",
            "gomoku-exact",
            "renju",
            "gomoku-swap2",
            "gomoku-exact-swap2",
            "gomoku-19",
            "gomoku-20",
        ]
    }

    fn from_name(name: &str) -> Option<Result<Self, UnknownGame>> {
        if let Some(rules) = named(name).or_else(|| named_with_side(name)) {
            return Some(Ok(rules));
        }
        let saturating = |number: &str| number.parse::<u32>().ok().map(|n| n.min(255) as u8);
        let numbers: Vec<u8> =
            name.strip_prefix("mnk-")?.split('-').map(saturating).collect::<Option<_>>()?;
        let [width, height, line] = numbers[..] else { return None };
        let gomoku = Self::GOMOKU.on_side(width).filter(|it| (width, it.line()) == (height, line));
        Some(gomoku.map_or_else(|| Self::new(width, height, line), Ok).map_err(UnknownGame::from))
    }

    fn answer(self, question: &Question, deadline: Deadline) -> Answered {
        questions::answer(self, question, deadline)
    }

    fn weights(self) -> Option<&'static WeightsFile> {
        (self.line() == 5).then_some(&weights::GOMOKU)
    }

    fn name(&self) -> String {
        let Size { width, height } = self.size();
        match NAMED.iter().find(|(_, named)| *named == self.on_usual_board()) {
            Some((name, named)) if named == self => (*name).to_owned(),
            Some((name, _)) => format!("{name}-{width}"),
            None => format!("mnk-{width}-{height}-{}", self.line()),
        }
    }

    fn page(&self) -> GameId {
        if self.is_gomoku() { GOMOKU } else { TIC_TAC_TOE }
    }

    fn ideas(&self) -> &'static [Idea] {
        if self.is_gomoku() {
            &[
                Idea::Line,
                Idea::Block,
                Idea::OpenThree,
                Idea::OpenFour,
                Idea::Fork,
                Idea::BlockAndFork,
                Idea::FourThree,
                Idea::DoubleThree,
                Idea::ChainOfFours,
                Idea::ChainOfThreats,
                Idea::QuietMove,
            ]
        } else {
            &[
                Idea::Line,
                Idea::Block,
                Idea::Fork,
                Idea::BlockAndFork,
                Idea::ChainOfThreats,
                Idea::QuietMove,
            ]
        }
    }

    /// A custom tic-tac-toe board may happen to be Gomoku's.
    fn is_offered_on(&self, page: GameId) -> bool {
        page == self.page() || page == TIC_TAC_TOE && *self == Self::GOMOKU
    }

    /// The named games, and the two larger boards that are known to be draws.
    fn is_ranked(&self) -> bool {
        let is_drawn = [4, 5].into_iter().any(|side| Self::new(side, side, 4) == Ok(*self));
        is_drawn || NAMED.iter().any(|(_, named)| *named == self.on_usual_board())
    }

    fn masters(&self) -> &'static [Master] {
        if self.is_gomoku() { MASTERS } else { &[] }
    }

    fn recipes(&self) -> Vec<Recipe> {
        let game = Variant::Mnk(*self);
        if !self.is_gomoku() {
            return Recipe::races(game, Goal::Win, 1, &[6, 8, 6]);
        }
        // Long chains of fours need a crowded board, which only long games reach.
        let by_careful_players =
            |recipe| Recipe { players: &[Level::Hard, Level::Expert], ..recipe };
        let fours = Recipe::races(game, Goal::Fours, 4, &[90, 70, 50, 25, 15]);
        let wins = Recipe::races(game, Goal::Win, 1, &[20, 60, 130, 140]);
        wins.into_iter().chain(fours.into_iter().map(by_careful_players)).collect()
    }

    fn setup(&self, opener: Seat, _: &BySeat<Secret>) -> Option<crate::Setup> {
        Some(crate::Setup::Mnk(Setup { rules: *self, opener }))
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::Mnk(self.rules)
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        let (Size { width, height }, opener) = (self.rules.size(), self.opener as u8);
        if self.rules.is_misere() {
            return (MISERE_KIND, vec![opener]);
        }
        if let Some(number) = CLUB_RULES.iter().position(|&rules| rules == self.rules) {
            return (CLUB_KIND, vec![number as u8, opener]);
        }
        let usual = self.rules.on_usual_board();
        if let Some(number) = LARGE_RULES.iter().position(|&it| it == usual && it != self.rules) {
            return (LARGE_KIND, vec![width, number as u8, opener]);
        }
        (PLAIN_KIND, vec![width, height, self.rules.line(), opener])
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        [PLAIN_KIND, MISERE_KIND, CLUB_KIND, LARGE_KIND].contains(&kind).then(|| {
            let rules = match kind {
                MISERE_KIND => Rules::MISERE,
                CLUB_KIND => choice(take, 4, &CLUB_RULES)?,
                LARGE_KIND => {
                    let (side, usual) = (take(5)?, choice(take, 2, &LARGE_RULES)?);
                    usual.on_side(side).filter(|&it| it != usual).ok_or(BadFields::OutOfRange)?
                }
                _ => Rules::new(take(4)?, take(4)?, take(4)?).map_err(|_| BadFields::OutOfRange)?,
            };
            Ok(Self { rules, opener: choice(take, 1, &Seat::BOTH)? })
        })
    }
}

impl GamePosition for Mnk {
    fn arrange(&mut self, arrangement: &Arrangement) -> Result<(), BadArrangement> {
        self.set_out(arrangement)
    }

    fn holder(&self, cell: Cell) -> Option<Seat> {
        self.owner(cell)
    }

    fn has_swapped_sides(&self) -> bool {
        self.is_swapped()
    }
}
