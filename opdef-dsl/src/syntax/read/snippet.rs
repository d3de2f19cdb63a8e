//! Reads a part of a definition, for a front end that builds the rest of the [`ast`] itself.

use super::{Node, Reader, Rule, Tree, ast, item};
use crate::{Diagnostic, FileId};

/// Text in the definition language that lies in another front end's file.
///
/// Every method reports what it cannot read, and gives an error node in its place. All but
/// [`Self::items`] expect the text to end in `;`.
#[derive(Debug)]
pub struct Snippet<'a> {
    /// The file of the spans that are made.
    pub file: FileId,
    /// The position of the text's first byte in those spans.
    pub start: u32,
    /// What is to be read.
    pub text: &'a str,
    /// Where mistakes go.
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> Snippet<'a> {
    /// Any number of items.
    pub fn items(self) -> Vec<ast::Item> {
        let tree = Tree::parse(self.text.into());
        self.reader().items(&tree)
    }

    /// One member with its keyword. Some, such as `with A, B;`, stand for several.
    pub fn member(self) -> Vec<ast::Member> {
        let members = self.reader().snippet(Rule::member_snippet, |reader, node| {
            let mut members = Vec::new();
            reader.member(node.one(Rule::member).first_part(), &mut members);
            members
        });
        members.unwrap_or_else(|words| vec![ast::Member::Error(words)])
    }

    /// An expression, a constraint or a sort.
    pub fn expression(self) -> ast::Expr {
        let mut reader = self.reader();
        let expr = reader.snippet(Rule::expression_snippet, |reader, node| {
            reader.chain(node.one(Rule::chain))
        });
        expr.unwrap_or_else(|_| reader.error())
    }

    /// Expressions with commas between them.
    pub fn expressions(self) -> Vec<ast::Expr> {
        let mut reader = self.reader();
        let exprs = reader.snippet(Rule::expressions_snippet, Reader::chains);
        exprs.unwrap_or_else(|_| vec![reader.error()])
    }

    /// What an annotation is on, as in `on argument of func.func`.
    pub fn subject(self) -> (ast::Place, ast::Expr) {
        let mut reader = self.reader();
        let subject = reader.snippet(Rule::subject_snippet, |reader, node| {
            (item::place(node), reader.chain(node.one(Rule::chain)))
        });
        subject.unwrap_or_else(|_| (ast::Place::Op, reader.error()))
    }

    fn reader(self) -> Reader<'a> {
        Reader {
            file: self.file,
            start: self.start,
            text: self.text,
            diagnostics: self.diagnostics,
        }
    }
}

impl Reader<'_> {
    /// Reads the whole text as `rule`, or else reports why it is none and gives the words in it.
    fn snippet<T>(
        &mut self,
        rule: Rule,
        read: impl FnOnce(&mut Self, Node<'_>) -> T,
    ) -> Result<T, Vec<String>> {
        match Tree::parse_as(rule, self.text.into()) {
            Some(tree) => Ok(read(self, tree.root())),
            None => Err(self.explain_range(0..self.text.len(), rule)),
        }
    }

    fn error(&self) -> ast::Expr {
        ast::Expr::error(self.range(0, self.text.len()))
    }
}
