//! The text of pipelines and of options, which is that of `mlir-opt`.
//!
//! ```text
//! pipeline = name "(" [step {"," step}] ")"
//! step     = pipeline | name ["{" options "}"]
//! options  = {name ["=" value]}
//! ```

use std::fmt::Display;

use opdef_ir::{Error, Result};

use crate::options::OptionValues;
use crate::pass::VALUE;
use crate::pipeline::{PassCall, Step};
use crate::registry::unknown;
use crate::{Pass, Pipeline, Registry};

/// Reading and running a pipeline recurse once for each level.
const MAX_DEPTH: usize = 32;

pub(crate) fn pipeline(text: &str, registry: &Registry) -> Result<Pipeline> {
    let mut cursor = Cursor { rest: text };
    if cursor.is_at_end() {
        return Ok(Pipeline::new());
    }
    let anchor = cursor.name()?;
    if !cursor.eat('(') {
        return Err(Error::new(format_args!(
            "a pipeline starts with the op that it runs on, as in `builtin.module({})`",
            text.trim()
        )));
    }
    let pipeline = cursor.steps(anchor, registry, 1)?;
    cursor.expect_end()?;
    Ok(pipeline)
}

pub(crate) fn options(text: &str, pass: &Pass) -> Result<OptionValues> {
    let mut cursor = Cursor { rest: text };
    let options = cursor.options(pass)?;
    cursor.expect_end()?;
    Ok(options)
}

struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// Reads what follows the `(` of a pipeline.
    fn steps(&mut self, anchor: &str, registry: &Registry, depth: usize) -> Result<Pipeline> {
        if depth > MAX_DEPTH {
            return Err(Error::new(format_args!(
                "pipelines nest at most {MAX_DEPTH} deep"
            )));
        }
        let mut pipeline = Pipeline::on(anchor);
        while !self.eat(')') {
            if !pipeline.steps.is_empty() && !self.eat(',') {
                return Err(self.expected("`,` or `)`"));
            }
            let name = self.name()?;
            pipeline.steps.push(match self.eat('(') {
                true => Step::Nested(self.steps(name, registry, depth + 1)?),
                false => Step::Pass(self.pass_call(registry.find(name)?)?),
            });
        }
        Ok(pipeline)
    }

    fn pass_call(&mut self, pass: &Pass) -> Result<PassCall> {
        let mut options = Vec::new();
        if self.eat('{') {
            options = self.options(pass)?;
            if !self.eat('}') {
                return Err(self.expected("`}`"));
            }
        }
        if let Some(value_name) = pass.value_name().filter(|_| options.is_empty()) {
            return Err(Error::new(format_args!(
                "the pass needs a value: `{}{{{}={value_name}}}`",
                pass.name(),
                VALUE.name
            )));
        }
        let pass = pass.clone();
        Ok(PassCall { pass, options })
    }

    fn options(&mut self, pass: &Pass) -> Result<OptionValues> {
        let mut options = Vec::new();
        while !self.is_at_end() && !self.rest.starts_with('}') {
            let name = self.name()?;
            let value = if self.eat('=') { self.value()? } else { "" };
            let Some(option) = pass.options.iter().find(|option| option.name == name) else {
                let kind = format_args!("option of `{}` called", pass.name());
                return Err(unknown(kind, name, pass.options().map(|(name, _)| name)));
            };
            (option.check)(value).map_err(|reason| {
                Error::new(format_args!(
                    "the option `{name}` of `{}` cannot be `{value}`: {reason}",
                    pass.name()
                ))
            })?;
            options.push((option.name, value.to_owned()));
        }
        Ok(options)
    }

    /// Reads up to white space or a `}` that is in no quotes or braces. Those around the whole
    /// value are dropped.
    fn value(&mut self) -> Result<&'a str> {
        // The characters that close what is open, innermost last.
        let mut open = Vec::new();
        let mut end = self.rest.len();
        let mut first_group_end = None;
        for (offset, character) in self.rest.char_indices() {
            match (open.last(), character) {
                (Some(&closer), _) if character == closer => {
                    open.pop();
                    if open.is_empty() {
                        first_group_end.get_or_insert(offset + 1);
                    }
                }
                (Some('"' | '\''), _) => {}
                (_, '"' | '\'') => open.push(character),
                (_, '{') => open.push('}'),
                (None, _) if character == '}' || character.is_whitespace() => {
                    end = offset;
                    break;
                }
                _ => {}
            }
        }
        let value;
        (value, self.rest) = self.rest.split_at(end);
        if let Some(closer) = open.last() {
            return Err(self.expected(format_args!("`{closer}`")));
        }
        let is_wrapped = value.starts_with(['"', '\'', '{']) && first_group_end == Some(end);
        Ok(if is_wrapped {
            &value[1..end - 1]
        } else {
            value
        })
    }

    fn name(&mut self) -> Result<&'a str> {
        self.rest = self.rest.trim_start();
        let ends_name = |character: char| character.is_whitespace() || "(){},=".contains(character);
        let length = self.rest.find(ends_name).unwrap_or(self.rest.len());
        if length == 0 {
            return Err(self.expected("a name"));
        }
        let name;
        (name, self.rest) = self.rest.split_at(length);
        Ok(name)
    }

    fn eat(&mut self, character: char) -> bool {
        self.rest = self.rest.trim_start();
        let rest = self.rest.strip_prefix(character);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn is_at_end(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.is_empty()
    }

    fn expect_end(&mut self) -> Result<()> {
        match self.is_at_end() {
            true => Ok(()),
            false => Err(self.expected("nothing more")),
        }
    }

    fn expected(&self, what: impl Display) -> Error {
        match self.rest {
            "" => Error::new(format_args!("expected {what} at the end")),
            rest => Error::new(format_args!("expected {what} at `{rest:.40}`")),
        }
    }
}
