//! Games with a distant friend. Their rules and formats are in the crate `quadrille-distant`.

mod game;
mod narration;
mod post_office;
mod relay_trial;
mod saved_games;

pub use game::DistantGame;
pub use post_office::PostOffice;
pub use relay_trial::RelayTrial;
pub use saved_games::SavedGames;
