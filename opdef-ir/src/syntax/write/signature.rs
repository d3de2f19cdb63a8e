//! Printing the signature of a function or a call: `(%a: i32 {toy.hint}, ...) -> f32`.

use super::{SyntaxPrinter, require};
use crate::syntax::part_set::attr_part;
use crate::syntax::{Inexpressible, Printed, Signature};
use crate::{Attr, AttrKind, List, NamedAttr, TypeKind, Value};

impl<'a> SyntaxPrinter<'_, 'a> {
    /// `slots` are those of the function's type, of its arguments' attributes and of its results'
    /// attributes.
    pub(super) fn function_signature(&mut self, slots: [u16; 3], region: u16) -> Printed {
        let [type_slot, arguments_slot, results_slot] = slots;
        let ty = self
            .stored(type_slot)
            .and_then(Attr::as_type)
            .ok_or(Inexpressible)?;
        let TypeKind::Function { inputs, results } = self.printer.context().type_kind(ty) else {
            return Err(Inexpressible);
        };
        self.cover(attr_part(type_slot));
        for (slot, types) in [(arguments_slot, inputs), (results_slot, results)] {
            // A list with nothing to show is left to the dictionary.
            if self.shows_attrs(self.stored(slot), types.len())? {
                self.cover(attr_part(slot));
            }
        }
        let signature = Signature::new(inputs.iter().copied(), results.iter().copied())
            .with_attrs(self.stored(arguments_slot), self.stored(results_slot));
        self.signature(region, &signature)
    }

    /// Prints `signature`, with the names of the arguments if `region` has a block.
    pub(super) fn signature(&mut self, region: u16, signature: &Signature) -> Printed {
        let ir = self.printer.ir();
        let entry = ir.entry_block(ir.region(self.subject_op(), region.into()));
        let arguments = entry.map(|entry| ir.arguments(entry));
        if let Some(arguments) = &arguments {
            require(ir.types_of(arguments) == signature.inputs)?;
        }
        self.state.regions_with_signature.push(region);
        self.signature_text(signature, arguments, false)
    }

    pub(super) fn call_signature(&mut self, signature: &Signature) -> Printed {
        let lists = [
            (signature.argument_attrs, &signature.inputs),
            (signature.result_attrs, &signature.results),
        ];
        for (list, types) in lists.into_iter().filter(|(list, _)| list.is_some()) {
            require(self.shows_attrs(list, types.len())?)?;
        }
        self.signature_text(signature, None, true)
    }

    fn signature_text(
        &mut self,
        signature: &Signature,
        arguments: Option<List<Value>>,
        needs_arrow: bool,
    ) -> Printed {
        let argument_attrs = self.dictionaries(signature.argument_attrs, signature.inputs.len())?;
        let result_attrs = self.dictionaries(signature.result_attrs, signature.results.len())?;

        self.printer.write("(");
        for (index, (&ty, entries)) in signature.inputs.iter().zip(argument_attrs).enumerate() {
            self.printer.write(if index == 0 { "" } else { ", " });
            let argument = arguments.as_ref().map(|arguments| arguments[index]);
            if let Some(argument) = argument {
                self.printer.print_value(argument);
                self.printer.write(": ");
            }
            self.printer.print_type(ty);
            let Some(argument) = argument else {
                self.dictionary_text(entries, None, false);
                continue;
            };
            if !entries.is_empty() {
                self.printer.write(" ");
                // MLIR makes no aliases for the attributes of a named argument.
                self.printer.without_recording_uses(|printer| {
                    printer.print_dictionary_entries(entries.iter().copied())
                });
            }
            self.printer.print_location_of_argument(argument);
        }
        self.printer
            .write(match (signature.variadic, signature.inputs.is_empty()) {
                (false, _) => ")",
                (true, true) => "...)",
                (true, false) => ", ...)",
            });
        if signature.results.is_empty() && !needs_arrow {
            return Ok(());
        }
        self.printer.write(" -> ");
        if result_attrs.iter().all(|entries| entries.is_empty()) {
            self.printer.print_result_types(&signature.results);
            return Ok(());
        }
        for (index, (&ty, entries)) in signature.results.iter().zip(result_attrs).enumerate() {
            self.printer.write(if index == 0 { "(" } else { ", " });
            self.printer.print_type(ty);
            self.dictionary_text(entries, None, false);
        }
        self.printer.write(")");
        Ok(())
    }

    /// Whether one of the `count` dictionaries in `list` has an entry.
    fn shows_attrs(&self, list: Option<Attr>, count: usize) -> Result<bool, Inexpressible> {
        let dictionaries = self.dictionaries(list, count)?;
        Ok(dictionaries.iter().any(|entries| !entries.is_empty()))
    }

    /// The entries of each of the `count` dictionaries in `list`.
    fn dictionaries(
        &self,
        list: Option<Attr>,
        count: usize,
    ) -> Result<List<&'a [NamedAttr]>, Inexpressible> {
        let context = self.printer.context();
        let entries = |&attr: &Attr| match context.attr_kind(attr) {
            AttrKind::Dictionary(entries) => Ok(entries),
            _ => Err(Inexpressible),
        };
        match list.map(|list| context.attr_kind(list)) {
            None => Ok(std::iter::repeat_n(&[][..], count).collect()),
            Some(AttrKind::Array(dictionaries)) if dictionaries.len() == count => {
                dictionaries.iter().map(entries).collect()
            }
            Some(_) => Err(Inexpressible),
        }
    }
}
