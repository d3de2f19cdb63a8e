//! Starts and stops the processes that do [jobs](Job). A file has at most one job at a time.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crate::problem::Problem;
use crate::server::Event;
use crate::worker::Job;

const MAX_RUNNING: usize = 4;

pub(crate) struct Jobs {
    command: fn() -> io::Result<Command>,
    events: Sender<Event>,
    /// Each with the time before which it does not start.
    waiting: Vec<(Instant, Job)>,
    running: HashMap<JobId, Process>,
    last_id: JobId,
}

/// Tells the outcome of a job from that of one which it has replaced.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct JobId(u64);

struct Process {
    path: PathBuf,
    child: Child,
}

impl Jobs {
    pub(crate) fn new(command: fn() -> io::Result<Command>, events: Sender<Event>) -> Self {
        Self {
            command,
            events,
            waiting: Vec::new(),
            running: HashMap::new(),
            last_id: JobId(0),
        }
    }

    /// Replaces any job for the same file.
    pub(crate) fn schedule(&mut self, job: Job, delay: Duration) {
        self.cancel(&job.path);
        self.waiting.push((Instant::now() + delay, job));
    }

    pub(crate) fn cancel(&mut self, path: &Path) {
        self.waiting.retain(|(_, job)| job.path != path);
        self.running.retain(|_, process| process.path != path);
    }

    /// How long it is until a job can start, unless another must end first.
    pub(crate) fn next_start(&self) -> Option<Duration> {
        let first = self.waiting.iter().map(|(start, _)| *start).min()?;
        (self.running.len() < MAX_RUNNING).then(|| first.saturating_duration_since(Instant::now()))
    }

    /// Starts one job whose time has come. If that fails, it gives the job's file and the cause.
    pub(crate) fn start_due(&mut self) -> Result<(), (PathBuf, io::Error)> {
        let now = Instant::now();
        let Some(position) = self.waiting.iter().position(|(start, _)| *start <= now) else {
            return Ok(());
        };
        let (_, job) = self.waiting.remove(position);
        self.start(&job).map_err(|error| (job.path, error))
    }

    /// The file of a job that has ended, unless the job was cancelled.
    pub(crate) fn finish(&mut self, id: JobId) -> Option<PathBuf> {
        Some(self.running.remove(&id)?.path.clone())
    }

    fn start(&mut self, job: &Job) -> io::Result<()> {
        let request = serde_json::to_vec(job)?;
        let mut child = (self.command)()?
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut input = child.stdin.take().expect("it is piped");
        let mut output = child.stdout.take().expect("it is piped");
        let id = JobId(self.last_id.0 + 1);
        self.last_id = id;
        let path = job.path.clone();
        self.running.insert(id, Process { path, child });

        let exchange = move || -> io::Result<Vec<Problem>> {
            input.write_all(&request)?;
            drop(input);
            let mut answer = Vec::new();
            output.read_to_end(&mut answer)?;
            serde_json::from_slice(&answer).map_err(|_| io::Error::other("the check ended early"))
        };
        let events = self.events.clone();
        thread::Builder::new().spawn(move || _ = events.send(Event::JobEnded(id, exchange())))?;
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
