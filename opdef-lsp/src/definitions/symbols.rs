//! Lists of the declarations in a file and in the workspace.

use lsp_types::{DocumentSymbol, SymbolInformation, SymbolKind};

use super::Symbol;
use super::outline::{DeclarationId, Kind};
use crate::files::File;
use crate::workspace::Workspace;

pub(crate) fn document_symbols(file: &File) -> Vec<DocumentSymbol> {
    let declarations = file.outline.declarations.iter().enumerate();
    let items = declarations.filter(|(_, it)| it.owner.is_none() && it.scope.is_empty());
    items.map(|(id, _)| document_symbol(file, id)).collect()
}

#[allow(deprecated, reason = "the struct cannot be made without the field")]
fn document_symbol(file: &File, id: DeclarationId) -> DocumentSymbol {
    let declaration = &file.outline.declarations[id];
    let keyword = &file.content()[declaration.range.start..declaration.name.range.start];
    let members = file.outline.members(id);
    DocumentSymbol {
        name: declaration.name.text.clone(),
        detail: keyword.split_whitespace().last().map(str::to_owned),
        kind: symbol_kind(declaration.kind),
        tags: None,
        deprecated: None,
        range: file.text.range(&declaration.range),
        selection_range: file.text.range(&declaration.name.range),
        children: Some(
            members
                .map(|(member, _)| document_symbol(file, member))
                .collect(),
        ),
    }
}

/// The items whose full names have the letters of `query` in order, in any case.
#[allow(deprecated, reason = "the struct cannot be made without the field")]
pub(crate) fn workspace_symbols(workspace: &mut Workspace, query: &str) -> Vec<SymbolInformation> {
    let query = query.to_lowercase();
    let mut found = Vec::new();
    for path in workspace.definition_files() {
        let main = workspace.main_file(&path);
        let main = workspace.files.get(&main);
        let dialect = main.and_then(|main| Some(main.outline.dialect()?.name.text.clone()));
        let Some(file) = workspace.files.get(&path) else {
            continue;
        };
        for item in file.outline.items() {
            let full_name = format!(
                "{}.{}",
                dialect.as_deref().unwrap_or_default(),
                item.name.text
            )
            .to_lowercase();
            let mut letters = full_name.chars();
            if query
                .chars()
                .all(|wanted| letters.any(|letter| letter == wanted))
            {
                found.push(SymbolInformation {
                    name: item.name.text.clone(),
                    kind: symbol_kind(item.kind),
                    tags: None,
                    deprecated: None,
                    location: Symbol::of(&file, item).location(workspace),
                    container_name: dialect.clone(),
                });
            }
        }
    }
    found
}

fn symbol_kind(kind: Kind) -> SymbolKind {
    match kind {
        Kind::Dialect => SymbolKind::NAMESPACE,
        Kind::Op | Kind::Mixin => SymbolKind::CLASS,
        Kind::Type | Kind::Attribute => SymbolKind::STRUCT,
        Kind::Enum => SymbolKind::ENUM,
        Kind::Case => SymbolKind::ENUM_MEMBER,
        Kind::Constraint => SymbolKind::TYPE_PARAMETER,
        Kind::Function | Kind::Fragment => SymbolKind::FUNCTION,
        Kind::Interface => SymbolKind::INTERFACE,
        Kind::Field => SymbolKind::FIELD,
        Kind::Parameter | Kind::Variable | Kind::PatternVariable => SymbolKind::VARIABLE,
        Kind::Other => SymbolKind::OBJECT,
    }
}
