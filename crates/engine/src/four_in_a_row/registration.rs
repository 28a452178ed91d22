use super::{FourInARow, GRID, Rules, Setup};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, Field, Secret, choice};
use crate::protocol::{Answered, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::{BySeat, Cell, GameId, Seat, Size, UnknownGame, Variant, lines};

/// Four in a row.
pub const FOUR_IN_A_ROW: GameId = GameId::new(NAME, Variant::FourInARow(Rules::Standard));

const NAME: &str = "four-in-a-row";
const KIND: u8 = 5;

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
        (name == NAME).then_some(Ok(Self::Standard))
    }

    fn answer(self, question: &Question, deadline: Deadline) -> Answered {
        lines::answer(FourInARow::new(self), question, deadline)
    }

    fn name(&self) -> String {
        NAME.to_owned()
    }

    fn page(&self) -> GameId {
        FOUR_IN_A_ROW
    }

    fn setup(&self, opener: Seat, _: &BySeat<Secret>) -> Option<crate::Setup> {
        Some(crate::Setup::FourInARow(Setup { rules: *self, opener }))
    }

    /// A letter alone is the cell where the disc lands, or the top of a full column.
    fn spell_out(&self, moves: &mut dyn Iterator<Item = &mut String>) {
        let mut rows = [GRID.height - 1; GRID.width as usize];
        for text in moves {
            let Some((&letter, rest)) = text.trim().as_bytes().split_first() else { continue };
            let column = letter.to_ascii_uppercase().wrapping_sub(b'A');
            let Some(row) = rows.get_mut(usize::from(column)) else { continue };
            if rest.is_empty() {
                *text = Cell::new(column, *row).to_string();
            }
            *row = row.saturating_sub(1);
        }
    }
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::FourInARow(self.rules)
    }

    fn fields(&self) -> (u8, Vec<Field>) {
        (KIND, vec![Field::seat(self.opener)])
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        (kind == KIND)
            .then(|| Ok(Self { rules: Rules::Standard, opener: choice(take, 1, &Seat::BOTH)? }))
    }
}

impl GamePosition for FourInARow {}
