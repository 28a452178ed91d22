//! An entrant at work: puts questions to it and holds it to the protocol.

use std::io;
use std::time::{Duration, Instant};

use quadrille_engine::battleship::Draft;
use quadrille_engine::protocol::{self, Answer, Level, Question};
use quadrille_engine::{Cell, Record};
use quadrille_study::contest::Posed;
use serde::{Deserialize, Serialize};

use crate::bot::{Bot, NoAnswer};
use crate::clock;
use crate::entrant::{Entrant, EntrantKind, Program};
use crate::gomocup::Guest;

/// What a player did that forfeits a game.
#[derive(Debug, Serialize)]
pub(crate) struct Foul {
    pub(crate) player: Box<Entrant>,
    pub(crate) reason: String,
    pub(crate) question: Box<Posed>,
    /// It gave no answer in the time allowed.
    #[serde(skip)]
    pub(crate) was_late: bool,
}

/// A bot's command that cannot be run.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot start \"{0}\": {1}\nA player is {levels}, or a bot's command in quotes, such as \
     \"python3 bots/example.py\".\n--fleets also takes uniform, apart, rim or same.",
    levels = Level::names().join(", ")
)]
pub(crate) struct CannotStart(String, io::Error);

/// One thread's copy of an entrant.
pub(crate) struct Player<'a> {
    entrant: &'a Entrant,
    ms: Option<u32>,
    time_limit: Duration,
    /// Its process, once that is running, if it is a program of that kind.
    bot: Option<Bot>,
    guest: Option<Guest>,
    is_withdrawn: bool,
}

/// The fields of an answer that a referee reads.
#[derive(Default, Deserialize)]
pub(crate) struct Reply {
    #[serde(rename = "move")]
    pub(crate) cell: Option<Cell>,
    pub(crate) moves: Option<Vec<Cell>>,
    pub(crate) fleet: Option<Draft>,
    error: Option<String>,
}

impl<'a> Player<'a> {
    /// A bot has `timeout` for each answer, beyond the `ms` that it is told to think for.
    pub(crate) fn new(entrant: &'a Entrant, ms: Option<u32>, timeout: Duration) -> Self {
        let time_limit = timeout.saturating_add(Duration::from_millis(ms.unwrap_or(0).into()));
        Self { entrant, ms, time_limit, bot: None, guest: None, is_withdrawn: false }
    }

    pub(crate) fn started(mut self) -> Result<Self, CannotStart> {
        let cannot_start = |program: &Program, error| CannotStart(program.path.clone(), error);
        match &self.entrant.kind {
            EntrantKind::BuiltIn(_) => {}
            EntrantKind::Bot(program) => {
                self.bot = Some(start_bot(program).map_err(|error| cannot_start(program, error))?);
            }
            EntrantKind::Gomocup(program) => {
                self.guest =
                    Some(Guest::start(program).map_err(|error| cannot_start(program, error))?);
            }
        }
        Ok(self)
    }

    pub(crate) fn entrant(&self) -> &'a Entrant {
        self.entrant
    }

    /// From now on it forfeits without being asked.
    pub(crate) fn withdraw(&mut self) {
        self.is_withdrawn = true;
    }

    /// Asks a question, about the game in `record` if one has begun, and has `judge` accept the
    /// reply or say what is wrong with it.
    pub(crate) fn ask<T>(
        &mut self,
        mut question: Question,
        record: Option<&Record>,
        judge: impl FnOnce(Reply) -> Result<T, String>,
    ) -> Result<T, Foul> {
        let is_bot = matches!(self.entrant.kind, EntrantKind::Bot(_));
        (question.ms, question.level) = (self.ms, self.entrant.controller().level());
        let (posed, asked) = (Posed::new(question, record.filter(|_| is_bot)), Instant::now());
        let reply = match &self.entrant.kind {
            _ if clock::is_interrupted() => Err(NoAnswer::Interrupted.to_string()),
            _ if self.is_withdrawn => {
                Err("it was withdrawn, for being late again and again".into())
            }
            EntrantKind::BuiltIn(_) => ask_engine(&posed.question),
            EntrantKind::Bot(program) => self.ask_bot(program, &posed),
            EntrantKind::Gomocup(program) => self.ask_guest(program, &posed.question),
        };
        let was_late = asked.elapsed() >= self.time_limit;
        let verdict = reply.and_then(|reply| match &reply.error {
            Some(error) => Err(format!("it answered with an error: {}", quote(error))),
            None => judge(reply),
        });
        verdict.map_err(|reason| {
            // It may be stuck or out of step, so the next game gets a fresh process.
            (self.bot, self.guest) = (None, None);
            Foul {
                player: Box::new(self.entrant.clone()),
                reason,
                question: Box::new(posed),
                was_late,
            }
        })
    }

    fn ask_guest(&mut self, program: &Program, question: &Question) -> Result<Reply, String> {
        self.guest.take_if(|guest| !guest.can_follow(&question.moves));
        let guest = running(&mut self.guest, || Guest::start(program))?;
        Ok(Reply { cell: Some(guest.ask(question, self.time_limit)?), ..Reply::default() })
    }

    fn ask_bot(&mut self, program: &Program, question: &Posed) -> Result<Reply, String> {
        let bot = running(&mut self.bot, || start_bot(program))?;
        let question = serde_json::to_string(question).expect("a question is plain JSON");
        let line = bot.ask(&question, self.time_limit).map_err(|fault| fault.to_string())?;
        if !line.starts_with('{') {
            let line = quote(&line);
            return Err(format!("it wrote {line}, not a JSON object (notes go to standard error)"));
        }
        serde_json::from_str(&line).map_err(|error| {
            format!("its answer {} cannot be read: {}", quote(&line), brief(&error.to_string()))
        })
    }
}

fn start_bot(program: &Program) -> io::Result<Bot> {
    Bot::start(program, |_| false)
}

fn running<T>(
    process: &mut Option<T>,
    start: impl FnOnce() -> io::Result<T>,
) -> Result<&mut T, String> {
    match process {
        Some(process) => Ok(process),
        none => {
            Ok(none.insert(start().map_err(|error| format!("it could not be started: {error}"))?))
        }
    }
}

fn ask_engine(question: &Question) -> Result<Reply, String> {
    let none = Reply::default();
    Ok(match protocol::answer(question, &clock::now_ms) {
        Ok(Answer::Move { cell }) => Reply { cell: Some(cell), ..none },
        Ok(Answer::Salvo { moves }) => Reply { moves: Some(moves), ..none },
        Ok(Answer::Fleet { fleet }) => Reply { fleet: Some(fleet), ..none },
        Ok(_) => none,
        Err(error) => Reply { error: Some(error.to_string()), ..none },
    })
}

pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", brief(text))
}

/// A bot's text, short enough for a message and unable to steer the terminal.
pub(crate) fn brief(text: &str) -> String {
    const LONGEST: usize = 160;
    let mut marks = text.chars().map(|mark| if mark.is_control() { '\u{fffd}' } else { mark });
    let start: String = marks.by_ref().take(LONGEST).collect();
    if marks.next().is_some() { start + "…" } else { start }
}
