//! Text in the definition language, which remembers the Rust token behind each piece.

use std::ops::Range;

use proc_macro2::{Delimiter, Ident, Spacing, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;

#[derive(Default)]
pub(crate) struct Text {
    pub(crate) text: String,
    /// In order.
    pieces: Vec<(Range<usize>, Span)>,
}

impl Text {
    /// Appends `piece`, which stands for the token at `span`.
    pub(crate) fn push(&mut self, piece: impl AsRef<str>, span: Span) -> &mut Self {
        let piece = piece.as_ref();
        let start = self.text.len();
        let is_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '"' | '`');
        if self.text.ends_with(is_word) && piece.starts_with(is_word) {
            self.text.push(' ');
        }
        self.text.push_str(piece);
        self.pieces.push((start..self.text.len(), span));
        self
    }

    /// Appends a name. One that is not a plain word is escaped.
    pub(crate) fn name(&mut self, name: &str, span: Span) -> &mut Self {
        let is_plain = |word: &str| {
            word.starts_with(|c: char| !c.is_ascii_digit())
                && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        self.push(
            if name.split('.').all(is_plain) {
                name.to_owned()
            } else {
                format!("`{name}`")
            },
            span,
        )
    }

    pub(crate) fn docs(&mut self, lines: &[String], span: Span) -> &mut Self {
        for line in lines.iter().flat_map(|line| line.split('\n')) {
            self.push(
                format!("\n/// {}\n", line.strip_prefix(' ').unwrap_or(line)),
                span,
            );
        }
        self
    }

    /// Appends tokens as they are written. `r#name` stands for the name in backticks.
    pub(crate) fn tokens(&mut self, tokens: impl IntoIterator<Item = TokenTree>) -> &mut Self {
        let mut tokens = tokens.into_iter().peekable();
        let mut after_operator = false;
        while let Some(token) = tokens.next() {
            match &token {
                TokenTree::Punct(punct) => {
                    if let Some(line) = tokens
                        .peek()
                        .filter(|_| punct.as_char() == '#')
                        .and_then(doc_comment)
                    {
                        tokens.next();
                        self.docs(&[line], punct.span());
                        continue;
                    }
                    self.text.extend(after_operator.then_some(' '));
                    self.push(punct.to_string(), punct.span())
                }
                TokenTree::Ident(ident) => self.word(ident),
                TokenTree::Literal(literal) => self.push(literal.to_string(), literal.span()),
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => ("", ""),
                    };
                    self.push(open, group.span_open())
                        .tokens(group.stream())
                        .push(close, group.span_close())
                }
            };
            after_operator =
                matches!(token, TokenTree::Punct(punct) if punct.spacing() == Spacing::Alone);
        }
        self
    }

    /// The first and the last token behind a range of the text.
    pub(crate) fn spans(&self, range: Range<usize>) -> (Span, Span) {
        let at = |offset| {
            let index = self
                .pieces
                .partition_point(|(piece, _)| piece.end <= offset);
            self.pieces
                .get(index)
                .or(self.pieces.last())
                .map_or_else(Span::call_site, |piece| piece.1)
        };
        (
            at(range.start),
            at(range.end.saturating_sub(1).max(range.start)),
        )
    }

    /// The token that first names this hook.
    pub(crate) fn hook_span(&self, name: &str) -> Option<Span> {
        let text = |piece: &(Range<usize>, Span)| self.text[piece.0.clone()].trim();
        let mut pairs = self.pieces.windows(2);
        pairs
            .find(|pair| matches!(text(&pair[0]), "verify" | "hook") && text(&pair[1]) == name)
            .map(|pair| pair[1].1)
    }

    fn word(&mut self, ident: &Ident) -> &mut Self {
        let written = ident.to_string();
        let plain = ident.unraw().to_string();
        self.push(
            if written == plain {
                plain
            } else {
                format!("`{plain}`")
            },
            ident.span(),
        )
    }
}

/// The text in `[doc = "text"]`.
fn doc_comment(token: &TokenTree) -> Option<String> {
    let TokenTree::Group(group) = token else {
        return None;
    };
    match &Vec::from_iter(group.stream())[..] {
        [TokenTree::Ident(doc), TokenTree::Punct(_), text] if doc == "doc" => {
            string(text.clone().into())
        }
        _ => None,
    }
}

/// The value of a string literal.
pub(crate) fn string(tokens: TokenStream) -> Option<String> {
    syn::parse2::<syn::LitStr>(tokens)
        .ok()
        .map(|literal| literal.value())
}
