//! What games and features share.

pub mod art;
mod bars;
mod board;
mod dailies;
mod distant;
mod footer;
mod game_page;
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
mod plot;
mod result;
pub mod review;
mod settings_panel;
mod table;
#[cfg(test)]
mod tests;
mod turn_line;
pub mod ui;

pub use bars::Bars;
pub use board::{BOARD_CURSOR, Board, Face, Nearest, OneTapChoice, focus_board};
pub use dailies::{DailyPuzzleLink, OtherDay, StreakBadge};
pub use footer::Footer;
pub use game_page::{GamePage, PageParts};
pub use how_to_play::HowToPlay;
pub use invite_button::InviteButton;
pub use ladder::Ladder;
pub use masthead::Masthead;
pub use messages::{EngineFailure, LiveRegion, MessageLine, Notice};
pub use on_demand::{Loader, OnDemand, Page};
pub(crate) use on_demand::{built_in, on_demand};
pub use page_error::PageError;
pub use plot::Plot;
pub use result::{ResultMessage, ReviewButton};
pub use settings_panel::SettingsPanel;
pub use table::{ButtonsPanel, CoachTools};
pub use turn_line::{TurnLine, TurnWords};
