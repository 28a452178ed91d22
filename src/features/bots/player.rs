//! Those who answer a bout's questions: a bot in its sandbox, and the computer.

use std::collections::VecDeque;

use futures::channel::oneshot;
use futures::future::{Either, select};
use leptos::prelude::*;
use quadrille_engine::protocol::{Level, Question};
use quadrille_engine::{BySeat, Variant};
use quadrille_study::bots::script::{self, Heard};
use quadrille_study::bots::{Bot, Bout, Fault, Reply};
use quadrille_study::contest::Posed;

use super::task::wait;
use crate::browser::random_seed;
use crate::browser::sandbox::Sandbox;
use crate::browser::worker::{Computer, WorkerComputer};
use crate::store::THINKING_MS;

/// How long the browser may take to make a frame and a worker. It is not the bot's time.
const START_MS: u32 = 15_000;
const LINES_KEPT: usize = 200;

/// The latest lines that a bot has printed.
pub type Console = RwSignal<VecDeque<String>>;

/// Each seat's chance is drawn apart, and cannot be guessed.
pub fn fresh_bout(game: Variant) -> Bout {
    Bout::new(game, BySeat::from_fn(|_| random_seed()))
}

pub struct BotPlayer {
    bot: Bot,
    console: Option<Console>,
    /// It is started when the bot is first asked.
    sandbox: Option<Sandbox>,
}

impl BotPlayer {
    pub fn new(bot: Bot, console: Option<Console>) -> Self {
        Self { bot, console, sandbox: None }
    }

    /// Has the bot answer, and the bout judge that.
    pub async fn take_turn(&mut self, bout: &mut Bout, question: Question) -> Result<Reply, Fault> {
        let posed = Posed::new(question, bout.record());
        let question = serde_json::to_string(&posed).expect("a question is plain JSON");
        let mut printed = Vec::new();
        let reply = self.ask(&question, &mut printed).await;
        if let Some(console) = self.console.filter(|_| !printed.is_empty()) {
            console.update(|lines| {
                lines.extend(printed);
                lines.drain(..lines.len().saturating_sub(LINES_KEPT));
            });
        }
        // It may be stuck or out of step, so the next game gets a fresh one.
        reply.and_then(|reply| bout.take(&reply).map(|()| reply)).inspect_err(|_| self.end())
    }

    pub fn end(&mut self) {
        self.sandbox = None;
    }

    async fn ask(&mut self, question: &str, printed: &mut Vec<String>) -> Result<Reply, Fault> {
        let mut is_starting = self.sandbox.is_none();
        let sandbox = match &mut self.sandbox {
            Some(sandbox) => sandbox,
            None if self.bot.is_too_long() => return Err(Fault::TooLong),
            none => {
                let sandbox = Sandbox::open(script::FRAME, script::orders(&self.bot));
                none.insert(sandbox.map_err(|_| Fault::NotStarted)?)
            }
        };
        sandbox.tell(question);
        let allowed = script::SECONDS * 1000;
        let mut deadline = Box::pin(wait(if is_starting { START_MS } else { allowed }));
        loop {
            let message = match select(Box::pin(sandbox.hear()), &mut deadline).await {
                Either::Left((message, _)) => message,
                Either::Right(_) if is_starting => return Err(Fault::NotStarted),
                Either::Right(_) => return Err(Fault::Late),
            };
            match Heard::read(&message, &self.bot) {
                Heard::Started if is_starting => {
                    (is_starting, deadline) = (false, Box::pin(wait(allowed)));
                }
                Heard::Started => {}
                Heard::Log(line) => printed.push(line),
                Heard::Answer(answer) => return answer,
            }
        }
    }
}

/// Has the computer answer at a level. `None` if it cannot be started.
pub async fn computers_turn(
    computer: &WorkerComputer,
    level: Level,
    bout: &mut Bout,
    mut question: Question,
) -> Option<()> {
    (question.level, question.ms) = (Some(level), Some(THINKING_MS));
    let (answer, answered) = oneshot::channel();
    let reply = Box::new(move |line: Option<String>| _ = answer.send(line));
    computer.ask(serde_json::to_string(&question).ok()?, 0, reply);
    bout.take(&serde_json::from_str(&answered.await.ok()??).ok()?).ok()
}
