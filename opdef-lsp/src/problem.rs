//! A diagnostic with its places as the protocol counts them.

use std::path::{Path, PathBuf};

use lsp_types::{DiagnosticRelatedInformation, DiagnosticSeverity, Location, Range, TextEdit};
use serde::{Deserialize, Serialize};

use crate::workspace::Workspace;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub path: PathBuf,
    pub range: Range,
    pub severity: DiagnosticSeverity,
    pub message: String,
    /// Other places that take part, each with what it is.
    pub related: Vec<(PathBuf, Range, String)>,
    pub fix: Option<QuickFix>,
}

/// An edit of the problem's file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct QuickFix {
    pub title: String,
    pub edit: TextEdit,
}

impl Problem {
    pub(crate) fn error(path: &Path, range: Range, message: impl Into<String>) -> Self {
        Self {
            path: path.to_owned(),
            range,
            severity: DiagnosticSeverity::ERROR,
            message: message.into(),
            related: Vec::new(),
            fix: None,
        }
    }

    pub(crate) fn to_protocol(&self, workspace: &Workspace) -> lsp_types::Diagnostic {
        let related =
            self.related
                .iter()
                .map(|(path, range, message)| DiagnosticRelatedInformation {
                    location: Location::new(workspace.uri(path), *range),
                    message: message.clone(),
                });
        lsp_types::Diagnostic {
            range: self.range,
            severity: Some(self.severity),
            source: Some("opdef".to_owned()),
            message: self.message.clone(),
            related_information: (!self.related.is_empty()).then(|| related.collect()),
            ..Default::default()
        }
    }
}
