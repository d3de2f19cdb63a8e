//! Writing regions, and the signatures that name their arguments.

use opdef_tables::{self as tables, BlockCount, Field, Part};

use super::{SyntaxPrinter, require};
use crate::syntax::parts::attr_part;
use crate::syntax::{Inexpressible, Printed, Signature};
use crate::text::RegionStyle;
use crate::{Attr, AttrKind, Block, List, NamedAttr, Region, TypeKind, Value};

impl<'a> SyntaxPrinter<'_, 'a> {
    /// A trial leaves the region empty.
    fn print_region(&mut self, region: Region, style: RegionStyle) {
        if self.progress.is_trial {
            self.printer.write("{\n}")
        } else {
            self.printer.print_region(region, style)
        }
    }

    /// Prints the region at `position`, which belongs to the field `index`.
    pub(super) fn region(
        &mut self,
        index: u16,
        position: usize,
        wanted: tables::RegionStyle,
    ) -> Printed {
        let ir = self.printer.ir();
        let region = ir.region(self.op(), position);
        let is_signed = self.progress.signed_regions.contains(&index);
        let Some(entry) = ir.entry_block(region) else {
            require(!is_signed && !self.plan.always_has_block(index))?;
            self.print_region(region, RegionStyle::new());
            return Ok(());
        };
        let has_arguments = !ir.arguments(entry).is_empty();
        let is_named = has_arguments && (is_signed || self.has_spelt_arguments(index)?);
        let is_alone = ir.last_block(region) == Some(entry);
        // An empty entry block needs its label, unless a reader makes it anyway.
        let is_implied = is_alone && !is_signed && self.plan.always_has_block(index);
        let omits_terminator = !wanted.terminator && is_alone && self.ends_implicitly(index, entry);
        let style = RegionStyle::new()
            .entry_arguments(!is_named)
            .terminator(!omits_terminator)
            .empty_block(!is_named && (wanted.empty_block || !is_implied));
        self.print_region(region, style);
        Ok(())
    }

    /// `attrs` are the type, the attributes of the arguments and those of the results.
    pub(super) fn function_signature(&mut self, attrs: [u16; 3], region: u16) -> Printed {
        let [ty, argument_attrs, result_attrs] = attrs.map(|index| self.stored(index));
        let ty = ty.and_then(Attr::as_type).ok_or(Inexpressible)?;
        let TypeKind::Function { inputs, results } = self.printer.context().type_kind(ty) else {
            return Err(Inexpressible);
        };
        let [inputs, results] =
            [inputs, results].map(|types| types.iter().copied().collect::<List<_>>());
        self.note(attr_part(attrs[0]));
        for (index, list, count) in [
            (attrs[1], argument_attrs, inputs.len()),
            (attrs[2], result_attrs, results.len()),
        ] {
            // A list with nothing to show is left to the dictionary.
            if self.shows_attrs(list, count)? {
                self.note(attr_part(index));
            }
        }
        self.signature(
            region,
            &Signature {
                inputs,
                results,
                variadic: false,
                argument_attrs,
                result_attrs,
            },
        )
    }

    pub(super) fn signature(&mut self, region: u16, signature: &Signature) -> Printed {
        let ir = self.printer.ir();
        let arguments = ir
            .entry_block(ir.region(self.op(), region.into()))
            .map(|entry| ir.arguments(entry));
        require(
            arguments
                .as_ref()
                .is_none_or(|arguments| ir.types_of(arguments) == signature.inputs),
        )?;
        self.progress.signed_regions.push(region);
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
                self.printer
                    .unnoted(|printer| printer.print_dictionary_entries(entries.iter().copied()));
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

    fn shows_attrs(&self, list: Option<Attr>, count: usize) -> Result<bool, Inexpressible> {
        Ok(self
            .dictionaries(list, count)?
            .iter()
            .any(|entries| !entries.is_empty()))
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

    /// Whether the text has named the arguments of a region. Fails if it has named only some, or lacks their types.
    fn has_spelt_arguments(&self, region: u16) -> Result<bool, Inexpressible> {
        let mut fields = self
            .plan
            .arguments(region)
            .filter(|&field| !self.whole_range(field).is_empty());
        let is_spelt = |field: Field| self.progress.spelt.contains(Part::Itself(field));
        let any = fields.clone().any(is_spelt);
        require(!any || fields.all(|field| is_spelt(field) && self.is_determined(field)))
            .map(|()| any)
    }

    /// Whether `block` ends in just the op that a reader would add.
    fn ends_implicitly(&self, region: u16, block: Block) -> bool {
        let ir = self.printer.ir();
        let Some((kind, last)) = self
            .plan
            .implicit_terminator(ir, region)
            .zip(ir.last_op(block))
        else {
            return false;
        };
        let mut fields = ir.info(last).linked(ir).attrs.iter().enumerate();
        let declared = ir
            .info(last)
            .tables
            .regions
            .iter()
            .filter(|region| !region.list);
        let is_fresh = |(declared, region): (&tables::Region, Region)| {
            let needs_block = matches!(declared.blocks, BlockCount::One | BlockCount::AtLeastOne);
            ir.blocks(region).count() == usize::from(needs_block)
                && ir
                    .blocks(region)
                    .all(|block| ir.first_op(block).is_none() && ir.arguments(block).is_empty())
        };
        ir.op_kind(last) == Some(kind)
            && ir.region_count(last) == declared.clone().count()
            && declared.zip(ir.regions(last)).all(is_fresh)
            && ir.operand_count(last) + ir.result_count(last) + ir.successors(last).len() == 0
            && ir.discardable_attrs(last).is_empty()
            && fields.all(|(slot, field)| ir.slot(last, slot) == field.stored_default())
    }
}
