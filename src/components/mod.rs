//! What games and features share.

pub mod art;
mod bars;
mod board;
mod buttons_panel;
mod coach_tools;
mod how_to_play;
pub mod lines;
mod masthead;
mod messages;
mod on_demand;
pub mod review;
mod settings_panel;
#[cfg(test)]
mod tests;
mod turn_line;
pub mod ui;

pub use bars::Bars;
pub use board::{BOARD_CURSOR, Board, Face, focus_board};
pub use buttons_panel::ButtonsPanel;
pub use coach_tools::CoachTools;
pub use how_to_play::HowToPlay;
pub use masthead::{Footer, Masthead};
pub use messages::{EngineFailure, LiveRegion, Lost, MessageLine, Notice};
pub(crate) use on_demand::on_demand;
pub use on_demand::{Loader, OnDemand, Page};
pub use settings_panel::SettingsPanel;
pub use turn_line::{ResultMessage, TurnLine, TurnWords};
