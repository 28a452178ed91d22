//! Runs somebody else's program, and limits how long it may take to answer.

use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::clock;
use crate::entrant::Program;
use crate::lines::{self, TooLong};

/// How often a wait for an answer looks up to see whether the user has quit.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a bot has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(250);

/// Why a bot gave no answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoAnswer {
    #[error("it gave no answer in {} s (does it flush its output? --timeout allows longer)", .0.as_secs_f32())]
    Hung(Duration),
    #[error("it stopped without answering ({0})")]
    Exited(ExitStatus),
    #[error("it closed its output without answering")]
    Closed,
    #[error("its answer was refused: {0}")]
    Unreadable(#[from] TooLong),
    #[error("the run was interrupted")]
    Interrupted,
}

/// A running program. Dropping it ends the program and whatever that has started.
pub(crate) struct Bot {
    process: Box<dyn ChildWrapper>,
    questions: Option<Sender<String>>,
    answers: Receiver<Result<String, TooLong>>,
}

impl Bot {
    /// Its standard error stays ours, so that its author sees their notes and stack traces.
    /// Lines that are `is_chatter` are no answers, and are passed over.
    pub(crate) fn start(program: &Program, is_chatter: fn(&str) -> bool) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&program.path, |command| {
            command.args(&program.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
            if let Some(folder) = &program.folder {
                command.current_dir(folder);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut process = command.spawn()?;
        let pipes = process.stdin().take().zip(process.stdout().take());
        let (input, output) = pipes.expect("both pipes were asked for");
        let (questions, to_relay) = mpsc::channel();
        let (relayed, answers) = mpsc::channel();
        let bot = Self { process, questions: Some(questions), answers };
        thread::Builder::new()
            .spawn(move || relay(&to_relay, input, output, is_chatter, &relayed))?;
        Ok(bot)
    }

    /// Sends a line, or several.
    pub(crate) fn tell(&self, text: &str) {
        if let Some(questions) = &self.questions {
            // If the relay has ended, the wait for an answer finds that out.
            questions.send(format!("{text}\n")).ok();
        }
    }

    /// Sends a question, and waits for one line.
    pub(crate) fn ask(&mut self, question: &str, time_limit: Duration) -> Result<String, NoAnswer> {
        let asked = Instant::now();
        self.tell(question);
        while !clock::is_interrupted() {
            match self.answers.recv_timeout(POLL_INTERVAL.min(time_limit)) {
                Ok(answer) => return Ok(answer?),
                Err(RecvTimeoutError::Timeout) if asked.elapsed() < time_limit => {}
                Err(RecvTimeoutError::Timeout) => {
                    // If it has exited, something that it started is holding its output open.
                    let exit = self.process.try_wait().ok().flatten();
                    return Err(exit.map_or(NoAnswer::Hung(time_limit), NoAnswer::Exited));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.await_exit().map_or(NoAnswer::Closed, NoAnswer::Exited));
                }
            }
        }
        Err(NoAnswer::Interrupted)
    }

    fn await_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.process.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.questions = None;
        self.await_exit();
        // This fails only if nothing is left to end.
        self.process.kill().ok();
    }
}

/// Both pipes can block for ever, so they get a thread. It reads only when an answer is due, so
/// a flood waits in the pipe and not in memory.
fn relay(
    questions: &Receiver<String>,
    mut input: ChildStdin,
    output: ChildStdout,
    is_chatter: fn(&str) -> bool,
    answers: &Sender<Result<String, TooLong>>,
) -> Option<()> {
    let mut pass_on_question = || {
        let question = questions.recv().ok()?;
        // A bot that has stopped reading may still have left an answer to judge.
        input.write_all(question.as_bytes()).ok();
        Some(())
    };
    pass_on_question()?;
    for line in lines::read(BufReader::new(output)) {
        let line = line.ok()?;
        if !line.as_deref().is_ok_and(is_chatter) {
            answers.send(line).ok()?;
            pass_on_question()?;
        }
    }
    Some(())
}
