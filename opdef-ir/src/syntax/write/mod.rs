//! Printing a custom syntax, and proving that the text parses back.
//!
//! The elements of the syntax are followed over the fields (`elements`). Two checks then decide
//! whether the text may stay: every field must be printed, empty or inferred (`coverage`), and the
//! parser's lookahead must take the branches that the printer took (`ambiguity`). Otherwise the
//! caller takes the text back and prints the generic form.
//!
//! The checks depend on the op at hand, so they cost a little each time. An op with a region is
//! printed twice: first as a dry run, with its regions left empty.

mod ambiguity;
mod attributes;
mod branches;
mod coverage;
mod dictionary;
mod each;
mod elements;
mod fields;
mod hooks;
mod regions;
mod signature;

use std::ops::Range;

use opdef_tables::Part;
use smallvec::SmallVec;

use self::ambiguity::Check;
use self::fields::AttrStorage;
use super::part_set::{PartSet, attr_part};
use super::schema::Schema;
use super::{GENERIC_BODY, Inexpressible, Printed};
use crate::eval::This;
use crate::text::Printer;
use crate::{Attr, AttrKind, Block, List, NamedAttr, Op, Type, TypeKind};

/// Writes the custom form of one op, type or attribute. It is what a hook is given, and it acts as
/// a [`Printer`].
///
/// A `print_*` method fails if its text would not read back as the same field. Any method panics if
/// it is given the wrong kind of field.
pub struct SyntaxPrinter<'p, 'a> {
    printer: &'p mut Printer<'a>,
    state: &'p mut PrintState,
    schema: Schema<'a>,
    subject: This<'a>,
    storage: AttrStorage<'a>,
}

/// What is known about the text so far of one op, type or attribute.
#[derive(Default)]
struct PrintState {
    /// The parts that parsing the text so far would restore.
    covered: PartSet,
    /// Inside `each`, the index of the current entry.
    entry: Option<usize>,
    /// Inside `each`, the lists whose current entry has been printed.
    covered_in_entry: PartSet,
    /// For operand groups that are lists of lists, where each list lies among the operands.
    nested_ranges: Vec<(u16, List<Range<usize>>)>,
    /// Where each `argument` field lies among the arguments of its block.
    arguments: SmallVec<[Range<usize>; 2]>,
    successors: List<Block>,
    /// The regions whose arguments a signature has named.
    regions_with_signature: SmallVec<[u16; 2]>,
    /// The inferences that a `given` has asked for.
    givens: SmallVec<[u16; 4]>,
    /// What must be true of the text after some offsets in it.
    checks: SmallVec<[(usize, Check); 8]>,
    /// Whether the discardable attributes have been printed.
    has_dictionary: bool,
    /// Whether the text will be thrown away, so that regions are left empty.
    is_dry_run: bool,
    /// Whether an expression or a hook may have read more than the op's types and attributes.
    saw_more: std::cell::Cell<bool>,
    /// The arguments of the hook that is running.
    hook_arguments: &'static [Part],
}

/// Prints what follows the name of an op. On failure the caller takes the text back.
pub(crate) fn print_op(printer: &mut Printer<'_>, op: Op) -> Printed {
    let ir = printer.ir();
    let schema = Schema::of_op(ir, ir.info(op)).ok_or(Inexpressible)?;
    if !schema.linked.is_local {
        printer.forbid_caching();
    }
    let subject = This::Op(op);
    let has_block = |index| ir.entry_block(ir.region(op, index)).is_some();
    if !(0..ir.region_count(op)).any(has_block) {
        let mut state = PrintState::default();
        let printed = SyntaxPrinter::new(printer, &mut state, schema, subject).print_and_check();
        if state.saw_more.get() {
            printer.forbid_caching();
        }
        return printed;
    }

    // Giving up after a region has been printed would print nested ops a number of times
    // exponential in their depth.
    let start = printer.mark();
    let mut dry_run = PrintState {
        is_dry_run: true,
        ..PrintState::default()
    };
    SyntaxPrinter::new(printer, &mut dry_run, schema, subject).print_and_check()?;
    printer.truncate(start);
    SyntaxPrinter::new(printer, &mut PrintState::default(), schema, subject).print_elements()
}

/// Prints what follows the name of a dialect's type.
pub(crate) fn print_type_body(printer: &mut Printer<'_>, ty: Type) {
    if let TypeKind::Dialect { def, .. } = printer.context().type_kind(ty) {
        let schema = Schema::of_parametric(printer.ir(), printer.context().type_info(def));
        print_body(printer, schema, This::Type(ty), None);
    }
}

/// Prints what follows the name of a dialect's attribute.
pub(crate) fn print_attr_body(printer: &mut Printer<'_>, attr: Attr) {
    if let AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } =
        printer.context().attr_kind(attr)
    {
        let info = printer.context().attr_info(def);
        let schema = Schema::of_parametric(printer.ir(), info);
        print_body(printer, schema, This::Attr(attr), info.self_type());
    }
}

/// `printed_after` is a parameter that the caller prints.
fn print_body<'a>(
    printer: &mut Printer<'a>,
    schema: Schema<'a>,
    subject: This<'a>,
    printed_after: Option<u16>,
) {
    let start = printer.mark();
    let mut state = PrintState::default();
    if let Some(index) = printed_after {
        state.covered.insert(attr_part(index));
    }
    let printed = SyntaxPrinter::new(printer, &mut state, schema, subject).print_and_check();
    if printed.is_err() {
        printer.truncate(start);
        SyntaxPrinter::new(printer, &mut PrintState::default(), schema, subject).generic_body();
    }
}

impl<'p, 'a> SyntaxPrinter<'p, 'a> {
    #[inline]
    fn new(
        printer: &'p mut Printer<'a>,
        state: &'p mut PrintState,
        schema: Schema<'a>,
        subject: This<'a>,
    ) -> Self {
        Self {
            storage: AttrStorage::of(printer.ir(), subject),
            printer,
            state,
            schema,
            subject,
        }
    }

    #[inline]
    fn print_and_check(&mut self) -> Printed {
        self.print_elements()?;
        self.check_coverage()?;
        self.check_ambiguity()
    }

    #[inline]
    fn print_elements(&mut self) -> Printed {
        self.locate_fields()?;
        self.run(self.schema.syntax.elements, false)
    }

    /// `<generic {a = 1 : i32}>`. The name of an identified type has a dictionary of its own,
    /// before that of the body.
    fn generic_body(&mut self) {
        let count = self.schema.attrs.len() as u16;
        let is_identified = self.named_type().is_some();
        let body_start = if is_identified { 1 } else { count };
        let entry = |index| {
            Some(NamedAttr::new(
                self.schema.attr(index).name,
                self.stored(index)?,
            ))
        };
        let head: List<_> = (0..body_start).filter_map(entry).collect();
        let body: List<_> = (body_start..count).filter_map(entry).collect();
        self.printer.write(GENERIC_BODY.trim_end_matches('{'));
        self.printer.print_dictionary_entries(head);
        if is_identified {
            _ = self.print_definition(|this| {
                this.printer.write(" ");
                this.printer.print_dictionary_entries(body);
                Ok(())
            });
        }
        self.printer.write(">");
    }

    /// The subject, if it is an identified type with a name.
    fn named_type(&self) -> Option<Type> {
        let This::Type(ty) = self.subject else {
            return None;
        };
        let TypeKind::Dialect { def, .. } = self.printer.context().type_kind(ty) else {
            return None;
        };
        (self.printer.context().type_info(def).tables.identified && self.stored(0).is_some())
            .then_some(ty)
    }
}

/// Gives up on the custom form unless `condition` holds.
#[inline]
fn require(condition: bool) -> Printed {
    if condition {
        Ok(())
    } else {
        Err(Inexpressible)
    }
}
