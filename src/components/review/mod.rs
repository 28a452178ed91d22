//! The parts of a review that every game shares. Each game lays them out round its own board.

mod controls;
mod findings;
mod graph;
pub mod insight;
mod move_list;
mod second_try;
mod stepper;
mod verdict;

pub use controls::{ReviewControls, ReviewHeadline, ShareAndReturn};
pub use findings::{Findings, TurningPoint};
pub use graph::{Curve, Curves, ReviewGraph};
pub use move_list::MoveList;
pub use stepper::Stepper;
pub use verdict::VerdictCard;
