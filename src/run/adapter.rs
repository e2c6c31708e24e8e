//! A user's own memory system or admission policy, which answers each message of JSON with one.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::support::{
    error::{Error, Result},
    text,
};

const MAX_LINE_BYTES: u64 = 64 << 20;
/// How long a program has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(2);

/// One instance of a user's system, which serves one episode.
pub(crate) trait Channel {
    /// The error says what went wrong, to follow the system's name.
    fn exchange(&mut self, message: &Value) -> Result<Value, String>;

    /// Fails if it has given more answers than it was asked for.
    fn close(&mut self) -> Result<(), String> {
        Ok(())
    }
}

type Start = dyn Fn() -> Result<Box<dyn Channel>, String> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Adapter {
    /// What `run.json` records of it.
    pub(crate) name: String,
    pub(crate) start: Arc<Start>,
}

pub(super) struct Connection<'a> {
    name: &'a str,
    channel: Box<dyn Channel>,
}

fn fault(name: &str, cause: &str) -> Error {
    Error::new(format!("`{}` {cause}", text::clip(name, 80)))
        .fix("mend it, and run the same command again; docs/running.md lists the messages")
}

impl Adapter {
    /// A program, whose words are split as a shell would. It does not inherit the variable that holds the key.
    pub(crate) fn program(command: &str, key_variable: &str, timeout: Duration) -> Result<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty()).ok_or_else(|| {
            Error::new(format!("`{command}` is not a command")).fix("write it like ARM='python adapter.py'")
        })?;
        let key_variable = key_variable.to_owned();
        let start = move || Ok(Box::new(Program::start(&words, &key_variable, timeout)?) as Box<dyn Channel>);
        Ok(Self { name: command.to_owned(), start: Arc::new(start) })
    }

    pub(super) fn connect(&self) -> Result<Connection<'_>> {
        Ok(Connection {
            name: &self.name,
            channel: (self.start)().map_err(|cause| fault(&self.name, &cause))?,
        })
    }
}

impl Connection<'_> {
    pub(super) fn fault(&self, cause: &str) -> Error {
        fault(self.name, cause)
    }

    pub(super) fn close(&mut self) -> Result<()> {
        self.channel.close().map_err(|cause| self.fault(&cause))
    }
    /// `shape` shows the user what the answer should have been.
    pub(super) fn ask<T: DeserializeOwned>(&mut self, message: &Value, shape: &str) -> Result<T> {
        let op = message["op"].as_str().unwrap_or_default();
        let fault = |cause: String| fault(self.name, &format!("{cause}, when it was sent `{op}`"));
        let answer = self.channel.exchange(message).map_err(fault)?;
        let wrong =
            || fault(format!("answered {} in place of {shape}", text::clip(&answer.to_string(), 200)));
        let is_sound = answer.is_object() && answer["error"].is_null() && answer["ok"] != false;
        T::deserialize(&answer).ok().filter(|_| is_sound).ok_or_else(wrong)
    }
}

/// Its pipes are served by threads, so that a program which neither reads nor writes cannot block the run.
struct Program {
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    timeout: Duration,
}

impl Program {
    fn start(words: &[String], key_variable: &str, timeout: Duration) -> Result<Self, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env_remove(key_variable).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|cause| format!("cannot be started: {cause}"))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or("has no pipes")?;
        let ((input, messages), (lines, output)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        thread::spawn(move || messages.iter().try_for_each(|message| stdin.write_all(message.as_bytes())));
        thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
                && lines.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        Ok(Self { child, input: Some(input), output, timeout })
    }

    /// Closes its input, and says how it ended if it does so in time.
    fn finish(&mut self) -> Option<std::process::ExitStatus> {
        self.input = None;
        let start = Instant::now();
        while start.elapsed() < GRACE && self.child.try_wait().is_ok_and(|status| status.is_none()) {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok()?
    }
}

impl Channel for Program {
    fn close(&mut self) -> Result<(), String> {
        self.input = None;
        self.output
            .recv_timeout(GRACE)
            .map_or(Ok(()), |_| Err("printed more lines than it was sent messages".to_owned()))
    }
    fn exchange(&mut self, message: &Value) -> Result<Value, String> {
        // A program that has ended shows in the answer.
        self.input.iter().for_each(|input| drop(input.send(format!("{message}\n"))));
        match self.output.recv_timeout(self.timeout) {
            Ok(line) => serde_json::from_slice(&line).map_err(|_| {
                let line = text::clip(String::from_utf8_lossy(&line).trim(), 200);
                format!("printed `{line}`, which is not JSON (anything else belongs on standard error)")
            }),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "gave no answer within the `--timeout` of {} s (it must flush each line)",
                self.timeout.as_secs_f64()
            )),
            Err(RecvTimeoutError::Disconnected) => Err(self
                .finish()
                .map_or("closed its output".to_owned(), |status| format!("ended with {status}"))),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.finish().is_none() {
            drop(self.child.kill().and_then(|()| self.child.wait()));
        }
    }
}
