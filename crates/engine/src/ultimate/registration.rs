use super::{GRID, Rules, Setup, Ultimate, questions};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, Recipe, Secret, choice};
use crate::lines::{Lapses, Master};
use crate::protocol::{Answered, Goal, Idea, Level, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::weights::{self, WeightsFile};
use crate::{Arrangement, BadArrangement, BySeat, GameId, Seat, Size, UnknownGame, Variant};

/// Ultimate tic-tac-toe.
pub const ULTIMATE: GameId = GameId::new("ultimate", Variant::Ultimate(Rules::Standard));

const RULES: [Rules; 2] = [Rules::Standard, Rules::Majority];
const NAMES: [&str; 2] = ["ultimate", "ultimate-majority"];
const KIND: u8 = 2;

const MASTERS: &[Master] = &[
    Master { level: Level::Master, work_micros: 150, lapses: Lapses(0) },
    Master { level: Level::Grandmaster, work_micros: 3000, lapses: Lapses(0) },
];

impl Rules {
    pub(crate) const fn size(self) -> Size {
        GRID
    }
}

impl GameRules for Rules {
    fn names() -> &'static [&'static str] {
        &NAMES
    }

    fn from_name(name: &str) -> Option<Result<Self, UnknownGame>> {
        NAMES.iter().position(|known| *known == name).map(|place| Ok(RULES[place]))
    }

    fn answer(self, question: &Question, deadline: Deadline) -> Answered {
        questions::answer(self, question, deadline)
    }

    fn weights(self) -> Option<&'static WeightsFile> {
        Some(&weights::ULTIMATE)
    }

    fn name(&self) -> String {
        NAMES[*self as usize].to_owned()
    }

    fn page(&self) -> GameId {
        ULTIMATE
    }

    fn ideas(&self) -> &'static [Idea] {
        &[Idea::SmallBoard, Idea::Line, Idea::Steering, Idea::FreeChoice, Idea::Sacrifice]
    }

    fn masters(&self) -> &'static [Master] {
        MASTERS
    }

    fn recipes(&self) -> Vec<Recipe> {
        Recipe::races(Variant::Ultimate(*self), Goal::Win, 1, &[40, 110, 130, 120, 100, 60, 40])
    }

    fn setup(&self, opener: Seat, _: &BySeat<Secret>) -> Option<crate::Setup> {
        Some(crate::Setup::Ultimate(Setup { rules: *self, opener }))
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::Ultimate(self.rules)
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        (KIND, vec![self.rules as u8, self.opener as u8])
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        (kind == KIND).then(|| {
            Ok(Self { rules: choice(take, 1, &RULES)?, opener: choice(take, 1, &Seat::BOTH)? })
        })
    }
}

impl GamePosition for Ultimate {
    fn arrange(&mut self, arrangement: &Arrangement) -> Result<(), BadArrangement> {
        self.set_out(arrangement)
    }
}
