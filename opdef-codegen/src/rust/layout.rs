//! Lays generated tokens out on indented lines, since rustc quotes them in its messages.
//!
//! Build scripts run unoptimized, where parsing the code for a general formatter would take several
//! times as long as generating it. So this looks only at neighbouring tokens, and knows only the
//! Rust that the generator writes: `<` always opens generic arguments, for example. It changes
//! nothing but white space and the form of doc comments.

use std::fmt::Write;

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

const MAX_COLUMNS: usize = 100;
const INDENT: &str = "    ";

/// Appends `items` to `output`, indented by `depth` levels.
pub(super) fn write(output: &mut String, items: TokenStream, depth: usize) {
    let mut flat = FlatText::default();
    flat.add_tokens(items, Delimiter::Brace);
    flat.break_lines(output, depth);
}

/// Code on one line, with the places where that line may be broken.
#[derive(Default)]
struct FlatText {
    text: String,
    /// Each has its offset in `text`.
    breaks: Vec<(usize, Break)>,
}

/// A group of statements is broken at all of its own breaks or at none. A list that is too long is
/// put on lines of its own, with as many entries on each as fit.
#[derive(Clone, Copy)]
enum Break {
    /// After an opening delimiter. `length` is that of the group's contents.
    Open { length: usize, forced: bool },
    /// After a statement, an attribute or a comma.
    Separator,
    /// Before a closing delimiter.
    Close,
}

/// How the separators of a group are treated.
#[derive(Clone, Copy, PartialEq)]
enum Breaking {
    Never,
    WhereNeeded,
    Always,
}

/// What the previous token means for the space before the next.
#[derive(Clone, Copy, PartialEq)]
enum Previous {
    /// Nothing, or a token that binds to the next, such as `.`, `::` or a unary `&`.
    Prefix,
    /// A binary operator, a separator or a keyword.
    Operator,
    /// The end of an expression or of a type.
    Operand,
}

impl FlatText {
    /// Adds the contents of a group, and tells whether they must be on lines of their own.
    fn add_tokens(&mut self, tokens: TokenStream, delimiter: Delimiter) -> bool {
        let mut tokens = tokens.into_iter().peekable();
        let mut previous = Previous::Prefix;
        let mut forced = false;
        let mut in_signature = false;
        let mut in_closure_parameters = false;
        let mut generic_depth = 0_usize;
        let mut word = String::new();
        while let Some(token) = tokens.next() {
            let mut ends_line = false;
            word.clear();
            match token {
                TokenTree::Ident(_) | TokenTree::Literal(_) => {
                    _ = write!(word, "{token}");
                    let is_lifetime = self.text.ends_with('\'');
                    let is_macro_name = self.text.ends_with("macro_rules!");
                    self.add_word(&word, previous != Previous::Prefix || is_macro_name);
                    in_signature |= word == "fn";
                    previous = match word.as_str() {
                        "as" | "else" | "for" | "if" | "in" | "let" | "match" | "mut"
                        | "return" => Previous::Operator,
                        _ if is_lifetime => Previous::Operator,
                        _ => Previous::Operand,
                    };
                }
                TokenTree::Group(group) => {
                    let is_block = group.delimiter() == Delimiter::Brace;
                    let spaced = match previous {
                        Previous::Prefix => is_block && self.text.ends_with('!'),
                        Previous::Operator => true,
                        Previous::Operand => is_block,
                    };
                    self.add_word("", spaced);
                    forced |= self.add_group(&group, is_block && in_signature);
                    in_signature &= !is_block;
                    previous = Previous::Operand;
                    ends_line = is_block && tokens.peek().is_some_and(starts_statement);
                }
                TokenTree::Punct(punct) if punct.as_char() == '#' => {
                    self.add_word("", previous != Previous::Prefix);
                    self.add_attribute(tokens.next());
                    ends_line = true;
                }
                TokenTree::Punct(mut punct) => {
                    word.push(punct.as_char());
                    while punct.spacing() == Spacing::Joint
                        && let Some(TokenTree::Punct(next)) = tokens.peek()
                        && continues_operator(&word, next.as_char())
                    {
                        punct = next.clone();
                        word.push(punct.as_char());
                        tokens.next();
                    }
                    let (spaced, role) = match word.as_str() {
                        "|" if in_closure_parameters => {
                            in_closure_parameters = false;
                            (false, Previous::Operator)
                        }
                        "|" if previous != Previous::Operand => {
                            in_closure_parameters = true;
                            (previous == Previous::Operator, Previous::Prefix)
                        }
                        operator => spacing(operator, previous),
                    };
                    self.add_word(&word, spaced);
                    previous = role;
                    match word.as_str() {
                        "<" => generic_depth += 1,
                        ">" => generic_depth = generic_depth.saturating_sub(1),
                        ";" => ends_line = delimiter == Delimiter::Brace,
                        "," if generic_depth == 0 && !in_closure_parameters => {
                            self.add_break(Break::Separator);
                        }
                        _ => {}
                    }
                }
            }
            if ends_line {
                self.add_break(Break::Separator);
                previous = Previous::Operator;
                in_signature = false;
                forced = true;
            }
        }
        forced
    }

    /// Adds a group with its delimiters, and tells whether it must be broken.
    fn add_group(&mut self, group: &Group, is_function_body: bool) -> bool {
        let (open, close) = match group.delimiter() {
            Delimiter::Parenthesis => ("(", ")"),
            Delimiter::Bracket => ("[", "]"),
            Delimiter::Brace => ("{ ", " }"),
            Delimiter::None => ("", ""),
        };
        let tokens = group.stream();
        if tokens.is_empty() {
            self.text.extend([open.trim(), close.trim()]);
            return false;
        }
        self.text.push_str(open);
        let start = self.text.len();
        let index = self.breaks.len();
        // This keeps the place until the contents are known.
        self.add_break(Break::Separator);
        let forced = self.add_tokens(tokens, group.delimiter()) || is_function_body;
        let length = self.text.len() - start;
        self.breaks[index].1 = Break::Open { length, forced };
        self.add_break(Break::Close);
        self.text.push_str(close);
        forced
    }

    /// Adds an attribute, given what follows its `#`.
    fn add_attribute(&mut self, brackets: Option<TokenTree>) {
        let Some(TokenTree::Group(group)) = brackets else {
            unreachable!("the generator writes `#` only before an outer attribute");
        };
        if let Some(line) = doc_line(&group) {
            self.text.push_str("///");
            self.text.push_str(&line);
        } else {
            self.text.push('#');
            self.add_group(&group, false);
        }
    }

    fn add_word(&mut self, word: &str, spaced: bool) {
        if spaced {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }

    fn add_break(&mut self, kind: Break) {
        self.breaks.push((self.text.len(), kind));
    }

    /// Writes the text, and breaks each group that is forced or does not fit, from the outside in.
    fn break_lines(&self, output: &mut String, mut depth: usize) {
        let mut line = String::new();
        let mut copied = 0;
        let mut groups = vec![Breaking::Always];
        for (index, &(offset, kind)) in self.breaks.iter().enumerate() {
            line.push_str(&self.text[copied..offset]);
            copied = offset;
            let column = depth * INDENT.len() + line.len();
            let is_broken = match kind {
                Break::Open { length, forced } => {
                    groups.push(match forced {
                        true => Breaking::Always,
                        false if column + length >= MAX_COLUMNS => Breaking::WhereNeeded,
                        false => Breaking::Never,
                    });
                    groups.last() != Some(&Breaking::Never)
                }
                Break::Separator => match groups.last() {
                    Some(Breaking::WhereNeeded) => {
                        !self.entry_fits(index, MAX_COLUMNS.saturating_sub(column))
                    }
                    breaking => breaking == Some(&Breaking::Always),
                },
                Break::Close => groups.pop() != Some(Breaking::Never),
            };
            if is_broken {
                write_line(output, &line, depth);
                line.clear();
                match kind {
                    Break::Open { .. } => depth += 1,
                    Break::Separator => {}
                    Break::Close => depth -= 1,
                }
            }
        }
        line.push_str(&self.text[copied..]);
        write_line(output, &line, depth);
    }

    /// Whether the entry after the separator at `index` takes at most `room` columns.
    fn entry_fits(&self, index: usize, room: usize) -> bool {
        let start = self.breaks[index].0;
        let mut nesting = 0;
        for &(offset, kind) in &self.breaks[index + 1..] {
            match kind {
                _ if offset - start > room => return false,
                Break::Open { .. } => nesting += 1,
                Break::Separator | Break::Close if nesting == 0 => return true,
                Break::Separator => {}
                Break::Close => nesting -= 1,
            }
        }
        false
    }
}

/// Appends an indented line, unless it is blank.
pub(super) fn write_line(output: &mut String, line: &str, depth: usize) {
    let line = line.trim_ascii();
    if !line.is_empty() {
        for _ in 0..depth {
            output.push_str(INDENT);
        }
        output.push_str(line);
        output.push('\n');
    }
}

/// Whether a space goes before `operator`, and what it means for the next token.
fn spacing(operator: &str, previous: Previous) -> (bool, Previous) {
    let starts_operand = previous == Previous::Operator;
    match operator {
        "," | ";" | ":" => (false, Previous::Operator),
        ">" | "?" => (false, Previous::Operand),
        "." | ".." | "::" | "<" | "!" => (starts_operand, Previous::Prefix),
        "'" | "$" => (previous != Previous::Prefix, Previous::Prefix),
        "&" | "*" | "-" if previous != Previous::Operand => (starts_operand, Previous::Prefix),
        _ => (true, Previous::Operator),
    }
}

/// Whether `next` makes one operator with `start`. `>>` and `&&` are not among them, since they are
/// mostly two.
fn continues_operator(start: &str, next: char) -> bool {
    matches!(
        (start, next),
        (":", ':') | (".", '.') | ("|", '|') | ("-" | "=", '>')
    ) || next == '=' && !matches!(start, "," | ";")
}

/// Whether `token`, coming after a block, starts another item or statement.
fn starts_statement(token: &TokenTree) -> bool {
    match token {
        TokenTree::Ident(word) => word != "else" && word != "as",
        TokenTree::Punct(punct) => punct.as_char() == '#',
        TokenTree::Group(_) | TokenTree::Literal(_) => false,
    }
}

/// The text of `[doc = "..."]`, unless it escapes more than quotes and backslashes.
fn doc_line(attribute: &Group) -> Option<String> {
    let mut tokens = attribute.stream().into_iter();
    match (tokens.next()?, tokens.nth(1)?) {
        (TokenTree::Ident(name), TokenTree::Literal(text)) if name == "doc" => {
            let quoted = text.to_string();
            let line = quoted.strip_prefix('"')?.strip_suffix('"')?;
            let pieces = Vec::from_iter(line.split(r"\\").map(|it| it.replace("\\\"", "\"")));
            let is_plain = pieces.iter().all(|piece| !piece.contains('\\'));
            is_plain.then(|| pieces.join("\\"))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `code` is laid out as it should be.
    fn check(code: &str) {
        let mut output = String::new();
        write(&mut output, code.parse().unwrap(), 0);
        assert_eq!(output, code);
    }

    #[test]
    fn items_and_statements_get_lines() {
        check(
            r#"/// A "handle".
#[derive(Clone, Copy)]
pub struct A(&'static [Vec<[u8; 1]>]);
impl<'a> B<'a, u8> for A {
    #[inline]
    fn f(self, ir: &mut Ir) -> Result<(), E> {
        let x = g::<A>(&[-1, *y + 2], |a, b| !a == b)?;
        m!(x, "} ; // ", P { a: 1, ..P::EMPTY }).0
    }
    fn g() {}
}
"#,
        );
    }

    #[test]
    fn long_lists_are_broken_from_the_outside() {
        let name = "x".repeat(45);
        check(&format!(
            "const A: T = [\n    ({name}, 1),\n    ({name}, 2)\n];\n"
        ));
    }
}
