//! What games and features share.

pub mod art;
mod bars;
mod board;
mod buttons_panel;
mod coach_tools;
mod dailies;
pub mod distant;
mod footer;
mod how_to_play;
mod invite_button;
mod ladder;
mod language_switch;
pub mod lines;
mod masthead;
mod messages;
mod navigation;
mod on_demand;
mod page_error;
mod plate;
mod result;
pub mod review;
mod settings_panel;
#[cfg(test)]
mod tests;
mod turn_line;
pub mod ui;

pub use bars::Bars;
pub use board::{BOARD_CURSOR, Board, Face, Nearest, OneTapChoice, focus_board};
pub use buttons_panel::ButtonsPanel;
pub use coach_tools::CoachTools;
pub use dailies::{DailyPuzzleLink, StreakBadge};
pub use footer::Footer;
pub use how_to_play::HowToPlay;
pub use invite_button::{HereOrApart, InviteButton};
pub use ladder::Ladder;
pub use masthead::Masthead;
pub use messages::{EngineFailure, LiveRegion, MessageLine, Notice};
pub(crate) use on_demand::on_demand;
pub use on_demand::{Loader, OnDemand, Page};
pub use page_error::PageError;
pub use result::ResultMessage;
pub use settings_panel::SettingsPanel;
pub use turn_line::{TurnLine, TurnWords};
