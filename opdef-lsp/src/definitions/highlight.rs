//! Semantic tokens: each keyword, comment and literal, and each name by what it stands for.

use std::ops::Range;
use std::rc::Rc;

use lsp_types::{
    Position, SemanticToken, SemanticTokenModifier, SemanticTokenType as Type, SemanticTokens,
    SemanticTokensLegend,
};

use super::Analysis;
use super::outline::{Kind, NamePath, Role, TokenKind};
use super::resolve::builtin_constraints;
use crate::files::File;

const TYPES: [Type; 16] = [
    Type::KEYWORD,
    Type::COMMENT,
    Type::STRING,
    Type::NUMBER,
    Type::NAMESPACE,
    Type::CLASS,
    Type::STRUCT,
    Type::MACRO,
    Type::ENUM,
    Type::ENUM_MEMBER,
    Type::TYPE,
    Type::FUNCTION,
    Type::INTERFACE,
    Type::PROPERTY,
    Type::PARAMETER,
    Type::VARIABLE,
];

/// The bits of the modifiers, in the order of the legend.
const DECLARATION: u32 = 1;
const BUILT_IN: u32 = 2;

pub(crate) fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.into(),
        token_modifiers: vec![
            SemanticTokenModifier::DECLARATION,
            SemanticTokenModifier::DEFAULT_LIBRARY,
        ],
    }
}

pub(crate) fn semantic_tokens(analysis: &Analysis, file: &Rc<File>) -> SemanticTokens {
    let mut tokens: Vec<(Range<usize>, Type, u32)> = Vec::new();
    for (range, kind) in &file.outline.tokens {
        let ty = match kind {
            TokenKind::Keyword => Type::KEYWORD,
            TokenKind::Comment => Type::COMMENT,
            TokenKind::String => Type::STRING,
            TokenKind::Number => Type::NUMBER,
        };
        tokens.push((range.clone(), ty, 0));
    }
    for path in &file.outline.paths {
        let references = analysis.resolve(file, path);
        if references.is_empty() {
            tokens.extend(builtin_type(path).map(|ty| (path.words[0].range.clone(), ty, BUILT_IN)));
        }
        for reference in references {
            let target = &reference.targets[0];
            let is_declaration = target.file.path == file.path && target.range == reference.range;
            tokens.push((
                reference.range,
                type_of(target.kind()),
                if is_declaration { DECLARATION } else { 0 },
            ));
        }
    }
    tokens.sort_by_key(|(range, ..)| range.start);

    let mut previous = Position::default();
    let mut data = Vec::new();
    for (range, ty, modifiers) in tokens {
        let lsp_types::Range { start, end } = file.text.range(&range);
        if start.line != end.line || range.is_empty() {
            continue;
        }
        let origin = if start.line == previous.line {
            previous.character
        } else {
            0
        };
        data.push(SemanticToken {
            delta_line: start.line - previous.line,
            delta_start: start.character - origin,
            length: end.character - start.character,
            token_type: TYPES
                .iter()
                .position(|it| *it == ty)
                .expect("the legend has each type") as u32,
            token_modifiers_bitset: modifiers,
        });
        previous = start;
    }
    SemanticTokens {
        result_id: None,
        data,
    }
}

fn type_of(kind: Kind) -> Type {
    match kind {
        Kind::Dialect => Type::NAMESPACE,
        Kind::Op | Kind::Other => Type::CLASS,
        Kind::Type | Kind::Attribute => Type::STRUCT,
        Kind::Mixin | Kind::Fragment => Type::MACRO,
        Kind::Enum => Type::ENUM,
        Kind::Case => Type::ENUM_MEMBER,
        Kind::Constraint => Type::TYPE,
        Kind::Function => Type::FUNCTION,
        Kind::Interface => Type::INTERFACE,
        Kind::Field => Type::PROPERTY,
        Kind::Parameter => Type::PARAMETER,
        Kind::Variable | Kind::PatternVariable => Type::VARIABLE,
    }
}

/// The type of a name that nothing declares, if it is one of the language's own.
fn builtin_type(path: &NamePath) -> Option<Type> {
    let name = path.words[0].text.as_str();
    let is_scalar = ["i", "si", "ui"].into_iter().any(|prefix| {
        name.strip_prefix(prefix)
            .is_some_and(|width| width.parse::<u32>().is_ok())
    }) || opdef_tables::FLOAT_NAMES.contains(&name);
    let is_function = opdef_tables::Builtin::ALL
        .iter()
        .any(|it| it.row().name == name);
    match path.role {
        Role::Callee if is_function => Some(Type::FUNCTION),
        Role::Element if opdef_dsl::words::directives().any(|it| it == name) => {
            Some(Type::FUNCTION)
        }
        Role::Value if is_scalar || builtin_constraints().any(|it| it == name) => Some(Type::TYPE),
        Role::Value if opdef_dsl::words::expression_keywords().any(|it| it == name) => {
            Some(Type::KEYWORD)
        }
        _ => None,
    }
}
