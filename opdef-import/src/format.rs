//! From `assemblyFormat` to `syntax`. Both place spaces by the same rules.

use crate::output::{Source, Version};
use crate::overlay::{Overlay, WrittenName};
use crate::{scope, text};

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
pub(crate) struct Format {
    exact: String,
    /// The fallback if `exact` cannot be parsed back. It writes types and attributes in full, and a
    /// space before each `<` that follows a field.
    unambiguous: String,
    found: Findings,
    /// The name and the text of each fragment of the overlay that stands for a directive.
    fragments: Vec<(WrittenName, String)>,
    /// The directives for which the overlay has none.
    pub(crate) missing: Vec<Directive>,
}

/// A `custom` directive.
#[derive(Clone)]
pub(crate) struct Directive {
    pub(crate) name: String,
    /// A name for each argument, to suggest as the parameters of a fragment.
    pub(crate) parameters: Vec<String>,
}

/// What a format holds.
#[derive(Default)]
struct Findings {
    /// The fields that it spells, outside `custom` directives.
    spelt: Vec<String>,
    /// The fields whose types it spells, and `operands` or `results` if it spells all of those.
    typed: Vec<String>,
    directives: Vec<Directive>,
}

impl Format {
    /// Fails with the part that is not understood.
    pub(crate) fn translate(
        format: &str,
        fields: &dyn Fields,
        overlay: &Overlay,
    ) -> Result<Self, String> {
        let read = |is_unambiguous| {
            let mut parser = Parser {
                rest: format,
                fields,
                overlay,
                is_unambiguous,
                depth: 0,
                previous: Previous::Word,
                in_clause: false,
                found: Findings::default(),
            };
            let elements = parser.elements()?;
            if parser.rest.is_empty() {
                Ok((elements, parser.found))
            } else {
                Err(parser.unexpected())
            }
        };
        let (exact, found) = read(false)?;
        let (unambiguous, _) = read(true)?;
        let mut fragments = Vec::new();
        let mut missing = Vec::new();
        for directive in &found.directives {
            match overlay.directive(&directive.name, directive.parameters.len()) {
                Some((name, text)) => fragments.push((name.clone(), text.to_owned())),
                None => missing.push(directive.clone()),
            }
        }
        Ok(Self {
            exact,
            unambiguous,
            found,
            fragments,
            missing,
        })
    }

    pub(crate) fn spells(&self, name: &str) -> bool {
        self.found.spelt.iter().any(|spelt| spelt == name)
    }

    pub(crate) fn spells_type_of(&self, name: &str) -> bool {
        self.found.typed.iter().any(|typed| typed == name)
    }

    /// The name of each `custom` directive, and its number of arguments.
    pub(crate) fn directive_signatures(&self) -> impl Iterator<Item = (String, usize)> {
        let directives = self.found.directives.iter();
        directives.map(|it| (it.name.clone(), it.parameters.len()))
    }

    /// Fails with the first directive that needs C++.
    pub(crate) fn check_directives(&self) -> Result<(), String> {
        match self.missing.first() {
            Some(directive) => Err(format!("the directive `custom<{}>`", directive.name)),
            None => Ok(()),
        }
    }

    /// The `syntax` item, with `more` at its end. There is none for an empty format.
    ///
    /// The fragments are declared with it, so that a mistake in one counts against this definition
    /// alone, and so that directives of one name may differ in their number of arguments.
    pub(crate) fn versions(&self, more: &[String]) -> Vec<Version> {
        if self.exact.is_empty() {
            return Vec::new();
        }
        let more = String::from_iter(more.iter().map(|element| format!(" {element}")));
        let fragments =
            String::from_iter(self.fragments.iter().map(|(_, text)| format!("{text}\n")));
        let source = match Vec::from_iter(self.fragments.iter().map(|(name, _)| name.clone())) {
            names if names.is_empty() => Source::Records,
            names => Source::Shared(names),
        };
        let version = |elements| Version {
            text: format!("{fragments}syntax {elements}{more};"),
            source: source.clone(),
        };
        vec![version(&self.exact), version(&self.unambiguous)]
    }
}

struct Parser<'a> {
    rest: &'a str,
    fields: &'a dyn Fields,
    overlay: &'a Overlay,
    is_unambiguous: bool,
    depth: u32,
    previous: Previous,
    /// Whether this is inside an `oilist`, where every variable is an anchor.
    in_clause: bool,
    found: Findings,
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

    /// Whether the next element needs a space to be written before it. Records its kind in
    /// `previous`.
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
            let name = self.word();
            Ok(self.variable(name, qualified))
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
                let elements = params.iter().map(|name| self.variable(name, qualified));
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
            "custom" => self.custom_directive()?,
            _ => return Err(format!("the format at `{}`", text::abbreviate(start))),
        })
    }

    fn variable(&mut self, name: &str, qualified: bool) -> String {
        self.found.spelt.push(name.into());
        self.fields.variable(name, qualified)
    }

    /// The rest of `custom<Name>($a, type($b))`, as the call `Name(a, b)` of a fragment.
    fn custom_directive(&mut self) -> Result<String, String> {
        let (name, rest) = self
            .skip_space()
            .strip_prefix('<')
            .and_then(|rest| rest.split_once('>'))
            .ok_or_else(|| self.unexpected())?;
        self.rest = rest;
        let name = name.trim();
        let mut arguments = Vec::new();
        let mut parameters = Vec::new();
        for (argument, suffix) in self.list(",", Self::custom_argument)?.into_iter().flatten() {
            let mut parameter = format!("{}{suffix}", argument.trim_matches('`'));
            if parameters.contains(&parameter) || parameter == "attrs" {
                parameter += &parameters.len().to_string();
            }
            parameters.push(text::name(&parameter));
            arguments.push(argument);
        }
        let is_same = |it: &Directive| it.name == name && it.parameters.len() == parameters.len();
        if !self.found.directives.iter().any(is_same) {
            let name = name.into();
            self.found.directives.push(Directive { name, parameters });
        }
        let call = match arguments.join(", ").as_str() {
            "" => text::name(name),
            arguments => format!("{}({arguments})", text::name(name)),
        };
        // A `^` marks the fields of one element, and a `one_of` makes one of a run.
        let is_anchor = self.skip_space().starts_with('^');
        Ok(
            if is_anchor && self.overlay.may_be_several_elements(name, arguments.len()) {
                format!("one_of([{call}])")
            } else {
                call
            },
        )
    }

    /// The field that an argument of a `custom` directive names, and a suffix that tells what of it
    /// is meant. A piece of C++ in quotes, or nothing at all, gives `None`.
    fn custom_argument(&mut self) -> Result<Option<(String, &'static str)>, String> {
        if self.skip_space().starts_with(')') {
            return Ok(None);
        }
        if self.rest.starts_with('"') {
            self.rest = &self.rest[scope::token_length(self.rest)..];
            return Ok(None);
        }
        let mut suffix = "";
        let mut depth = 0;
        let argument = loop {
            if self.eat("$") {
                break text::name(self.word());
            }
            match self.word() {
                "attr-dict" => break "attrs".into(),
                "prop-dict" => break "properties".into(),
                all @ ("operands" | "results" | "regions" | "successors") => break all.into(),
                "type" if self.eat("(") => suffix = "_type",
                "ref" | "qualified" if self.eat("(") => {}
                _ => return Err(self.unexpected()),
            }
            depth += 1;
        };
        if !suffix.is_empty() {
            self.found.typed.push(argument.trim_matches('`').into());
        }
        if (0..depth).all(|_| self.eat(")")) {
            Ok(Some((argument, suffix)))
        } else {
            Err(self.unexpected())
        }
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
        let entry = |name: &str| match (text::name(name), self.variable(name, qualified)) {
            (name, element) if element == name || element == format!("bare({name})") => name,
            (name, element) => format!("{name}: {element}"),
        };
        Ok(Vec::from_iter(names.into_iter().map(entry)).join(", "))
    }

    fn typed_operand(&mut self) -> Result<&'a str, String> {
        self.operand()
            .inspect(|&name| self.found.typed.push(name.into()))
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
