//! A client of the language server, in a workspace of its own whose path has a space in it.
//!
//! A place is given as a piece of the file with `‸` at the cursor. Ranges are shown by the text
//! that they cover, so each test also checks the counting of positions.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Client {
    server: Child,
    messages: Receiver<Value>,
    /// The text of each open document, with its version.
    open: HashMap<String, (String, i64)>,
    /// The last notification for each URI that no test has looked at.
    published: HashMap<String, Value>,
    last_id: i64,
    folder: TempDir,
}

impl Client {
    pub fn start(files: &[(&str, &str)]) -> Self {
        let mut client = Self::uninitialized(files);
        let root = client.uri("");
        client.request("initialize", json!({ "rootUri": root, "capabilities": {} }));
        client.notify("initialized", json!({}));
        client
    }

    pub fn uninitialized(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new(env!("CARGO_BIN_EXE_opdef"))
            .arg("lsp")
            .env("TMPDIR", folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            while let Some(message) = read_message(&mut output) {
                _ = sender.send(message);
            }
        });
        let client = Self {
            server,
            messages,
            open: HashMap::new(),
            published: HashMap::new(),
            last_id: 0,
            folder,
        };
        for (name, text) in files {
            client.write(name, text);
        }
        client
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("año nuevo").join(name)
    }

    pub fn uri(&self, name: &str) -> String {
        format!(
            "file://{}/a%C3%B1o%20nuevo/{name}",
            self.folder.path().display()
        )
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        match self.open.get(name) {
            Some((text, _)) => text.clone(),
            None => fs::read_to_string(self.path(name)).unwrap(),
        }
    }

    pub fn open(&mut self, name: &str) {
        self.open_with(name, &self.text(name));
    }

    /// Opens a document that need not be saved.
    pub fn open_with(&mut self, name: &str, text: &str) {
        self.open.insert(name.to_owned(), (text.to_owned(), 1));
        let document =
            json!({ "uri": self.uri(name), "languageId": "", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn close(&mut self, name: &str) {
        self.open.remove(name);
        self.notify("textDocument/didClose", self.document(name));
    }

    /// Replaces the first `old`, and sends only that change.
    pub fn edit(&mut self, name: &str, old: &str, new: &str) {
        let uri = self.uri(name);
        let (text, version) = self.open.get_mut(name).unwrap();
        let start = text.find(old).expect(old);
        let range =
            json!({ "start": position(text, start), "end": position(text, start + old.len()) });
        text.replace_range(start..start + old.len(), new);
        *version += 1;
        let change = json!({
            "textDocument": { "uri": uri, "version": version },
            "contentChanges": [{ "range": range, "text": new }],
        });
        self.notify("textDocument/didChange", change);
    }

    pub fn save(&mut self, name: &str) {
        self.write(name, &self.text(name));
        self.notify("textDocument/didSave", self.document(name));
    }

    pub fn document(&self, name: &str) -> Value {
        json!({ "textDocument": { "uri": self.uri(name) } })
    }

    pub fn at(&self, name: &str, place: &str) -> Value {
        let start = self.text(name).find(&place.replace('‸', "")).expect(place);
        self.at_offset(name, start + place.find('‸').unwrap())
    }

    pub fn at_offset(&self, name: &str, offset: usize) -> Value {
        let mut parameters = self.document(name);
        parameters["position"] = position(&self.text(name), offset);
        parameters
    }

    pub fn definition(&mut self, name: &str, place: &str) -> String {
        let found = self.request("textDocument/definition", self.at(name, place));
        self.show_locations(&found)
    }

    pub fn references(&mut self, name: &str, place: &str) -> String {
        let mut parameters = self.at(name, place);
        parameters["context"] = json!({ "includeDeclaration": true });
        let found = self.request("textDocument/references", parameters);
        self.show_locations(&found)
    }

    pub fn hover(&mut self, name: &str, place: &str) -> String {
        let hover = self.request("textDocument/hover", self.at(name, place));
        hover["contents"]["value"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    /// The next diagnostics for the current version of a file, one a line.
    pub fn diagnostics(&mut self, name: &str) -> String {
        let version = json!(self.open.get(name).map(|(_, version)| version));
        let published = loop {
            match self.published.remove(&self.uri(name)) {
                Some(published) if published["version"] == version => break published,
                _ => _ = self.receive(),
            }
        };
        let text = self.text(name);
        let all = published["diagnostics"].as_array().unwrap().iter();
        all.map(|it| {
            format!(
                "{}: {}\n",
                show_range(&text, &it["range"]),
                it["message"].as_str().unwrap()
            )
        })
        .collect()
    }

    /// The next diagnostics of a file that are not empty.
    pub fn problems(&mut self, name: &str) -> String {
        std::iter::repeat_with(|| self.diagnostics(name))
            .find(|it| !it.is_empty())
            .unwrap()
    }

    /// The text of a file after `edits`.
    pub fn edited(&self, name: &str, edits: &Value) -> String {
        let mut text = self.text(name);
        let edits = edits.as_array().into_iter().flatten();
        let mut edits = Vec::from_iter(edits.map(|it| {
            (
                offsets(&text, &it["range"]),
                it["newText"].as_str().unwrap(),
            )
        }));
        edits.sort_by_key(|(range, _)| range.start);
        for (range, new) in edits.into_iter().rev() {
            text.replace_range(range, new);
        }
        text
    }

    /// The result of a request that must succeed.
    pub fn request(&mut self, method: &str, parameters: Value) -> Value {
        let mut response = self.try_request(method, parameters.clone());
        assert_eq!(response["error"], Value::Null, "{method} {parameters}");
        response["result"].take()
    }

    pub fn try_request(&mut self, method: &str, parameters: Value) -> Value {
        self.last_id += 1;
        self.send(&json!({ "jsonrpc": "2.0", "id": self.last_id, "method": method, "params": parameters }).to_string());
        self.response()
    }

    pub fn response(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive())
            .find(|it| it["method"].is_null())
            .unwrap()
    }

    pub fn notify(&mut self, method: &str, parameters: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": parameters }).to_string());
    }

    pub fn send(&mut self, body: &str) {
        self.send_raw(&format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    pub fn send_raw(&mut self, bytes: &str) {
        self.server
            .stdin
            .as_mut()
            .unwrap()
            .write_all(bytes.as_bytes())
            .unwrap();
    }

    /// Closes the server's input, and gives its exit status.
    pub fn finish(&mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }

    fn receive(&mut self) -> Value {
        let message = self
            .messages
            .recv_timeout(Duration::from_secs(300))
            .expect("the server answers");
        let parameters = &message["params"];
        if message["method"] == "textDocument/publishDiagnostics" {
            self.published.insert(
                parameters["uri"].as_str().unwrap().to_owned(),
                parameters.clone(),
            );
        }
        // The code of an internal error is not in the log, so its text tells.
        assert!(
            !parameters["message"]
                .as_str()
                .is_some_and(|it| it.contains("has failed"))
        );
        message
    }

    fn show_locations(&self, locations: &Value) -> String {
        let show = |location: &Value| {
            let uri = location["uri"].as_str().unwrap();
            match uri.strip_prefix(&self.uri("")) {
                Some(name) => format!(
                    "{name}:{}",
                    show_range(&self.text(name), &location["range"])
                ),
                None => {
                    let text = fs::read_to_string(uri.strip_prefix("file://").unwrap()).unwrap();
                    let file = uri.rsplit('/').next().unwrap();
                    format!(
                        "shipped {file} `{}`",
                        &text[offsets(&text, &location["range"])]
                    )
                }
            }
        };
        Vec::from_iter(locations.as_array().unwrap().iter().map(show)).join(", ")
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(input) = &mut self.server.stdin {
            let shutdown = r#"{"id":0,"method":"shutdown"}"#;
            _ = write!(
                input,
                "Content-Length: {}\r\n\r\n{shutdown}",
                shutdown.len()
            );
        }
        _ = self.server.wait();
    }
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output
            .read_line(&mut header)
            .ok()
            .filter(|&length| length > 0)?;
    }
    let length = header
        .trim()
        .strip_prefix("Content-Length: ")
        .unwrap()
        .parse()
        .unwrap();
    Some(serde_json::from_reader(output.take(length)).unwrap())
}

/// The line from 1, and the text.
fn show_range(text: &str, range: &Value) -> String {
    format!(
        "{} `{}`",
        range["start"]["line"].as_u64().unwrap() + 1,
        &text[offsets(text, range)]
    )
}

fn position(text: &str, offset: usize) -> Value {
    let line = text[..offset].rsplit('\n').next().unwrap();
    json!({ "line": text[..offset].matches('\n').count(), "character": line.encode_utf16().count() })
}

pub fn offsets(text: &str, range: &Value) -> std::ops::Range<usize> {
    let offset = |position: &Value| {
        let [line, character] =
            ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let units = Vec::from_iter(text[start..].encode_utf16().take(character));
        start + String::from_utf16(&units).unwrap().len()
    };
    offset(&range["start"])..offset(&range["end"])
}
