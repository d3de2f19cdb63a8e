//! Writing: the elements are followed over the fields, and what the text accounts for is noted.

mod attributes;
mod checks;
mod elements;
mod fields;
mod hooks;
mod regions;

use std::ops::Range;

use opdef_tables::Part;
use smallvec::SmallVec;

use self::checks::Check;
use super::parts::{PartSet, attr_part};
use super::plan::Plan;
use super::{GENERIC_BODY, Inexpressible, Printed};
use crate::eval::This;
use crate::text::Printer;
use crate::{Attr, AttrKind, Block, List, NamedAttr, Op, Type, TypeKind};

/// Writes the custom form of one op, type or attribute. It is what a hook is given, and it acts as a [`Printer`].
///
/// A `print_*` method fails if its text would not read back as the same field. Any method panics if it is given the
/// wrong kind of field.
pub struct SyntaxPrinter<'p, 'a> {
    printer: &'p mut Printer<'a>,
    progress: &'p mut Progress,
    plan: Plan<'a>,
    subject: This<'a>,
}

#[derive(Default)]
struct Progress {
    /// What reading the text so far would bring back.
    spelt: PartSet,
    /// Inside `each`, the index of the current entry and what of it has been spelt.
    entry: Option<usize>,
    spelt_in_entry: PartSet,
    /// Inside `each`, where the lists of each list of lists lie among the operands.
    nested: Vec<(u16, List<Range<usize>>)>,
    /// Where each `argument` field lies among the arguments of its block.
    arguments: SmallVec<[Range<usize>; 2]>,
    successors: List<Block>,
    /// The regions whose arguments a signature has named.
    signed_regions: SmallVec<[u16; 2]>,
    givens: SmallVec<[u16; 4]>,
    /// What must be true of the text after some places in it.
    checks: SmallVec<[(usize, Check); 2]>,
    has_dictionary: bool,
    /// Whether the text is only a trial, in which regions are left empty.
    is_trial: bool,
    /// Whether an expression has seen more than the op's types and attributes.
    saw_more: std::cell::Cell<bool>,
    /// The arguments of the hook that is running.
    hook: &'static [Part],
}

/// Prints what follows the name of an op. On failure the caller takes the text back.
pub(crate) fn print_op(printer: &mut Printer<'_>, op: Op) -> Printed {
    let ir = printer.ir();
    let plan = Plan::of_op(ir, ir.info(op)).ok_or(Inexpressible)?;
    if !plan.linked.is_local {
        printer.forbid_repeating();
    }
    // Giving up after a region has been printed would print nested ops a number of times exponential in their depth.
    if (0..ir.region_count(op)).any(|index| ir.entry_block(ir.region(op, index)).is_some()) {
        let start = printer.mark();
        print(
            printer,
            plan,
            This::Op(op),
            &mut Progress {
                is_trial: true,
                ..Progress::default()
            },
        )?;
        printer.truncate(start);
        let mut writer = SyntaxPrinter {
            printer,
            progress: &mut Progress::default(),
            plan,
            subject: This::Op(op),
        };
        return writer
            .find_fields()
            .and_then(|()| writer.run(plan.syntax.elements, false));
    }
    let mut progress = Progress::default();
    let printed = print(printer, plan, This::Op(op), &mut progress);
    if progress.saw_more.get() {
        printer.forbid_repeating();
    }
    printed
}

/// Prints what follows the name of a dialect's type.
pub(crate) fn print_type_body(printer: &mut Printer<'_>, ty: Type) {
    if let TypeKind::Dialect { def, .. } = printer.context().type_kind(ty) {
        let plan = Plan::of_parametric(printer.ir(), printer.context().type_info(def));
        print_body(printer, plan, This::Type(ty), None);
    }
}

/// Prints what follows the name of a dialect's attribute.
pub(crate) fn print_attr_body(printer: &mut Printer<'_>, attr: Attr) {
    if let AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } =
        printer.context().attr_kind(attr)
    {
        let plan = Plan::of_parametric(printer.ir(), printer.context().attr_info(def));
        print_body(printer, plan, This::Attr(attr), plan.self_type());
    }
}

/// `printed_after` is a parameter that the caller prints.
fn print_body<'a>(
    printer: &mut Printer<'a>,
    plan: Plan<'a>,
    subject: This<'a>,
    printed_after: Option<u16>,
) {
    let start = printer.mark();
    let mut progress = Progress::default();
    printed_after
        .into_iter()
        .for_each(|index| progress.spelt.insert(attr_part(index)));
    if print(printer, plan, subject, &mut progress).is_err() {
        printer.truncate(start);
        SyntaxPrinter {
            printer,
            progress: &mut Progress::default(),
            plan,
            subject,
        }
        .generic_body();
    }
}

#[inline]
fn print<'a>(
    printer: &mut Printer<'a>,
    plan: Plan<'a>,
    subject: This<'a>,
    progress: &mut Progress,
) -> Printed {
    let mut writer = SyntaxPrinter {
        printer,
        progress,
        plan,
        subject,
    };
    writer.find_fields()?;
    writer.run(plan.syntax.elements, false)?;
    writer.check_complete()?;
    writer.check_text()
}

impl SyntaxPrinter<'_, '_> {
    /// `<generic {a = 1 : i32}>`. The name of an identified type has a dictionary of its own, before that of the body.
    fn generic_body(&mut self) {
        let params = |writer: &SyntaxPrinter<'_, '_>, range: Range<usize>| {
            let entry = |index: usize| {
                Some(NamedAttr::new(
                    writer.plan.attrs[index].name,
                    writer.stored(index as u16)?,
                ))
            };
            List::from_iter(range.filter_map(entry))
        };
        let count = self.plan.attrs.len();
        let first = if self.named_type().is_some() {
            1
        } else {
            count
        };
        let head = params(self, 0..first);
        let body = params(self, first..count);
        self.printer.write(&GENERIC_BODY[..GENERIC_BODY.len() - 1]);
        self.printer.print_dictionary_entries(head);
        if self.named_type().is_some() {
            _ = self.print_definition(|writer| {
                writer.printer.write(" ");
                writer.printer.print_dictionary_entries(body);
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

#[inline]
fn require(condition: bool) -> Printed {
    if condition {
        Ok(())
    } else {
        Err(Inexpressible)
    }
}
