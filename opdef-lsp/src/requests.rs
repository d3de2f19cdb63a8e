//! Hands each request to the feature that answers it, for the language of its document.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use lsp_server::{ErrorCode, ResponseError};
use lsp_types::request::{self as methods, Request as _};
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CompletionOptions, DocumentSymbolParams,
    Location, OneOf, ReferenceParams, RenameOptions, RenameParams, SemanticTokensFullOptions,
    SemanticTokensOptions, ServerCapabilities, TextDocumentPositionParams, TextDocumentSyncKind,
    TextDocumentSyncOptions, TextEdit, Uri, WorkspaceEdit, WorkspaceFoldersServerCapabilities,
    WorkspaceServerCapabilities, WorkspaceSymbolParams,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::definitions::{self, Cursor};
use crate::files::Language;
use crate::ir;
use crate::workspace::Workspace;

pub(crate) fn capabilities() -> ServerCapabilities {
    let synchronization = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let semantic_tokens = SemanticTokensOptions {
        legend: definitions::legend(),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    ServerCapabilities {
        text_document_sync: Some(synchronization.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some([".", "!", "#"].map(String::from).into()),
            ..Default::default()
        }),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        rename_provider: Some(OneOf::Right(RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        })),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        code_action_provider: Some(true.into()),
        document_formatting_provider: Some(OneOf::Left(true)),
        semantic_tokens_provider: Some(semantic_tokens.into()),
        workspace: Some(WorkspaceServerCapabilities {
            workspace_folders: Some(WorkspaceFoldersServerCapabilities {
                supported: Some(true),
                change_notifications: Some(OneOf::Left(true)),
            }),
            file_operations: None,
        }),
        ..Default::default()
    }
}

pub(crate) fn answer(
    workspace: &mut Workspace,
    method: &str,
    given: Value,
) -> Result<Value, ResponseError> {
    let refused = |reason: String| error(ErrorCode::RequestFailed, reason);
    Ok(match method {
        methods::HoverRequest::METHOD => json!(match locate(workspace, parameters(given)?) {
            Some(Position::Definitions(cursor)) => definitions::hover(&cursor),
            Some(Position::Ir(cursor)) => cursor.hover(),
            None => None,
        }),
        methods::GotoDefinition::METHOD => json!(match locate(workspace, parameters(given)?) {
            Some(Position::Definitions(cursor)) => definitions::declarations(workspace, &cursor),
            Some(Position::Ir(cursor)) => Vec::from_iter(cursor.definition(workspace)),
            None => Vec::<Location>::new(),
        }),
        methods::References::METHOD => {
            let asked: ReferenceParams = parameters(given)?;
            let with_declaration = asked.context.include_declaration;
            json!(match locate(workspace, asked.text_document_position) {
                Some(Position::Definitions(cursor)) =>
                    definitions::references(workspace, &cursor, with_declaration),
                Some(Position::Ir(cursor)) => cursor.references(with_declaration),
                None => Vec::new(),
            })
        }
        methods::Completion::METHOD => {
            let cursor = in_definitions(workspace, parameters(given)?);
            json!(cursor.map(|cursor| definitions::complete(workspace, &cursor)))
        }
        methods::PrepareRenameRequest::METHOD => {
            let cursor = in_definitions(workspace, parameters(given)?);
            json!(
                cursor.and_then(|cursor| Some(cursor.file.text.range(&cursor.reference()?.range)))
            )
        }
        methods::Rename::METHOD => {
            let asked: RenameParams = parameters(given)?;
            let cursor = in_definitions(workspace, asked.text_document_position);
            let cursor =
                cursor.ok_or_else(|| refused("only definitions can be renamed".to_owned()))?;
            let edits =
                definitions::rename(workspace, &cursor, &asked.new_name).map_err(refused)?;
            json!(workspace_edit(workspace, edits))
        }
        methods::CodeActionRequest::METHOD => json!(quick_fixes(workspace, &parameters(given)?)),
        methods::Formatting::METHOD => {
            let path = definitions_path(workspace, parameters(given)?);
            json!(
                path.map(|path| format(workspace, &path))
                    .transpose()
                    .map_err(refused)?
                    .flatten()
            )
        }
        methods::DocumentSymbolRequest::METHOD => {
            let path = definitions_path(workspace, parameters(given)?);
            let file = path.and_then(|path| workspace.files.get(&path));
            json!(file.map(|file| definitions::document_symbols(&file)))
        }
        methods::SemanticTokensFullRequest::METHOD => {
            let path = definitions_path(workspace, parameters(given)?);
            let found = path.and_then(|path| workspace.analysis_of_file(&path));
            json!(found.map(|(analysis, file)| definitions::semantic_tokens(&analysis, &file)))
        }
        methods::WorkspaceSymbolRequest::METHOD => {
            let asked: WorkspaceSymbolParams = parameters(given)?;
            json!(definitions::workspace_symbols(workspace, &asked.query))
        }
        _ => {
            return Err(error(
                ErrorCode::MethodNotFound,
                format!("there is no method `{method}`"),
            ));
        }
    })
}

pub(crate) fn parameters<T: DeserializeOwned>(given: Value) -> Result<T, ResponseError> {
    serde_json::from_value(given)
        .map_err(|cause| error(ErrorCode::InvalidParams, cause.to_string()))
}

pub(crate) fn error(code: ErrorCode, message: impl Into<String>) -> ResponseError {
    ResponseError {
        code: code as i32,
        message: message.into(),
        data: None,
    }
}

pub(crate) fn not_open(path: &Path) -> ResponseError {
    error(
        ErrorCode::InvalidParams,
        format!("{} is not open", path.display()),
    )
}

enum Position {
    Definitions(Cursor),
    Ir(Box<ir::Cursor>),
}

fn locate(workspace: &mut Workspace, at: TextDocumentPositionParams) -> Option<Position> {
    let path = workspace.path(&at.text_document.uri);
    Some(match is_ir(workspace, &path) {
        true => Position::Ir(ir::Cursor::new(workspace, &path, at.position).into()),
        false => Position::Definitions(in_definitions(workspace, at)?),
    })
}

fn in_definitions(workspace: &mut Workspace, at: TextDocumentPositionParams) -> Option<Cursor> {
    let path = Some(workspace.path(&at.text_document.uri)).filter(|it| !is_ir(workspace, it))?;
    let (analysis, file) = workspace.analysis_of_file(&path)?;
    let offset = file.text.offset(at.position);
    Some(Cursor {
        analysis,
        file,
        offset,
    })
}

/// The path of the document that a request is about, unless that is IR.
fn definitions_path(workspace: &Workspace, asked: DocumentSymbolParams) -> Option<PathBuf> {
    Some(workspace.path(&asked.text_document.uri)).filter(|path| !is_ir(workspace, path))
}

fn is_ir(workspace: &Workspace, path: &Path) -> bool {
    workspace
        .files
        .open
        .get(path)
        .is_some_and(|document| document.language == Language::Ir)
}

fn quick_fixes(workspace: &mut Workspace, asked: &CodeActionParams) -> Option<Vec<CodeAction>> {
    let path = Some(workspace.path(&asked.text_document.uri)).filter(|it| !is_ir(workspace, it))?;
    let (analysis, _) = workspace.analysis_of_file(&path)?;
    // The cursor need only be on the line of the problem.
    let lines = asked.range.start.line..=asked.range.end.line;
    let problems = analysis.problems.iter().filter(|problem| {
        let range = problem.range;
        problem.path == path && range.start.line <= *lines.end() && *lines.start() <= range.end.line
    });
    let actions = problems.filter_map(|problem| {
        let fix = problem.fix.clone()?;
        Some(CodeAction {
            title: fix.title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![problem.to_protocol(workspace)]),
            edit: Some(workspace_edit(workspace, [(path.clone(), fix.edit)])),
            ..Default::default()
        })
    });
    Some(actions.collect())
}

/// One edit, of the lines from the first that changes to the last. `None` after a syntax error,
/// which the user already sees.
fn format(workspace: &mut Workspace, path: &Path) -> Result<Option<Vec<TextEdit>>, String> {
    let Some(file) = workspace.files.get(path) else {
        return Ok(None);
    };
    let old = file.content();
    let new = match opdef_fmt::format(path, old.as_bytes()) {
        Ok(new) if new == old => return Ok(Some(Vec::new())),
        Ok(new) => new,
        Err(opdef_fmt::Error::Syntax(_)) => return Ok(None),
        Err(other) => return Err(other.to_string()),
    };
    let same_length = |(old, new): (&str, &str)| (old == new).then_some(old.len());
    let start: usize = lines(old).zip(lines(&new)).map_while(same_length).sum();
    let from_the_end = lines(&old[start..]).rev().zip(lines(&new[start..]).rev());
    let kept: usize = from_the_end.map_while(same_length).sum();
    let range = file.text.range(&(start..old.len() - kept));
    Ok(Some(vec![TextEdit::new(
        range,
        new[start..new.len() - kept].to_owned(),
    )]))
}

fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split_inclusive('\n')
}

#[allow(
    clippy::mutable_key_type,
    reason = "the protocol's type has a `Uri` as its key"
)]
fn workspace_edit(
    workspace: &Workspace,
    edits: impl IntoIterator<Item = (PathBuf, TextEdit)>,
) -> WorkspaceEdit {
    let mut changes = HashMap::<Uri, Vec<TextEdit>>::new();
    for (path, edit) in edits {
        changes.entry(workspace.uri(&path)).or_default().push(edit);
    }
    WorkspaceEdit::new(changes)
}
