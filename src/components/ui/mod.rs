//! Plain controls, written once so that they look and read the same on every page.

mod button;
mod choice;
mod confirmed;
mod each;
mod file_button;
mod fold;
mod icon;
mod keyed;
mod paragraphs;
mod sheet;
mod tile;

pub use button::{Button, IconButton};
pub use choice::{Checkbox, Choice};
pub use confirmed::Confirmed;
pub use each::Each;
pub use file_button::FileButton;
pub use fold::Fold;
pub use icon::{Icon, icons};
pub use keyed::Keyed;
pub use paragraphs::Paragraphs;
pub use sheet::{MoreButton, OpenSheet, Sheet};
pub use tile::Tile;
