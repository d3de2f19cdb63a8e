//! From `assemblyFormat` to `syntax`. Both place spaces by the same rules.

use crate::output::Declaration;
use crate::text;

/// What a format needs to know of the fields that it names.
pub(crate) trait Fields {
    /// The element for `$name`.
    fn variable(&self, name: &str, qualified: bool) -> String;

    /// Whether ODS leaves out the name of the type in `type($name)`.
    fn has_stripped_type(&self, name: &str) -> bool;

    /// What `params` stands for. `None` in an op.
    fn params(&self) -> Option<Vec<&str>>;

    /// Whether `operands` stands for anything.
    fn has_operands(&self) -> bool;
}

/// A translated format.
pub(crate) struct Format<'a> {
    exact: String,
    /// The fallback if `exact` cannot be parsed back. It writes types and attributes in full, and a
    /// space before each `<` that follows a field.
    unambiguous: String,
    /// The fields whose types it spells, and `operands` or `results` if it spells all of those.
    typed: Vec<&'a str>,
}

impl<'a> Format<'a> {
    /// Fails with the part that needs C++.
    pub(crate) fn translate(format: &'a str, fields: &'a dyn Fields) -> Result<Self, String> {
        let read = |is_unambiguous| {
            let mut parser = Parser {
                rest: format,
                fields,
                is_unambiguous,
                depth: 0,
                previous: Previous::Word,
                in_clause: false,
                typed: Vec::new(),
            };
            let elements = parser.elements()?;
            if parser.rest.is_empty() {
                Ok((elements, parser.typed))
            } else {
                Err(parser.unexpected())
            }
        };
        let (exact, typed) = read(false)?;
        let (unambiguous, _) = read(true)?;
        Ok(Self {
            exact,
            unambiguous,
            typed,
        })
    }

    pub(crate) fn spells_type_of(&self, name: &str) -> bool {
        self.typed.contains(&name)
    }

    /// The `syntax` item, with `more` at its end. `None` if there is no format.
    pub(crate) fn declaration(&self, more: &[String]) -> Option<Declaration> {
        if self.exact.is_empty() {
            return None;
        }
        let more = String::from_iter(more.iter().map(|element| format!(" {element}")));
        let versions = [&self.exact, &self.unambiguous];
        Some(Declaration::with_fallbacks(
            versions.map(|elements| format!("syntax {elements}{more};")),
        ))
    }
}

struct Parser<'a> {
    rest: &'a str,
    fields: &'a dyn Fields,
    is_unambiguous: bool,
    depth: u32,
    previous: Previous,
    /// Whether this is inside an `oilist`, where every variable is an anchor.
    in_clause: bool,
    typed: Vec<&'a str>,
}

/// The previous element. After some kinds, ODS writes a space that `syntax` would not.
#[derive(Clone, Copy, PartialEq)]
enum Previous {
    Word,
    Punctuation,
    Field,
    /// An explicit space. ODS writes a second one if a field follows.
    Space,
    /// The space before `operands` in an op that has none.
    NoOperands,
}

const MAX_DEPTH: u32 = 32;

const SPACE: &str = "\" \"";

impl<'a> Parser<'a> {
    fn elements(&mut self) -> Result<String, String> {
        let mut elements = Vec::new();
        while !self.skip_space().is_empty() && !self.rest.starts_with([')', '|', ',']) {
            let is_anchor =
                self.in_clause && self.rest.trim_start_matches("qualified(").starts_with('$');
            if self.needs_space() {
                elements.push(SPACE.into());
            }
            let element = self.element(self.is_unambiguous)?;
            elements.push(if self.eat("^") || is_anchor {
                element + "^"
            } else {
                element
            });
        }
        Ok(elements.join(" "))
    }

    /// Whether the next element needs a space to be written before it. Records its kind in `previous`.
    fn needs_space(&mut self) -> bool {
        let previous = self.previous;
        let next = self.rest;
        if next.starts_with('(') || next.starts_with("oilist") {
            return false;
        }
        if next.starts_with("attr-dict") || next.starts_with("prop-dict") {
            if previous == Previous::Field {
                self.previous = Previous::Word;
            }
            return false;
        }
        let Some(literal) = next
            .strip_prefix('`')
            .and_then(|rest| rest.split('`').next())
        else {
            let is_empty = next.starts_with("operands") && !self.fields.has_operands();
            self.previous = if is_empty {
                Previous::NoOperands
            } else {
                Previous::Field
            };
            return matches!(previous, Previous::Space | Previous::NoOperands);
        };
        self.previous = match literal {
            " " if previous != Previous::Punctuation || self.fields.params().is_none() => {
                Previous::Space
            }
            _ if text::is_word(literal) => Previous::Word,
            _ => Previous::Punctuation,
        };
        match previous {
            Previous::NoOperands => {
                !["", " ", "\\n", "<", ">", "(", ")", "{", "}", "[", "]", ","].contains(&literal)
            }
            _ => self.is_unambiguous && previous == Previous::Field && literal == "<",
        }
    }

    fn element(&mut self, qualified: bool) -> Result<String, String> {
        self.depth += 1;
        let element = if self.depth > MAX_DEPTH {
            Err("a format nested too deeply".into())
        } else if self.eat("`") {
            let (literal, rest) = self.rest.split_once('`').ok_or_else(|| self.unexpected())?;
            self.rest = rest;
            Ok(format!("\"{}\"", literal.replace('"', "\\\"")))
        } else if self.eat("$") {
            Ok(self.fields.variable(self.word(), qualified))
        } else if self.eat("(") {
            self.optional_group()
        } else {
            self.directive(qualified)
        };
        self.depth -= 1;
        element
    }

    fn optional_group(&mut self) -> Result<String, String> {
        let first = self.until_closing_parenthesis(Self::elements)?;
        let second = if self.eat(":") {
            Some(self.parenthesized(Self::elements)?)
        } else {
            None
        };
        let group = match second {
            // The group with the anchor is the one that is printed when that is present.
            Some(second) if !first.contains('^') => format!("[{second}] else [{first}]"),
            Some(second) => format!("[{first}] else [{second}]"),
            None => format!("[{first}]"),
        };
        if self.eat("?") {
            Ok(group)
        } else {
            Err(self.unexpected())
        }
    }

    fn clauses(&mut self) -> Result<String, String> {
        self.in_clause = true;
        let clauses = self.list("|", Self::elements)?;
        self.in_clause = false;
        Ok(format!("any_order([{}])", clauses.join("] [")))
    }

    fn directive(&mut self, qualified: bool) -> Result<String, String> {
        let start = self.rest;
        Ok(match self.word() {
            "attr-dict" => "attrs".into(),
            "attr-dict-with-keyword" => "attrs(keyword: \"attributes\")".into(),
            "prop-dict" => "properties".into(),
            "operands" if !self.fields.has_operands() => SPACE.into(),
            all @ ("operands" | "regions" | "successors") => all.into(),
            "params" => {
                let params = self.fields.params().unwrap_or_default();
                let elements = params
                    .iter()
                    .map(|name| self.fields.variable(name, qualified));
                Vec::from_iter(elements).join(" \",\" ")
            }
            "qualified" => self.parenthesized(|parser| parser.element(true))?,
            "type" => match self.parenthesized(Self::typed_operand)? {
                name if !qualified && self.fields.has_stripped_type(name) => {
                    format!("bare(type({}))", text::name(name))
                }
                name => format!("type({})", text::name(name)),
            },
            "functional-type" => {
                let sides = self.list(",", Self::typed_operand)?;
                let sides = Vec::from_iter(sides.into_iter().map(text::name));
                format!("function_type({})", sides.join(", "))
            }
            "oilist" => self.clauses()?,
            "struct" => format!(
                "struct({})",
                self.list(",", Self::struct_entries)?.join(", ")
            ),
            "custom" => {
                return Err(format!(
                    "the directive `{}`",
                    start.split('(').next().unwrap_or(start).trim()
                ));
            }
            _ => return Err(format!("the format at `{}`", text::abbreviate(start))),
        })
    }

    fn struct_entries(&mut self) -> Result<String, String> {
        let qualified = self.eat("qualified");
        let operand = if qualified {
            self.parenthesized(Self::operand)?
        } else {
            self.operand()?
        };
        let names = match operand {
            "params" => self.fields.params().unwrap_or_default(),
            name => vec![name],
        };
        let entry = |name: &str| match (text::name(name), self.fields.variable(name, qualified)) {
            (name, element) if element == name || element == format!("bare({name})") => name,
            (name, element) => format!("{name}: {element}"),
        };
        Ok(Vec::from_iter(names.into_iter().map(entry)).join(", "))
    }

    fn typed_operand(&mut self) -> Result<&'a str, String> {
        self.operand().inspect(|name| self.typed.push(name))
    }

    /// A field's name, or a word such as `results`.
    fn operand(&mut self) -> Result<&'a str, String> {
        let is_field = self.eat("$");
        match self.word() {
            word if is_field || ["operands", "results", "params"].contains(&word) => Ok(word),
            word => Err(format!("the directive `{word}`")),
        }
    }

    fn list<T>(
        &mut self,
        separator: &str,
        item: fn(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        self.parenthesized(|parser| {
            let mut items = vec![item(parser)?];
            while parser.eat(separator) {
                items.push(item(parser)?);
            }
            Ok(items)
        })
    }

    fn parenthesized<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        if self.eat("(") {
            self.until_closing_parenthesis(read)
        } else {
            Err(self.unexpected())
        }
    }

    fn until_closing_parenthesis<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        let result = read(self)?;
        if self.eat(")") {
            Ok(result)
        } else {
            Err(self.unexpected())
        }
    }

    fn word(&mut self) -> &'a str {
        let end = self
            .skip_space()
            .find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-');
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn eat(&mut self, text: &str) -> bool {
        self.skip_space()
            .strip_prefix(text)
            .inspect(|rest| self.rest = rest)
            .is_some()
    }

    fn skip_space(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with("//") {
            self.rest = self
                .rest
                .split_once('\n')
                .map_or("", |(_, rest)| rest.trim_start());
        }
        self.rest
    }

    fn unexpected(&self) -> String {
        match text::abbreviate(self.rest) {
            rest if rest.is_empty() => "the end of the format".into(),
            rest => format!("the format at `{rest}`"),
        }
    }
}
