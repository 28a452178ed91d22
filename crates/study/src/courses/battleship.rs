//! Battleship's lessons. Nothing there is certain, so a choice is judged by its odds.

use quadrille_engine::battleship::{BATTLESHIP, Chart, Draft, GRID, Ship, ShipKind};
use quadrille_engine::protocol::{Ask, Mark, Question};
use quadrille_engine::{Cell, Game, Position, Seat};
use quadrille_table::battleship::hunt;
use quadrille_table::{Controller, Transcript};
use serde::Deserialize;

use super::written::{Caption, Cells};

/// What stands for each of [`ShipKind::ALL`] in a picture.
const LETTERS: [char; 5] = ['a', 'b', 'c', 's', 'd'];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct SeaLesson {
    pub slug: String,
    #[serde(default)]
    pub ideas: Vec<String>,
    /// A choice is right if it is within this percentage of the best.
    pub good_from: u32,
    /// Where the steps start.
    pub sea: Chase,
    #[serde(rename = "step")]
    pub steps: Vec<SeaStep>,
    #[serde(rename = "task")]
    pub tasks: Vec<SeaTask>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeaStep {
    pub says: Option<Caption>,
    pub fire: Cells,
    /// Good shots to come.
    pub framed: Cells,
    pub shows: Option<Shown>,
}

/// What a step gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shown {
    Odds,
    Fleet,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeaTask {
    pub goal: SeaGoal,
    pub sea: Chase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SeaGoal {
    /// One good shot, whatever comes of it.
    Aim,
    /// Good shots, until one hits.
    Find,
    /// Good shots, until a ship sinks.
    Sink,
    /// Of one's own unharmed ships, the one that the next shot is least likely to find.
    Safest,
    /// And the one that it is most likely to find.
    Riskiest,
}

/// A fleet, and the shots that have been fired at it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Chase(pub Transcript);

impl SeaLesson {
    pub fn all() -> Vec<Self> {
        super::read(BATTLESHIP.slug())
    }

    /// Whether the fleet is the reader's own.
    pub fn is_about_hiding(&self) -> bool {
        self.tasks.iter().all(|task| task.goal.is_hiding())
    }

    /// The sea at a step, if all the shots up to there can be fired.
    pub fn sea_at(&self, step: usize) -> Option<Chase> {
        let mut shots = self.steps.iter().take(step + 1).flat_map(|step| step.fire.iter());
        shots.try_fold(self.sea.clone(), |sea, &cell| sea.after(cell))
    }
}

impl SeaGoal {
    pub fn is_hiding(self) -> bool {
        matches!(self, Self::Safest | Self::Riskiest)
    }

    /// Whether the sea's last shot, which was a right one, ends the task.
    pub fn is_met(self, sea: &Chase) -> bool {
        let last = sea.chart(false).reports.pop();
        match self {
            Self::Find => last.is_some_and(|report| report.is_hit()),
            Self::Sink => last.is_some_and(|report| report.sunk().is_some()),
            Self::Aim | Self::Safest | Self::Riskiest => true,
        }
    }

    /// What there is to choose from, the best first: cells, or the likeliest cell of each ship.
    /// `odds` is the engine's answer to the sea's question.
    pub fn choices(self, sea: &Chase, odds: &[Mark]) -> Vec<Mark> {
        let exposure = |ship: Ship| {
            let own = odds.iter().filter(|mark| ship.covers(mark.cell));
            own.max_by_key(|mark| mark.per_mille).copied()
        };
        let mut choices: Vec<Mark> = if self.is_hiding() {
            sea.unharmed_ships().into_iter().filter_map(exposure).collect()
        } else {
            odds.to_vec()
        };
        let sign = if self == Self::Safest { 1 } else { -1 };
        choices.sort_by_key(|mark| sign * i64::from(mark.per_mille));
        choices
    }
}

/// Whether a choice is within a lesson's percentage of the best, be that the highest or the lowest.
pub fn is_good(choice: Mark, best: Mark, good_from: u32) -> bool {
    let (one, other) = (choice.per_mille, best.per_mille);
    100 * one.min(other) >= good_from * one.max(other)
}

impl Chase {
    pub fn chart(&self, shows_fleet: bool) -> Chart {
        let Position::Hunt(hunt) = self.0.record.position() else { return Chart::default() };
        hunt.view(if shows_fleet { Seat::Second } else { Seat::First })
    }

    /// Asks for each cell's chance, as the hunter sees it.
    pub fn question(&self) -> Question {
        self.0.record.question(Ask::Advise, Seat::First)
    }

    /// `None` if the cell cannot be fired at.
    pub fn after(&self, cell: Cell) -> Option<Self> {
        let mut game = self.0.clone();
        game.record.play(cell).ok()?;
        Some(Self(game))
    }

    pub fn unharmed_ships(&self) -> Vec<Ship> {
        let chart = self.chart(true);
        let is_unharmed = |ship: &Ship| ship.cells().all(|cell| chart.report_at(cell).is_none());
        chart.ships.iter().copied().filter(is_unharmed).collect()
    }
}

impl TryFrom<String> for Chase {
    type Error = String;

    /// `.` is water and `*` a miss. A ship's letter is a capital where it has been hit.
    fn try_from(picture: String) -> Result<Self, String> {
        let marks: Vec<char> = picture.chars().filter(|mark| !mark.is_whitespace()).collect();
        let is_known =
            |mark: &char| ".*".contains(*mark) || LETTERS.contains(&mark.to_ascii_lowercase());
        if marks.len() != GRID.area() || !marks.iter().all(is_known) {
            return Err("a sea is ten rows of ten of these: . * a b c s d A B C S D".into());
        }
        let cells = |wanted: &[char]| -> Vec<Cell> {
            GRID.cells().filter(|&cell| wanted.contains(&marks[GRID.index(cell)])).collect()
        };
        let (mut draft, mut shots, mut wounds) = (Draft::default(), cells(&['*']), Vec::new());
        for (kind, letter) in ShipKind::ALL.into_iter().zip(LETTERS) {
            let capital = letter.to_ascii_uppercase();
            Ship::from_cells(kind, &cells(&[letter, capital]))
                .and_then(|ship| draft.place(ship, true).ok())
                .ok_or_else(|| {
                    format!("the {kind} must be {} {letter}'s in a line", kind.size())
                })?;
            let is_sunk = !marks.contains(&letter);
            if is_sunk { &mut shots } else { &mut wounds }.extend(cells(&[capital]));
        }
        let fleet = draft.finish(true).expect("all five ships are placed");
        let empty = Self(hunt(fleet, Controller::CLEVER));
        let sea = shots.iter().chain(&wounds).try_fold(empty, |sea, &cell| sea.after(cell));
        sea.filter(|sea| sea.0.outcome().is_none()).ok_or_else(|| "every ship is sunk".into())
    }
}
