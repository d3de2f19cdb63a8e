//! Printing an op in either form, and the values that it names.

use std::sync::Arc;

use smallvec::SmallVec;

use super::numbering::{Numbering, ValueName};
use super::write_repeats::{Named, Repeats};
use super::{OUTERMOST_DIALECT, RegionStyle};
use crate::ir::Side;
use crate::text::Printer;
use crate::text::printer::push_decimal;
use crate::{Attr, Name, NamedAttr, Op, Type, Value};

/// What the printer knows of the ops and regions that it is in.
pub(crate) struct PrinterState {
    pub(super) numbering: Arc<Numbering>,
    pub(super) repeats: Repeats,
    /// The dialect whose ops need no prefix here.
    default_dialect: Option<&'static str>,
}

type Entries = SmallVec<[NamedAttr; 8]>;

impl Default for PrinterState {
    fn default() -> Self {
        Self {
            numbering: Arc::default(),
            repeats: Repeats::default(),
            default_dialect: Some(OUTERMOST_DIALECT),
        }
    }
}

impl PrinterState {
    /// The state for a printer that goes on from here with other pieces.
    pub(in crate::text) fn fork(&self) -> Self {
        Self {
            numbering: self.numbering.clone(),
            repeats: Repeats::default(),
            default_dialect: self.default_dialect,
        }
    }
}

impl Printer<'_> {
    /// Prints `%name` or `%name#1`.
    #[inline]
    pub fn print_value(&mut self, value: Value) {
        let start = self.output.len();
        let label = self.values.numbering.label(value);
        self.print_value_name(label.name);
        if let Some(position) = label.position {
            self.write("#");
            self.print_integer(position.into());
        }
        self.values
            .repeats
            .note_name(start..self.output.len(), Named::Value(value));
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
        self.note_op_location(location);
        self.print_result_names(op);
        let outer_dialect = self.values.default_dialect;
        if self.options.generic || !self.try_custom_form(op) {
            // The generic form sets no default dialect when it is read, and full names are right under any.
            self.values.default_dialect = None;
            self.print_generic_form(op);
        }
        self.values.default_dialect = outer_dialect;
        self.print_op_location(location);
    }

    #[inline]
    fn print_value_name(&mut self, name: Option<ValueName>) {
        self.output.push(b'%');
        match name {
            Some(ValueName::Number(number)) => push_decimal(&mut self.output, number.into()),
            Some(ValueName::Text(text)) => self
                .output
                .extend_from_slice(self.values.numbering.names.text(text)),
            None => self.write("<<defined elsewhere>>"),
        }
    }

    /// Prints `%a, %b:2 = `.
    fn print_result_names(&mut self, op: Op) {
        let mut results = self.ir.values(op, Side::Results).peekable();
        while let Some(leader) = results.next() {
            self.print_value_name(self.values.numbering.label(leader).name);
            let mut count = 1;
            while results
                .next_if(|&result| self.values.numbering.label(result).position > Some(0))
                .is_some()
            {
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
        let short = self
            .values
            .default_dialect
            .and_then(|dialect| tables.name.strip_prefix(dialect)?.strip_prefix('.'));
        // `loc` would be read as the location of the op before.
        let stands_alone = |short: &&str| {
            short.bytes().next().is_some_and(opdef_tables::starts_word)
                && !short.contains('.')
                && *short != "loc"
        };
        self.write(short.filter(stands_alone).unwrap_or(tables.name));
        self.values.default_dialect = tables.default_dialect;
        self.print_after_name(op)
            .inspect_err(|_| self.truncate(mark))
            .is_ok()
    }

    fn print_generic_form(&mut self, op: Op) {
        let ir = self.ir;
        let context = self.context();
        match ir.op_kind(op) {
            Some(kind) => self.print_string_bytes(context.op_kind_name(kind).as_bytes()),
            None => self.print_string(
                ir.slot(op, 0)
                    .and_then(Attr::as_string)
                    .unwrap_or(Name::EMPTY),
            ),
        }
        self.write("(");
        self.print_values(ir.values(op, Side::Operands));
        self.write(")");
        let successors = ir.successors(op);
        if !successors.is_empty() {
            self.write("[");
            self.print_separated(successors, Self::print_successor);
            self.write("]");
        }

        let (mut properties, dictionary) = self.sorted_attrs(op);
        self.unnoted(|printer| printer.print_properties(op, &properties));
        if ir.region_count(op) > 0 {
            self.write(" (");
            self.print_separated(ir.regions(op), |printer, region| {
                printer.print_region(region, RegionStyle::new().empty_block(true));
            });
            self.write(")");
        }
        if !dictionary.is_empty() {
            self.write(" ");
            self.unnoted(|printer| printer.print_dictionary_entries(dictionary.iter().copied()));
        }

        let types = |side| {
            SmallVec::<[Type; 8]>::from_iter(ir.values(op, side).map(|value| ir.type_of(value)))
        };
        self.write(" : ");
        self.print_function_type(&types(Side::Operands), &types(Side::Results));

        // MLIR numbers the aliases in an op's attributes last, in order of name.
        if !dictionary.is_empty() {
            properties.extend(dictionary);
            context.sort_by_name(&mut properties);
        }
        properties
            .iter()
            .for_each(|attr| self.note_attr(attr.value));
    }

    fn print_properties(&mut self, op: Op, declared: &[NamedAttr]) {
        if let Some(properties) = self.ir.unregistered_properties(op) {
            self.write(" <");
            self.print_attr(properties);
            self.write(">");
        } else if !declared.is_empty() {
            self.write(" <");
            self.print_dictionary_entries(declared.iter().copied());
            self.write(">");
        }
    }

    /// The properties of `op`, and the entries of its dictionary.
    fn sorted_attrs(&self, op: Op) -> (Entries, Entries) {
        let fields = self.ir.info(op).tables.attrs;
        let mut properties = Entries::new();
        let mut dictionary = Entries::from_iter(self.ir.discardable_attrs(op));
        for (slot, attr) in self.ir.declared_attrs(op) {
            let in_dictionary = fields.get(slot).is_some_and(|field| field.in_dictionary);
            if in_dictionary {
                dictionary.push(attr)
            } else {
                properties.push(attr)
            }
        }
        self.context().sort_by_name(&mut properties);
        self.context().sort_by_name(&mut dictionary);
        (properties, dictionary)
    }
}
