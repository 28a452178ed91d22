use quadrille_distant::Invitation;
use quadrille_distant::room::{Cause, Denial, Fixture, Occasion, Progress, Room, Score, System};
use quadrille_engine::Seat;

use crate::games;
use crate::words::{clock_name, list, sentence, sentences, t};

pub fn denial_words(denial: Denial) -> String {
    match denial {
        Denial::Nameless => t!("room-nameless"),
        Denial::TooFew => t!("room-too-few"),
        Denial::NotNow => t!("room-not-now"),
    }
}

pub fn room_title(room: &Room) -> String {
    room.organiser().map_or_else(|| t!("title-room"), |name| t!("room-of", name = name))
}

/// The game, its rules and any clock.
pub fn terms(invitation: Invitation) -> String {
    let clock = invitation.clock.map(|control| format!(" · {}", clock_name(control)));
    games::title(invitation.rules) + &clock.unwrap_or_default()
}

pub fn system_name(system: System) -> String {
    match system {
        System::RoundRobin => t!("room-round-robin"),
        System::Swiss => t!("room-swiss"),
    }
}

pub fn occasion_words(occasion: Occasion) -> String {
    match occasion {
        Occasion::Round { round, .. } => t!("room-round", round = usize::from(round) + 1),
        Occasion::Friendly(_) => t!("room-friendly"),
    }
}

/// The round that is being played, or who has won.
pub fn stage_words(progress: &Progress) -> String {
    let leaders = progress.standings.iter().filter(|row| row.rank == 1 && row.half_points > 0);
    match list(leaders.map(|row| row.name.clone())) {
        _ if !progress.is_over => {
            t!("room-round-of", round = progress.rounds.len(), rounds = progress.planned_rounds)
        }
        names if names.is_empty() => t!("room-over"),
        names => t!("room-first-place", names = names),
    }
}

/// Such as 2½.
pub fn points(halves: u32) -> String {
    tie_break(2 * halves)
}

/// The same for quarters.
pub fn tie_break(quarters: u32) -> String {
    let fraction = ["", "¼", "½", "¾"][quarters as usize % 4];
    if (1..4).contains(&quarters) {
        fraction.to_owned()
    } else {
        format!("{}{fraction}", quarters / 4)
    }
}

/// Such as 1 – 0.
pub fn score_line(score: Score) -> String {
    Seat::BOTH.map(|seat| points(score.half_points(seat))).join(" – ")
}

pub fn score_words(score: Score, fixture: &Fixture) -> String {
    match score {
        Score::Won(seat) => t!("room-wins", name = fixture.names[seat].clone()),
        Score::Draw => t!("result-draw"),
        Score::Void => t!("room-void"),
    }
}

/// Why a game has a result that was not played out.
pub fn cause_words(cause: Cause) -> Option<String> {
    match cause {
        Cause::Played => None,
        Cause::Forfeit => Some(t!("room-forfeit")),
        Cause::Settled => Some(t!("room-settled")),
    }
}

pub fn ruling_words(fixture: &Fixture) -> Option<String> {
    let verdict = fixture.verdict?;
    Some(sentences(
        [cause_words(verdict.cause)?, score_words(verdict.score, fixture)].map(sentence),
    ))
}

pub fn players(fixture: &Fixture) -> String {
    fixture.names.0.join(" – ")
}
