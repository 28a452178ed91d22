use super::{Dots, Rules, Setup};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, Field, Secret, choice};
use crate::protocol::{Answered, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::{BySeat, GameId, Seat, Size, UnknownGame, Variant, lines};

/// Dots and Boxes, on any board.
pub const DOTS_AND_BOXES: GameId = GameId::new("dots-and-boxes", Variant::Dots(Rules::USUAL));

const KIND: u8 = 6;
const SIDE_BITS: u32 = 4;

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

    fn setup(&self, opener: Seat, _: &BySeat<Secret>) -> Option<crate::Setup> {
        Some(crate::Setup::Dots(Setup { rules: *self, opener }))
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::Dots(self.rules)
    }

    fn fields(&self) -> (u8, Vec<Field>) {
        let Size { width, height } = self.rules.boxes();
        let [width, height] = [width, height].map(|side| Field::new(side, SIDE_BITS));
        (KIND, vec![width, height, Field::seat(self.opener)])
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
