//! Printing the generic form:
//! `"name"(operands)[successors] <properties> (regions) {attributes} : type`.

use smallvec::SmallVec;

use super::RegionStyle;
use crate::ir::Side;
use crate::text::Printer;
use crate::{Attr, Name, NamedAttr, Op, Type};

type Entries = SmallVec<[NamedAttr; 8]>;

impl Printer<'_> {
    pub(super) fn print_generic_form(&mut self, op: Op) {
        let ir = self.ir;
        let context = self.context();
        match ir.op_kind(op) {
            Some(kind) => self.print_string_bytes(context.op_kind_name(kind).as_bytes()),
            // The first slot of an unregistered op holds its name.
            None => {
                let name = ir.slot(op, 0).and_then(Attr::as_string);
                self.print_string(name.unwrap_or(Name::EMPTY));
            }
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
        self.without_recording_uses(|printer| printer.print_properties(op, &properties));
        if ir.region_count(op) > 0 {
            self.write(" (");
            self.print_separated(ir.regions(op), |printer, region| {
                printer.print_region(region, RegionStyle::new().empty_block(true));
            });
            self.write(")");
        }
        if !dictionary.is_empty() {
            self.write(" ");
            self.without_recording_uses(|printer| {
                printer.print_dictionary_entries(dictionary.iter().copied())
            });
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
        for attr in properties {
            self.record_attr_use(attr.value);
        }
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
