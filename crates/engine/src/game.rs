use crate::{Outcome, Seat};

/// The rules of a game, as a position that moves are played on.
pub trait Game: Clone {
    /// Everything that is settled before the first move.
    type Setup;
    /// What a player does.
    type Move;
    /// What one seat may know.
    type View;
    /// Why a move is not allowed.
    type Refusal: std::error::Error;

    /// The position before any move.
    fn start(setup: &Self::Setup) -> Self;

    /// The seat to move, or `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// Every move that [`play`](Self::play) would accept.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Plays a move for the seat whose turn it is. A refused move changes nothing.
    fn play(&mut self, chosen: Self::Move) -> Result<(), Self::Refusal>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The position as one seat may see it.
    fn view(&self, seat: Seat) -> Self::View;
}
