//! Games with a distant friend. Their rules and formats are in the crate `quadrille-distant`.

mod claim;
mod game;
mod narration;
mod notifications;
mod post_office;
mod receipts;
mod relay_trial;
mod saved_games;
mod saved_rooms;
mod status;
mod timekeeper;

pub use claim::Claim;
pub use game::{DistantGame, OtherGames, Venue};
pub use post_office::PostOffice;
pub use receipts::note_seen_while_shown;
pub use relay_trial::RelayTrial;
pub use saved_games::SavedGames;
pub use saved_rooms::SavedRooms;
pub use status::{status_words, title_with};
