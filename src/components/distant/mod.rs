//! The parts of a page for playing a distant friend. Each game puts its own board between them.

mod controls;
mod invitation_card;
mod link_field;
mod panel;
mod qr_code;
mod turn_line;

pub use controls::DistantControls;
pub use invitation_card::InvitationCard;
pub use panel::DistantPanel;
pub use turn_line::DistantTurnLine;
