//! Somebody else's Gomocup engine, as a player in the arena.

use std::thread;
use std::time::Duration;

use quadrille_engine::protocol::Question;
use quadrille_engine::{Cell, Variant};

use super::{OPPONENTS, OWN, RULES, point, read_point};
use crate::bot::Bot;
use crate::entrant::Program;
use crate::player::quote;

/// The protocol has no way to say "as long as you like".
const USUAL_MS: u32 = 1000;
/// The time for the match, where none is kept.
const ENDLESS_MS: i32 = i32::MAX;
/// Some engines drop a command that arrives just as they have answered.
const BREATH: Duration = Duration::from_millis(10);

/// An engine in the middle of one game. Not all can restart, so each game gets a new process.
pub(crate) struct Guest {
    bot: Bot,
    /// The moves that it knows of, once it has made one.
    known: Option<Vec<Cell>>,
}

fn is_chatter(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default().to_ascii_uppercase();
    matches!(word.as_str(), "MESSAGE" | "DEBUG" | "INFO")
}

impl Guest {
    /// A game's number in `INFO rule`, if the protocol has it.
    pub(crate) fn rule_of(game: Variant) -> Option<u32> {
        let Variant::Mnk(own) = game else { return None };
        RULES.into_iter().find(|&(_, rules)| rules == own.on_usual_board()).map(|(bits, _)| bits)
    }

    pub(crate) fn start(program: &Program) -> std::io::Result<Self> {
        Ok(Self { bot: Bot::start(program, is_chatter)?, known: None })
    }

    /// Whether these moves are of the game that it is in.
    pub(crate) fn can_follow(&self, moves: &[Cell]) -> bool {
        self.known
            .as_ref()
            .is_none_or(|known| moves.split_last().is_some_and(|(_, before)| before == known))
    }

    pub(crate) fn ask(
        &mut self,
        question: &Question,
        time_limit: Duration,
    ) -> Result<Cell, String> {
        let (moves, size) = (&question.moves, question.game.size());
        let command = match (&self.known, moves.last()) {
            (Some(_), Some(&last)) => format!("TURN {}", point(last)),
            _ => {
                let answer = self.send(&format!("START {}", size.width), time_limit)?;
                if !answer.eq_ignore_ascii_case("OK") {
                    return Err(format!("it answered START with {}", quote(&answer)));
                }
                let (rule, ms) = (
                    Self::rule_of(question.game).unwrap_or_default(),
                    question.ms.unwrap_or(USUAL_MS),
                );
                format!(
                    "INFO rule {rule}\nINFO timeout_turn {ms}\nINFO timeout_match {ENDLESS_MS}\nINFO time_left {ENDLESS_MS}\n{}",
                    first_command(moves)
                )
            }
        };
        let mut answer = self.send(&command, time_limit)?;
        // An engine that only suggests a move waits to be told to play it.
        if let Some(suggested) = answer.to_ascii_uppercase().strip_prefix("SUGGEST") {
            answer = self.send(&format!("PLAY {}", suggested.trim()), time_limit)?;
        }
        let (cell, _) = read_point(&answer, size)
            .ok_or_else(|| format!("it wrote {}, not a move", quote(&answer)))?;
        self.known = Some([moves, &[cell][..]].concat());
        Ok(cell)
    }

    fn send(&mut self, command: &str, time_limit: Duration) -> Result<String, String> {
        thread::sleep(BREATH);
        self.bot.ask(command, time_limit).map_err(|fault| fault.to_string())
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.bot.tell("END");
    }
}

fn first_command(moves: &[Cell]) -> String {
    let owner = |index: usize| if index % 2 == moves.len() % 2 { OWN } else { OPPONENTS };
    let stones = moves
        .iter()
        .enumerate()
        .map(|(index, &cell)| format!("{},{}\n", point(cell), owner(index)));
    if moves.is_empty() {
        "BEGIN".into()
    } else {
        format!("BOARD\n{}DONE", stones.collect::<String>())
    }
}
