//! From `assemblyFormat` to `syntax`. Both place spaces by the same rules.

use crate::words;

/// What a format needs to know of the fields that it names.
pub(crate) trait Fields {
    /// The element for `$name`.
    fn variable(&self, name: &str, qualified: bool) -> String;

    /// Whether ODS leaves out the name of the type in `type($name)`.
    fn has_stripped_type(&self, name: &str) -> bool;

    /// What `params` stands for.
    fn params(&self) -> Vec<&str>;
}

/// Gives the elements, or says which part needs C++.
pub(crate) fn translate(format: &str, fields: &dyn Fields) -> Result<String, String> {
    let mut reader = Reader { rest: format, fields, depth: 0 };
    let elements = reader.elements()?;
    if reader.rest.is_empty() { Ok(elements) } else { Err(reader.unexpected()) }
}

struct Reader<'a> {
    rest: &'a str,
    fields: &'a dyn Fields,
    depth: u32,
}

impl<'a> Reader<'a> {
    fn elements(&mut self) -> Result<String, String> {
        let mut elements = Vec::new();
        while !self.skip_space().is_empty() && !self.rest.starts_with([')', '|', ',']) {
            let element = self.element(false)?;
            elements.push(if self.eat("^") { element + "^" } else { element });
        }
        Ok(elements.join(" "))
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
        let mut group = format!("[{}]", self.closed(Self::elements)?);
        if self.eat(":") {
            group += &format!(" else [{}]", self.inside(Self::elements)?);
        }
        if self.eat("?") { Ok(group) } else { Err(self.unexpected()) }
    }

    fn directive(&mut self, qualified: bool) -> Result<String, String> {
        let start = self.rest;
        Ok(match self.word() {
            "attr-dict" => "attrs".into(),
            "attr-dict-with-keyword" => "attrs(keyword: \"attributes\")".into(),
            "prop-dict" => "properties".into(),
            all @ ("operands" | "regions" | "successors") => all.into(),
            "params" => Vec::from_iter(self.fields.params().iter().map(|it| self.fields.variable(it, qualified)))
                .join(" \",\" "),
            "qualified" => self.inside(|reader| reader.element(true))?,
            "type" => match self.inside(Self::operand)? {
                name if !qualified && self.fields.has_stripped_type(name) => {
                    format!("bare(type({}))", words::name(name))
                }
                name => format!("type({})", words::name(name)),
            },
            "functional-type" => format!(
                "function_type({})",
                Vec::from_iter(self.list(",", Self::operand)?.into_iter().map(words::name)).join(", ")
            ),
            "oilist" => format!("any_order([{}])", self.list("|", Self::elements)?.join("] [")),
            "struct" => format!("struct({})", self.list(",", Self::entries)?.join(", ")),
            "custom" => return Err(format!("the directive `{}`", start.split('(').next().unwrap_or(start).trim())),
            _ => return Err(format!("the format at `{}`", words::brief(start))),
        })
    }

    fn entries(&mut self) -> Result<String, String> {
        let qualified = self.eat("qualified");
        let names = match if qualified { self.inside(Self::operand)? } else { self.operand()? } {
            "params" => self.fields.params(),
            name => vec![name],
        };
        let entry = |name: &str| match (words::name(name), self.fields.variable(name, qualified)) {
            (name, element) if element == name || element == format!("bare({name})") => name,
            (name, element) => format!("{name}: {element}"),
        };
        Ok(Vec::from_iter(names.into_iter().map(entry)).join(", "))
    }

    /// A field's name, or a word such as `results`.
    fn operand(&mut self) -> Result<&'a str, String> {
        let is_field = self.eat("$");
        match self.word() {
            word if is_field || ["operands", "results", "params"].contains(&word) => Ok(word),
            word => Err(format!("the directive `{word}`")),
        }
    }

    fn list<T>(&mut self, separator: &str, item: fn(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        self.inside(|reader| {
            let mut items = vec![item(reader)?];
            while reader.eat(separator) {
                items.push(item(reader)?);
            }
            Ok(items)
        })
    }

    fn inside<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<T, String> {
        if self.eat("(") { self.closed(read) } else { Err(self.unexpected()) }
    }

    fn closed<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<T, String> {
        let result = read(self)?;
        if self.eat(")") { Ok(result) } else { Err(self.unexpected()) }
    }

    fn word(&mut self) -> &'a str {
        let end = self.skip_space().find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-');
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn eat(&mut self, text: &str) -> bool {
        self.skip_space().strip_prefix(text).inspect(|rest| self.rest = rest).is_some()
    }

    fn skip_space(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with("//") {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
        self.rest
    }

    fn unexpected(&self) -> String {
        format!("the format at `{}`", words::brief(self.rest))
    }
}
