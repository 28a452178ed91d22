use super::{FourInARow, GRID, Rules, Setup};
use crate::deadline::Deadline;
use crate::hosting::{BadFields, Recipe, Secret, choice};
use crate::lines::{Lapses, Master};
use crate::protocol::{Answered, Goal, Idea, Level, Question};
use crate::registration::{GamePosition, GameRules, GameSetup, TakeField};
use crate::{BySeat, Cell, GameId, Seat, Size, UnknownGame, Variant, lines};

/// Four in a row.
pub const FOUR_IN_A_ROW: GameId = GameId::new(NAME, Variant::FourInARow(Rules::Standard));

const NAME: &str = "four-in-a-row";
const KIND: u8 = 5;

const MASTERS: &[Master] =
    &[Master { level: Level::Master, work_micros: 1000, lapses: Lapses(30) }];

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

    fn ideas(&self) -> &'static [Idea] {
        &[
            Idea::Line,
            Idea::Block,
            Idea::UnderThreat,
            Idea::Fork,
            Idea::BlockAndFork,
            Idea::Stack,
            Idea::ChainOfThreats,
            Idea::QuietMove,
            Idea::Zugzwang,
            Idea::OddAndEven,
        ]
    }

    fn masters(&self) -> &'static [Master] {
        MASTERS
    }

    fn recipes(&self) -> Vec<Recipe> {
        Recipe::races(Variant::FourInARow(*self), Goal::Win, 1, &[40, 90, 110, 110, 90, 70, 50, 40])
    }

    fn setup(&self, opener: Seat, _: &BySeat<Secret>) -> Option<crate::Setup> {
        Some(crate::Setup::FourInARow(Setup { rules: *self, opener }))
    }

    /// A column's letter or number is the cell where the disc lands, or the top of a full column.
    /// Rows count from the bottom if the first cell that is named lands only when they do.
    fn spell_out(&self, moves: &mut dyn Iterator<Item = &mut String>) {
        let (mut rows, mut is_upwards) = ([GRID.height - 1; GRID.width as usize], None);
        for text in moves {
            let cell = text.parse().ok().filter(|&cell| GRID.contains(cell));
            let Some(column) = cell.map(Cell::column).or_else(|| column(text)) else { continue };
            let landing = &mut rows[usize::from(column)];
            let row = cell.map_or(*landing, |cell| {
                let mirrored = GRID.height - 1 - cell.row();
                if *is_upwards.get_or_insert(mirrored == *landing) { mirrored } else { cell.row() }
            });
            *text = Cell::new(column, row).to_string();
            *landing = landing.saturating_sub(1);
        }
    }
}

fn column(text: &str) -> Option<u8> {
    let &[mark] = text.trim().as_bytes() else { return None };
    (0..GRID.width).find(|column| [b'A' + column, b'a' + column, b'1' + column].contains(&mark))
}

impl GameSetup for Setup {
    fn variant(&self) -> Variant {
        Variant::FourInARow(self.rules)
    }

    fn fields(&self) -> (u8, Vec<u8>) {
        (KIND, vec![self.opener as u8])
    }

    fn from_fields(kind: u8, take: TakeField) -> Option<Result<Self, BadFields>> {
        (kind == KIND)
            .then(|| Ok(Self { rules: Rules::Standard, opener: choice(take, 1, &Seat::BOTH)? }))
    }
}

impl GamePosition for FourInARow {}
