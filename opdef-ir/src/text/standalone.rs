//! One type or attribute to and from text, outside any file.

use std::fmt;

use super::{Parser, PrintOptions, Printer};
use crate::limits::MAX_DISPLAYED_BYTES;
use crate::{Attr, Ir, Result, Type};

impl Ir {
    /// The text of a type, an attribute or a location, without aliases.
    ///
    /// Debug info can be vast in this form. What passes [`MAX_DISPLAYED_BYTES`] is shown as
    /// `<too long to show>`.
    pub fn display<T: Into<Attr>>(&self, thing: T) -> impl fmt::Display + use<'_, T> {
        let attr = thing.into();
        fmt::from_fn(move |f| {
            let mut printer = Printer::new(self, PrintOptions::default().local_scope(true));
            printer.print_attr(attr);
            let text = printer.finish_to_string_within(MAX_DISPLAYED_BYTES);
            f.pad(text.as_deref().unwrap_or("<too long to show>"))
        })
    }

    /// The type that `text` spells.
    ///
    /// # Errors
    ///
    /// Unless the whole text is one valid type.
    pub fn parse_type(&mut self, text: &str) -> Result<Type> {
        self.parse_alone(text, |parser| parser.parse_type())
    }

    /// The attribute that `text` spells. Each `distinct[n]` in it is a new one.
    ///
    /// # Errors
    ///
    /// Unless the whole text is one valid attribute.
    pub fn parse_attr(&mut self, text: &str) -> Result<Attr> {
        self.parse_alone(text, |parser| parser.parse_attr())
    }

    fn parse_alone<T>(
        &mut self,
        text: &str,
        parse: impl FnOnce(&mut Parser<'_>) -> Result<T>,
    ) -> Result<T> {
        let mut parser = Parser::new(self, text.as_bytes(), "<text>", 1);
        let parsed = parse(&mut parser)?;
        if parser.at_end() {
            Ok(parsed)
        } else {
            Err(parser.expected("the end of the text"))
        }
    }
}
