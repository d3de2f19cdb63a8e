//! From `assemblyFormat` to `syntax`. Both place spaces by the same rules.

use crate::draft::Piece;
use crate::words;

/// What a format needs to know of the fields that it names.
pub(crate) trait Fields {
    /// The element for `$name`.
    fn variable(&self, name: &str, qualified: bool) -> String;

    /// Whether ODS leaves out the name of the type in `type($name)`.
    fn has_stripped_type(&self, name: &str) -> bool;

    /// What `params` stands for. `None` in an op.
    fn params(&self) -> Option<Vec<&str>>;

    fn has_operands(&self) -> bool;
}

/// A translated format.
pub(crate) struct Format<'a> {
    exact: String,
    /// With types and attributes in full and a space before each `<` that follows a field, which may be needed to
    /// read the text back.
    loose: String,
    /// The fields whose types it spells, and `operands` or `results` if it spells all of those.
    typed: Vec<&'a str>,
}

impl<'a> Format<'a> {
    /// Fails with the part that needs C++.
    pub(crate) fn translate(format: &'a str, fields: &'a dyn Fields) -> Result<Self, String> {
        let read = |is_loose| {
            let (depth, last, in_clause, typed) = Default::default();
            let mut reader = Reader {
                rest: format,
                fields,
                is_loose,
                depth,
                last,
                in_clause,
                typed,
            };
            let elements = reader.elements()?;
            if reader.rest.is_empty() {
                Ok((elements, reader.typed))
            } else {
                Err(reader.unexpected())
            }
        };
        let (exact, typed) = read(false)?;
        let (loose, _) = read(true)?;
        Ok(Self {
            exact,
            loose,
            typed,
        })
    }

    pub(crate) fn spells_type_of(&self, name: &str) -> bool {
        self.typed.contains(&name)
    }

    /// The `syntax` item, with `more` at its end. `None` if there is no format.
    pub(crate) fn piece(&self, more: &[String]) -> Option<Piece> {
        let more = String::from_iter(more.iter().map(|element| format!(" {element}")));
        (!self.exact.is_empty())
            .then(|| Piece::new([&self.exact, &self.loose].map(|it| format!("syntax {it}{more};"))))
    }
}

struct Reader<'a> {
    rest: &'a str,
    fields: &'a dyn Fields,
    is_loose: bool,
    depth: u32,
    last: Last,
    /// Whether this is inside an `oilist`, where every variable is an anchor.
    in_clause: bool,
    typed: Vec<&'a str>,
}

/// What came last, as far as it makes ODS write a space that `syntax` would not.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Word,
    Punctuation,
    Field,
    /// A space that a field adds its own to.
    Space,
    /// The space before `operands` in an op that has none.
    NoOperands,
}

const SPACE: &str = "\" \"";

impl<'a> Reader<'a> {
    fn elements(&mut self) -> Result<String, String> {
        let mut elements = Vec::new();
        while !self.skip_space().is_empty() && !self.rest.starts_with([')', '|', ',']) {
            let is_anchor =
                self.in_clause && self.rest.trim_start_matches("qualified(").starts_with('$');
            if self.needs_space() {
                elements.push(SPACE.into());
            }
            let element = self.element(self.is_loose)?;
            elements.push(if self.eat("^") || is_anchor {
                element + "^"
            } else {
                element
            });
        }
        Ok(elements.join(" "))
    }

    /// Whether the next element needs a space to be written before it. Notes what it is.
    fn needs_space(&mut self) -> bool {
        let last = self.last;
        let next = self.rest;
        if ["(", "oilist", "attr-dict", "prop-dict"]
            .iter()
            .any(|start| next.starts_with(start))
        {
            self.last = if next.starts_with(['a', 'p']) && last == Last::Field {
                Last::Word
            } else {
                last
            };
            return false;
        }
        let Some(literal) = next
            .strip_prefix('`')
            .and_then(|rest| rest.split('`').next())
        else {
            let is_empty = next.starts_with("operands") && !self.fields.has_operands();
            self.last = if is_empty {
                Last::NoOperands
            } else {
                Last::Field
            };
            return matches!(last, Last::Space | Last::NoOperands);
        };
        self.last = match literal {
            " " if last != Last::Punctuation || self.fields.params().is_none() => Last::Space,
            _ if words::is_word(literal) => Last::Word,
            _ => Last::Punctuation,
        };
        match last {
            Last::NoOperands => {
                !["", " ", "\\n", "<", ">", "(", ")", "{", "}", "[", "]", ","].contains(&literal)
            }
            _ => self.is_loose && last == Last::Field && literal == "<",
        }
    }

    fn element(&mut self, qualified: bool) -> Result<String, String> {
        self.depth += 1;
        let element = if self.depth > 32 {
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
        let first = self.closed(Self::elements)?;
        let group = match self
            .eat(":")
            .then(|| self.inside(Self::elements))
            .transpose()?
        {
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
            "params" => Vec::from_iter(
                self.fields
                    .params()
                    .iter()
                    .flatten()
                    .map(|it| self.fields.variable(it, qualified)),
            )
            .join(" \",\" "),
            "qualified" => self.inside(|reader| reader.element(true))?,
            "type" => match self.inside(Self::typed_operand)? {
                name if !qualified && self.fields.has_stripped_type(name) => {
                    format!("bare(type({}))", words::name(name))
                }
                name => format!("type({})", words::name(name)),
            },
            "functional-type" => format!(
                "function_type({})",
                Vec::from_iter(
                    self.list(",", Self::typed_operand)?
                        .into_iter()
                        .map(words::name)
                )
                .join(", ")
            ),
            "oilist" => self.clauses()?,
            "struct" => format!("struct({})", self.list(",", Self::entries)?.join(", ")),
            "custom" => {
                return Err(format!(
                    "the directive `{}`",
                    start.split('(').next().unwrap_or(start).trim()
                ));
            }
            _ => return Err(format!("the format at `{}`", words::brief(start))),
        })
    }

    fn entries(&mut self) -> Result<String, String> {
        let qualified = self.eat("qualified");
        let names = match if qualified {
            self.inside(Self::operand)?
        } else {
            self.operand()?
        } {
            "params" => self.fields.params().unwrap_or_default(),
            name => vec![name],
        };
        let entry = |name: &str| match (words::name(name), self.fields.variable(name, qualified)) {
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
        self.inside(|reader| {
            let mut items = vec![item(reader)?];
            while reader.eat(separator) {
                items.push(item(reader)?);
            }
            Ok(items)
        })
    }

    fn inside<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, String>,
    ) -> Result<T, String> {
        if self.eat("(") {
            self.closed(read)
        } else {
            Err(self.unexpected())
        }
    }

    fn closed<T>(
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
        match words::brief(self.rest) {
            rest if rest.is_empty() => "the end of the format".into(),
            rest => format!("the format at `{rest}`"),
        }
    }
}
