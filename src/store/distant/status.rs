use quadrille_distant::Status;
use quadrille_engine::GameId;
use quadrille_table::Controller;

use crate::words::{controller_name, game_title, t};

/// What a game is called on Home and in a notification. `friend` is their name as typed.
pub fn title_with(game: GameId, friend: &str) -> String {
    if friend.is_empty() {
        game_title(game)
    } else {
        t!("distant-game-with", game = game_title(game), name = friend.to_owned())
    }
}

/// How it stands.
pub fn status_words(status: Status, friend: &str) -> String {
    let name =
        if friend.is_empty() { controller_name(Controller::Remote) } else { friend.to_owned() };
    match status {
        Status::Invited => t!("distant-invited"),
        Status::YourTurn => t!("your-turn"),
        Status::TheirTurn => t!("seats-turn", name = name),
        Status::UndoAsked => t!("distant-asks-undo", name = name),
        Status::RematchOffered(Some(game)) => t!("inbox-game-offered", game = game_title(game)),
        Status::RematchOffered(None) => t!("inbox-status", status = "rematch-offered"),
        Status::RematchAwaited => t!("inbox-status", status = "rematch-awaited"),
        Status::RematchDeclined => t!("inbox-status", status = "rematch-declined"),
        Status::ToSend => t!("inbox-status", status = "to-send"),
        Status::Won => t!("inbox-status", status = "won"),
        Status::Lost => t!("inbox-status", status = "lost"),
        Status::Drawn => t!("result-draw"),
        Status::Closed => t!("distant-closed"),
        Status::SeatFreed => t!("inbox-status", status = "seat-freed"),
    }
}
