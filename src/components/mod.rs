//! The parts that pages are made of.

mod annotation;
mod art;
pub(crate) mod backup_panel;
pub(crate) mod battle_grids;
pub(crate) mod battle_options;
mod battleship_fleet;
mod board;
mod buttons_panel;
pub(crate) mod coach_tools;
pub(crate) mod controls;
mod dragging;
pub(crate) mod game_tree;
pub(crate) mod histogram;
pub(crate) mod line_board;
pub(crate) mod masthead;
pub(crate) mod messages;
pub(crate) mod paper_adviser;
pub(crate) mod review_graph;
pub(crate) mod review_panel;
pub(crate) mod sea;
mod settings_panel;
pub(crate) mod shot_form;
mod square;
pub(crate) mod turn_line;

pub(crate) use annotation::Legend;
pub use art::Glyph;
pub(crate) use art::{Icon, icons};
pub use battleship_fleet::BattleshipFleet;
pub use board::Board;
pub use buttons_panel::ButtonsPanel;
pub use settings_panel::SettingsPanel;
pub(crate) use settings_panel::TokenChooser;
pub use square::Face;
