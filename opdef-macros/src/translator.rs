//! What is shared while a module's Rust items become items of the definition language.

use std::collections::BTreeMap;

use opdef_codegen::__private::HookPath;
use opdef_dsl::Diagnostic;
use opdef_dsl::syntax::{Snippet, ast};
use proc_macro2::{Delimiter, Span, TokenTree};

use crate::attributes::Marker;
use crate::mistake::Mistake;
use crate::names::{Names, is_plain};
use crate::snippet::{TypeWords, Writer};
use crate::spans::Spans;
use crate::tokens::is_punct;

pub(crate) struct Translator<'a> {
    pub(crate) names: &'a Names,
    pub(crate) type_words: TypeWords,
    pub(crate) spans: Spans,
    pub(crate) hook_paths: BTreeMap<String, HookPath>,
    pub(crate) diagnostics: &'a mut Vec<Diagnostic>,
}

impl Translator<'_> {
    pub(crate) fn report(&mut self, Mistake(tokens, message): Mistake) {
        let span = self.spans.add_range(tokens);
        self.diagnostics.push(Diagnostic::new(span, message));
    }

    pub(crate) fn span(&mut self, token: Span) -> opdef_dsl::Span {
        self.spans.add(token, 1)
    }

    pub(crate) fn name(&mut self, text: &str, token: Span) -> ast::Name {
        ast::Name {
            text: text.to_owned(),
            escaped: !text.split('.').all(is_plain),
            span: self.span(token),
        }
    }

    /// An expression in the arguments of `marker`.
    pub(crate) fn expression(&mut self, tokens: &[TokenTree], marker: &Marker) -> ast::Expr {
        self.in_attribute(tokens, marker, |snippet| snippet.expression())
    }

    /// Reads tokens from the arguments of `marker`.
    pub(crate) fn in_attribute<T>(
        &mut self,
        tokens: &[TokenTree],
        marker: &Marker,
        read: impl FnOnce(Snippet<'_>) -> T,
    ) -> T {
        let known = self.diagnostics.len();
        let value = self.snippet(tokens, marker.end, read);
        // The `;` that ends the snippet stands for the attribute's `)`. Only braces hold others.
        let has_braces = tokens.iter().any(|token| {
            matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
        });
        if !has_braces && !tokens.iter().any(|token| is_punct(token, ';')) {
            for diagnostic in &mut self.diagnostics[known..] {
                diagnostic.message = diagnostic.message.replace("`;`", "`)`");
            }
        }
        value
    }

    /// Reads `tokens`, and a `;` that stands for the token at `end`.
    pub(crate) fn snippet<T>(
        &mut self,
        tokens: &[TokenTree],
        end: Span,
        read: impl FnOnce(Snippet<'_>) -> T,
    ) -> T {
        let start = self.spans.end();
        let mut writer = Writer {
            text: String::new(),
            names: self.names,
            type_words: &self.type_words,
            spans: &mut self.spans,
            hook_paths: &mut self.hook_paths,
        };
        writer.tokens(tokens);
        writer.push(";", end);
        let text = writer.text;
        debug_assert_eq!((self.spans.end() - start) as usize, text.len());
        read(Snippet {
            file: self.spans.file(),
            start,
            text: &text,
            diagnostics: self.diagnostics,
        })
    }
}
