//! State and commands. Components read its signals and call its methods; only it changes anything.

mod battle;
mod coach;
pub(crate) mod commentary;
mod flash;
mod game;
mod hunt;
pub(crate) mod inquiry;
mod locker;
mod pacer;
mod placing;
mod review;
mod saved;
mod shelf;
mod suite;
mod voice;

pub(crate) use battle::Battle;
pub(crate) use coach::{Annotations, Coach};
pub(crate) use flash::Flash;
pub use game::GameStore;
pub(crate) use hunt::{HuntStore, Quarry};
pub(crate) use locker::{Experience, Locker};
pub use pacer::Pace;
pub use placing::Placing;
pub(crate) use review::{Par, Review};
pub(crate) use shelf::Trouble;
pub use suite::{Suite, Surroundings};
pub(crate) use voice::Message;

pub use crate::browser::storage::Storage;
pub use crate::browser::worker::{Computer, Reply};
