//! Plain controls, written once so that they look and read the same on every page.

mod button;
mod choice;
mod confirmed;
mod fold;
mod keyed;

pub use button::{Button, IconButton};
pub use choice::{Checkbox, Choice};
pub use confirmed::Confirmed;
pub use fold::{Bullets, Fold};
pub use keyed::Keyed;
