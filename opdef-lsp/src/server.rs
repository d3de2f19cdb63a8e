//! The main loop, the life of a session, and notifications.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, Response, ResponseError};
use lsp_types::notification::{self as notifications, Notification as Method};
use lsp_types::request::{Initialize, RegisterCapability, Request as _, Shutdown};
use lsp_types::{InitializeParams, InitializeResult, LogMessageParams, MessageType, ServerInfo};
use serde_json::{Value, json};

use crate::Host;
use crate::diagnostics::Diagnostics;
use crate::files::{Document, Language};
use crate::jobs::{JobId, Jobs};
use crate::problem::Problem;
use crate::requests::{self, error, parameters};
use crate::transport::{self, Malformed, send};
use crate::workspace::Workspace;

pub(crate) enum Event {
    Received(Result<Message, Malformed>),
    InputEnded,
    JobEnded(JobId, io::Result<Vec<Problem>>),
}

struct Server {
    phase: Phase,
    workspace: Workspace,
    diagnostics: Diagnostics,
    /// Whether a file may have changed since diagnostics were refreshed.
    is_stale: bool,
    can_watch_files: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

pub(crate) fn run(host: &Host) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut server = Server {
        phase: Phase::Starting,
        workspace: Workspace::new(host)?,
        diagnostics: Diagnostics::new(Jobs::new(host.worker, sender.clone())),
        is_stale: false,
        can_watch_files: false,
    };
    thread::spawn(move || {
        while let Some(message) = transport::read(&mut io::stdin().lock()) {
            _ = sender.send(Event::Received(message));
        }
        _ = sender.send(Event::InputEnded);
    });
    server.serve(&events)?;
    match server.phase {
        Phase::ShutDown => Ok(()),
        _ => Err(io::Error::other("the client has left without `shutdown`")),
    }
}

pub(crate) fn notify<N: Method>(parameters: N::Params) -> io::Result<()> {
    send(Notification::new(N::METHOD.to_owned(), parameters))
}

impl Server {
    fn serve(&mut self, events: &Receiver<Event>) -> io::Result<()> {
        loop {
            // Nothing is checked while more keystrokes are waiting.
            let patience = match self.is_stale {
                true => Duration::ZERO,
                false => self.diagnostics.jobs.next_start().unwrap_or(Duration::MAX),
            };
            match events.recv_timeout(patience) {
                Ok(Event::InputEnded) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Ok(Event::Received(Err(malformed))) => malformed.answer()?,
                Ok(Event::Received(Ok(message))) => match message {
                    Message::Notification(it) if it.method == notifications::Exit::METHOD => {
                        return Ok(());
                    }
                    Message::Notification(notification) => self.take(notification)?,
                    Message::Request(request) => self.answer(request)?,
                    Message::Response(_) => {}
                },
                Ok(Event::JobEnded(id, outcome)) => {
                    // This cancels the job if its input has changed.
                    self.refresh()?;
                    if let Some(path) = self.diagnostics.jobs.finish(id) {
                        self.diagnostics
                            .job_ended(&self.workspace, &path, outcome)?;
                    }
                }
                Err(RecvTimeoutError::Timeout) if self.is_stale => self.refresh()?,
                Err(RecvTimeoutError::Timeout) => {
                    if let Err((path, error)) = self.diagnostics.jobs.start_due() {
                        self.diagnostics
                            .job_ended(&self.workspace, &path, Err(error))?;
                    }
                }
            }
        }
    }

    fn refresh(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let refreshed = without_panic(|| Ok(self.diagnostics.refresh(&mut self.workspace)));
        refreshed.unwrap_or_else(log)
    }

    fn answer(&mut self, request: Request) -> io::Result<()> {
        let Request { id, method, params } = request;
        let response_result = match (self.phase, method.as_str()) {
            (Phase::Starting, Initialize::METHOD) => {
                parameters(params).map(|it| self.initialize(it))
            }
            (Phase::Starting, _) => Err(error(
                ErrorCode::ServerNotInitialized,
                "`initialize` comes first",
            )),
            (Phase::ShutDown, _) => {
                Err(error(ErrorCode::InvalidRequest, "the server is shut down"))
            }
            (Phase::Serving, Initialize::METHOD) => Err(error(
                ErrorCode::InvalidRequest,
                "the server is initialized",
            )),
            (Phase::Serving, Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Serving, _) => {
                without_panic(|| requests::answer(&mut self.workspace, &method, params))
            }
        };
        send(Response {
            id,
            response_result,
        })
    }

    fn initialize(&mut self, parameters: InitializeParams) -> Value {
        #[allow(deprecated, reason = "older clients send only this")]
        let root = parameters.root_uri;
        let folders = parameters.workspace_folders.into_iter().flatten();
        for root in folders.map(|folder| folder.uri).chain(root) {
            self.workspace.add_root(&root);
        }
        let watching = parameters
            .capabilities
            .workspace
            .and_then(|it| it.did_change_watched_files);
        self.can_watch_files = watching.and_then(|it| it.dynamic_registration) == Some(true);
        self.phase = Phase::Serving;
        json!(InitializeResult {
            capabilities: requests::capabilities(),
            server_info: Some(ServerInfo {
                name: "opdef".to_owned(),
                version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            }),
        })
    }

    fn take(&mut self, notification: Notification) -> io::Result<()> {
        if self.phase != Phase::Serving {
            return Ok(());
        }
        if notification.method == notifications::Initialized::METHOD && self.can_watch_files {
            return watch_files();
        }
        without_panic(|| self.apply(notification)).or_else(log)
    }

    fn apply(&mut self, notification: Notification) -> Result<(), ResponseError> {
        let Notification { method, params } = notification;
        let workspace = &mut self.workspace;
        match method.as_str() {
            notifications::DidChangeTextDocument::METHOD => {
                let changed: lsp_types::DidChangeTextDocumentParams = parameters(params)?;
                let path = workspace.path(&changed.text_document.uri);
                let document = workspace.files.open.get_mut(&path);
                let document = document.ok_or_else(|| requests::not_open(&path))?;
                document.version = changed.text_document.version;
                for change in &changed.content_changes {
                    document.apply(change);
                }
                workspace.forget_unsound();
                self.is_stale = true;
                return Ok(());
            }
            notifications::DidOpenTextDocument::METHOD => {
                let opened: lsp_types::DidOpenTextDocumentParams = parameters(params)?;
                let opened = opened.text_document;
                let path = workspace.path(&opened.uri);
                let language = match path.extension().and_then(|it| it.to_str()) {
                    Some("mlir" | "fir") => Language::Ir,
                    Some("opdef") => Language::Definitions,
                    _ if opened.language_id == "mlir" => Language::Ir,
                    _ => Language::Definitions,
                };
                let document = Document {
                    uri: opened.uri,
                    language,
                    version: opened.version,
                    content: opened.text.into(),
                };
                self.diagnostics.note_opened(&path);
                workspace.files.open.insert(path, document);
            }
            notifications::DidSaveTextDocument::METHOD => {
                let saved: lsp_types::DidSaveTextDocumentParams = parameters(params)?;
                let path = workspace.path(&saved.text_document.uri);
                if workspace
                    .files
                    .open_in(Language::Definitions)
                    .contains(&path)
                {
                    self.diagnostics.note_saved(path);
                }
                // Not every client says when a manifest changes.
                workspace.forget_packages();
            }
            notifications::DidCloseTextDocument::METHOD => {
                let closed: lsp_types::DidCloseTextDocumentParams = parameters(params)?;
                let path = workspace.path(&closed.text_document.uri);
                workspace.files.open.remove(&path);
            }
            notifications::DidChangeWatchedFiles::METHOD => workspace.forget_packages(),
            notifications::DidChangeWorkspaceFolders::METHOD => {
                let changed: lsp_types::DidChangeWorkspaceFoldersParams = parameters(params)?;
                for folder in changed.event.removed {
                    workspace.remove_root(&folder.uri);
                }
                for folder in changed.event.added {
                    workspace.add_root(&folder.uri);
                }
            }
            _ => return Ok(()),
        }
        workspace.forget_listings();
        self.is_stale = true;
        Ok(())
    }
}

/// Asks the client to say when files change outside it.
fn watch_files() -> io::Result<()> {
    let patterns = [
        "**/*.opdef",
        "**/Cargo.toml",
        "**/Cargo.lock",
        "**/build.rs",
    ];
    let watchers = patterns.map(|pattern| json!({ "globPattern": pattern }));
    let registration = json!({
        "id": "files",
        "method": notifications::DidChangeWatchedFiles::METHOD,
        "registerOptions": { "watchers": watchers },
    });
    let parameters = json!({ "registrations": [registration] });
    send(Request::new(
        0.into(),
        RegisterCapability::METHOD.to_owned(),
        parameters,
    ))
}

/// A fault in one feature must not take the others from the user.
fn without_panic<T>(work: impl FnOnce() -> Result<T, ResponseError>) -> Result<T, ResponseError> {
    let message = "opdef has failed; its standard error has the cause";
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(error(ErrorCode::InternalError, message)))
}

/// Reports an error that no request is waiting for.
fn log(error: ResponseError) -> io::Result<()> {
    notify::<notifications::LogMessage>(LogMessageParams {
        typ: MessageType::ERROR,
        message: error.message,
    })
}
