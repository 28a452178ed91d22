use super::{Dots, Rules, Setup};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, Recipe, Secret, choice};
use crate::lines::{Lapses, Master};
use crate::protocol::{Answered, Goal, Idea, Level, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::{BySeat, GameId, Seat, Size, UnknownGame, Variant, lines};

/// Dots and Boxes, on any board.
pub const DOTS_AND_BOXES: GameId = GameId::new("dots-and-boxes", Variant::Dots(Rules::USUAL));

const KIND: u8 = 6;
const SIDE_BITS: u32 = 4;

/// On a board of fewer boxes, Expert sees most of the way to the end.
const ROOMY_BOXES: usize = 12;
const MASTERS: &[Master] = &[
    Master { level: Level::Master, work_micros: 1000, lapses: Lapses(35) },
    Master { level: Level::Grandmaster, work_micros: 8000, lapses: Lapses(0) },
];

impl GameRules for Rules {
    fn names() -> &'static [&'static str] {
        &["dots-W-H"]
    }

    fn from_name(name: &str) -> Option<Result<Self, UnknownGame>> {
        let side = |number: &str| number.parse::<u32>().ok().map(|side| side.min(255) as u8);
        let (width, height) = name.strip_prefix("dots-")?.split_once('-')?;
        Some(Self::new(side(width)?, side(height)?).map_err(UnknownGame::from))
    }

    fn answer(self, question: &Question, deadline: Deadline) -> Answered {
        lines::answer(Dots::new(self), question, deadline)
    }

    fn name(&self) -> String {
        let Size { width, height } = self.boxes();
        format!("dots-{width}-{height}")
    }

    fn page(&self) -> GameId {
        DOTS_AND_BOXES
    }

    fn ideas(&self) -> &'static [Idea] {
        &[
            Idea::TakeAll,
            Idea::SafeLine,
            Idea::SmallGift,
            Idea::DoubleDeal,
            Idea::Sacrifice,
            Idea::LongChainRule,
        ]
    }

    fn is_ranked(&self) -> bool {
        self.boxes().width > 2 && self.boxes().height > 2
    }

    fn masters(&self) -> &'static [Master] {
        if self.boxes().area() >= ROOMY_BOXES { MASTERS } else { &[] }
    }

    fn recipes(&self) -> Vec<Recipe> {
        let boxes = |side, turns, count| {
            let rules = Self::new(side, side).expect("it is a board");
            Recipe::new(Variant::Dots(rules), Goal::MostBoxes, turns, count)
        };
        vec![
            boxes(3, 1..=1, 20),
            boxes(3, 2..=2, 70),
            boxes(3, 3..=4, 80),
            boxes(4, 2..=2, 80),
            boxes(4, 3..=3, 100),
            boxes(4, 4..=4, 80),
            boxes(4, 5..=8, 80),
            boxes(5, 2..=3, 50),
            boxes(5, 4..=8, 40),
        ]
    }

    fn setup(&self, opener: Seat, _: &BySeat<Secret>) -> Option<crate::Setup> {
        Some(crate::Setup::Dots(Setup { rules: *self, opener }))
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::Dots(self.rules)
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        let Size { width, height } = self.rules.boxes();
        (KIND, vec![width, height, self.opener as u8])
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        (kind == KIND).then(|| {
            let rules = Rules::new(take(SIDE_BITS)?, take(SIDE_BITS)?);
            let rules = rules.map_err(|_| BadFields::OutOfRange)?;
            Ok(Self { rules, opener: choice(take, 1, &Seat::BOTH)? })
        })
    }
}

impl GamePosition for Dots {}
