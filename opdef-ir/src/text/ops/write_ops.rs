//! Printing an op: its results, its name, the choice of its form, and the values that it names.

use std::sync::Arc;

use opdef_tables::Traits;

use super::OUTERMOST_DIALECT;
use super::numbering::{BaseName, Numbering};
use super::write_cache::{Referent, TemplateCache};
use crate::ir::Side;
use crate::text::Printer;
use crate::text::literals::push_decimal;
use crate::{Op, Value};

/// What the printer knows of the ops and regions that it is in.
pub(crate) struct PrinterState {
    pub(super) numbering: Arc<Numbering>,
    pub(super) template_cache: TemplateCache,
    /// The dialect whose ops need no prefix here.
    default_dialect: Option<&'static str>,
}

impl Default for PrinterState {
    fn default() -> Self {
        Self {
            numbering: Arc::default(),
            template_cache: TemplateCache::default(),
            default_dialect: Some(OUTERMOST_DIALECT),
        }
    }
}

impl PrinterState {
    /// The state for another printer that goes on from here. Templates refer to the fragments of
    /// one printer, so the cache starts empty.
    pub(in crate::text) fn fork(&self) -> Self {
        Self {
            numbering: self.numbering.clone(),
            template_cache: TemplateCache::default(),
            default_dialect: self.default_dialect,
        }
    }
}

impl Printer<'_> {
    /// Prints `%name` or `%name#1`.
    #[inline]
    pub fn print_value(&mut self, value: Value) {
        let start = self.output.len();
        let printed = self.ops.numbering.name_of(value);
        self.print_value_name(printed.name);
        if let Some(position) = printed.position {
            self.write("#");
            self.print_integer(position.into());
        }
        self.ops
            .template_cache
            .record_name(start..self.output.len(), Referent::Value(value));
    }

    /// Prints `%a, %b`.
    #[inline]
    pub fn print_values(&mut self, values: impl IntoIterator<Item = Value>) {
        self.print_separated(values, Self::print_value);
    }

    /// Prints `%name: type`, and the location if locations are printed.
    pub(crate) fn print_typed_argument(&mut self, argument: Value) {
        self.print_value(argument);
        self.write(": ");
        self.print_type(self.ir.type_of(argument));
        self.print_location_of_argument(argument);
    }

    /// Prints a space and the location of `argument`, if locations are printed.
    pub(crate) fn print_location_of_argument(&mut self, argument: Value) {
        self.print_argument_location(self.ir.value_location(argument));
    }

    /// Prints `op` from its results to its location.
    pub(super) fn print_whole_op(&mut self, op: Op) {
        let location = self.ir.location(op);
        self.record_op_location_use(location);
        self.print_result_names(op);
        let outer_dialect = self.ops.default_dialect;
        if self.options.generic || !self.try_custom_form(op) {
            // The generic form sets no default dialect when it is read, and full names are right
            // under any.
            self.ops.default_dialect = None;
            self.print_generic_form(op);
        }
        self.ops.default_dialect = outer_dialect;
        self.print_op_location(location);
    }

    #[inline]
    fn print_value_name(&mut self, name: Option<BaseName>) {
        self.output.push(b'%');
        match name {
            Some(BaseName::Number(number)) => push_decimal(&mut self.output, number.into()),
            Some(BaseName::Text(text)) => self
                .output
                .extend_from_slice(self.ops.numbering.names.text(text)),
            None => self.write("<<defined elsewhere>>"),
        }
    }

    /// Prints `%a, %b:2 = `.
    fn print_result_names(&mut self, op: Op) {
        let results = self.ir.values(op, Side::Results);
        match results.len() {
            0 => {}
            1 => {
                self.print_value_name(self.ops.numbering.name_of(self.ir.result(op, 0)).name);
                self.write(" = ");
            }
            _ => self.print_result_groups(results),
        }
    }

    fn print_result_groups(&mut self, results: impl Iterator<Item = Value>) {
        let mut results = results.peekable();
        while let Some(leader) = results.next() {
            self.print_value_name(self.ops.numbering.name_of(leader).name);
            let mut count = 1;
            let is_follower =
                |&result: &Value| self.ops.numbering.name_of(result).position > Some(0);
            while results.next_if(is_follower).is_some() {
                count += 1;
            }
            if count > 1 {
                self.write(":");
                self.print_integer(count);
            }
            self.write(if results.peek().is_some() {
                ", "
            } else {
                " = "
            });
        }
    }

    /// Prints nothing and gives `false` if the custom form cannot express `op`.
    fn try_custom_form(&mut self, op: Op) -> bool {
        let tables = self.ir.info(op).tables;
        if tables.syntax.is_none() {
            return false;
        }
        let mark = self.mark();
        self.write(shortest_name(tables.name, self.ops.default_dialect));
        self.ops.default_dialect = tables
            .default_dialect
            .filter(|_| !tables.traits.has(Traits::KEEPS_PREFIXES));
        let printed = self.print_after_name(op);
        if printed.is_err() {
            self.truncate(mark);
        }
        printed.is_ok()
    }
}

/// The name of an op without the prefix of `default_dialect`, if that would be read as the same op.
#[inline]
fn shortest_name<'a>(name: &'a str, default_dialect: Option<&str>) -> &'a str {
    let Some(short) =
        default_dialect.and_then(|dialect| name.strip_prefix(dialect)?.strip_prefix('.'))
    else {
        return name;
    };
    let is_word = short.bytes().next().is_some_and(crate::words::starts_word);
    // `loc` would be read as the location of the op before.
    if is_word && !short.contains('.') && short != "loc" {
        short
    } else {
        name
    }
}
