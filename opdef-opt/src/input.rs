//! The text to read, and its sections.

use std::io::{self, Read};
use std::path::Path;

use opdef_ir::split_lines;

use crate::failure::Failure;

/// The line between two sections, unless a flag gives another.
pub(crate) const SECTION_MARKER: &str = "// -----";

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) struct Input {
    name: String,
    text: Vec<u8>,
}

/// A part of the input that is read as a file of its own.
pub(crate) struct Section<'a> {
    pub file_name: &'a str,
    pub text: &'a [u8],
    /// The line and column at which the marker on its first line ends. The first section has none.
    pub marker_end: Option<(u32, u32)>,
}

impl Input {
    pub(crate) fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, text) = match path.filter(|&path| path != "-") {
            Some(path) => (path.display().to_string(), std::fs::read(path)),
            None => ("<stdin>".to_owned(), read_standard_input()),
        };
        let mut text =
            text.map_err(|error| Failure::Message(format!("cannot read {name}: {error}")))?;
        if text.starts_with(BYTE_ORDER_MARK) {
            text.drain(..BYTE_ORDER_MARK.len());
        }
        Ok(Self { name, text })
    }

    /// The whole text as one section, or a section for each part between lines that hold `marker`.
    pub(crate) fn sections(&self, marker: Option<&str>) -> Vec<Section<'_>> {
        let section = |text, marker_end| Section {
            file_name: &self.name,
            text,
            marker_end,
        };
        let marker = match marker.map(str::trim_ascii) {
            None => return vec![section(&self.text, None)],
            Some("") => SECTION_MARKER,
            Some(marker) => marker,
        };
        let mut sections = Vec::new();
        let mut start = 0;
        let mut marker_end = None;
        for ((offset, line), line_number) in split_lines(&self.text).zip(1..) {
            if is_marker_line(line, marker) {
                sections.push(section(&self.text[start..offset], marker_end));
                let length = line.trim_ascii_end().len();
                // A marker that is a comment starts its section, and any other would not parse.
                start = offset + if marker.starts_with("//") { 0 } else { length };
                marker_end = Some((line_number, length as u32 + 1));
            }
        }
        sections.push(section(&self.text[start..], marker_end));
        sections
    }
}

fn read_standard_input() -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    io::stdin().read_to_end(&mut text)?;
    Ok(text)
}

/// Whether `line` holds only the marker, perhaps with more dashes.
fn is_marker_line(line: &[u8], marker: &str) -> bool {
    let rest = line.trim_ascii().strip_prefix(marker.as_bytes());
    rest.is_some_and(|rest| rest.iter().all(|&byte| byte == b'-'))
}

impl<'a> Section<'a> {
    pub(crate) fn first_line(&self) -> u32 {
        self.marker_end.map_or(1, |(line, _)| line)
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &'a [u8]> {
        split_lines(self.text).map(|(_, line)| line.trim_ascii_end())
    }
}
