//! Messages on standard input and output.
//!
//! `lsp_server::Connection` stops at the first malformed message, and this goes on.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

/// Input that is no message.
pub(crate) struct Malformed {
    /// Null unless the input is an object that has one.
    id: Value,
    code: ErrorCode,
    reason: String,
}

/// `None` at the end of the input.
pub(crate) fn read(input: &mut impl BufRead) -> Option<Result<Message, Malformed>> {
    let malformed = |id, code, reason| Malformed { id, code, reason };
    let Some(length) = read_header(input)? else {
        let reason = "the header has no `Content-Length`".to_owned();
        return Some(Err(malformed(Value::Null, ErrorCode::ParseError, reason)));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok()?;
    Some(match serde_json::from_slice::<Value>(&body) {
        Err(error) => Err(malformed(
            Value::Null,
            ErrorCode::ParseError,
            error.to_string(),
        )),
        Ok(value) => {
            let id = value["id"].clone();
            match serde_json::from_value(value) {
                // A request whose id cannot be read passes for a notification.
                Ok(Message::Notification(_)) if !id.is_null() => Err(id),
                message => message.map_err(|_| id),
            }
            .map_err(|id| {
                let reason = "this is no request, response or notification".to_owned();
                malformed(id, ErrorCode::InvalidRequest, reason)
            })
        }
    })
}

/// The length that the header states, if any. `None` at the end of the input.
fn read_header(input: &mut impl BufRead) -> Option<Option<u64>> {
    let mut length = None;
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line.ok()?).to_ascii_lowercase();
        if line.trim().is_empty() {
            return Some(length);
        }
        // After a wrong length, the rest of a body may come before this.
        if let Some((_, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse().ok();
        }
    }
    None
}

pub(crate) fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

impl Malformed {
    /// `lsp_server::Response` cannot have a null id.
    pub(crate) fn answer(self) -> io::Result<()> {
        let error = json!({ "code": self.code as i32, "message": self.reason });
        let body = json!({ "jsonrpc": "2.0", "id": self.id, "error": error }).to_string();
        let mut output = io::stdout().lock();
        write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        output.flush()
    }
}
