//! Printing a whole module, or one op of it.

use std::{fmt, io};

use super::numbering::Numbering;
use crate::text::write::SubjectMap;
use crate::text::{PrintOptions, Printer};
use crate::{Ir, Op, Owner, Result, Value};

/// A guess at the length of a line.
const BYTES_PER_OP: usize = 64;

impl Ir {
    /// The text of `op` and all that it holds.
    ///
    /// The root is printed as a file, with its aliases and a last newline. Any other op is printed
    /// with neither, and its values have the names that they have in the file. With
    /// [`PrintOptions::local_scope`] the root has neither, and names start afresh in the nearest
    /// isolated op. IR that does not verify is printed in generic form.
    ///
    /// # Errors
    ///
    /// Only if a type or an attribute would expand beyond the limits.
    #[track_caller]
    pub fn print(&self, op: impl Into<Op>, options: PrintOptions) -> Result<String> {
        self.printed(op.into(), options).finish_to_string()
    }

    /// Writes what [`Ir::print`] gives. `output` needs no buffer.
    ///
    /// # Errors
    ///
    /// As for [`Ir::print`], or if `output` fails.
    #[track_caller]
    pub fn write(
        &self,
        op: impl Into<Op>,
        options: PrintOptions,
        mut output: impl io::Write,
    ) -> io::Result<()> {
        self.printed(op.into(), options).finish(&mut output)
    }

    /// The text of `op` and all that it holds, for debugging. The IR need not be valid.
    ///
    /// This is [`Ir::print`] with [`PrintOptions::local_scope`]. It numbers and verifies the
    /// nearest isolated op around `op`, so it is too slow to call for each op of a large function.
    pub fn display_op<T: Into<Op>>(&self, op: T) -> impl fmt::Display + use<'_, T> {
        let op = op.into();
        fmt::from_fn(move |f| {
            write_outcome(f, self.print(op, PrintOptions::new().local_scope(true)))
        })
    }

    /// `%name: type`, for debugging. The name is the one that [`Ir::display_op`] shows, at the same
    /// cost.
    pub fn display_value(&self, value: Value) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let op = match self.owner(value) {
                Owner::Result(op, _) => op,
                Owner::Argument(block, _) => self.region_op(self.block_region(block)),
            };
            let mut printer = self.printer_for(op, PrintOptions::new().local_scope(true));
            printer.print_typed_argument(value);
            write_outcome(f, printer.finish_to_string())
        })
    }

    /// A printer that has names for the values around `op`.
    #[track_caller]
    fn printer_for(&self, op: Op, mut options: PrintOptions) -> Printer<'_> {
        // The op within which values are numbered and the IR is verified.
        let mut scope = op;
        while let Some(parent) = self.parent_op(scope) {
            if options.local_scope && self.is_isolated(scope) {
                break;
            }
            scope = parent;
        }
        if !options.generic && !options.assume_verified {
            options.generic = self.verify(scope).is_err();
        }
        options.local_scope |= op != self.root();

        let mut printer = Printer::new(self, options);
        printer.ops.numbering = Numbering::new(self, scope, options.generic).into();
        printer
    }

    #[track_caller]
    fn printed(&self, op: Op, options: PrintOptions) -> Printer<'_> {
        let _hook_cache = self.hook_cache.enable();
        let mut printer = self.printer_for(op, options);
        if op == self.root() && options.threads.is_none_or(|threads| threads.get() == 1) {
            // It is only a guess, which spares moving the text as it grows.
            _ = printer
                .output
                .try_reserve(self.store.ops.bound() * BYTES_PER_OP);
            printer.fragments.top_level = SubjectMap::for_all_of(self);
        }
        printer.print_whole_op(op);
        if !printer.options.local_scope {
            printer.write("\n");
        }
        printer
    }
}

/// The root in custom form. Where [`Ir::print`] would fail, a comment with the reason.
impl fmt::Display for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_outcome(f, self.print(self.root(), PrintOptions::default()))
    }
}

fn write_outcome(f: &mut fmt::Formatter<'_>, printed: Result<String>) -> fmt::Result {
    match printed {
        Ok(text) => f.write_str(&text),
        Err(error) => writeln!(f, "// {error}"),
    }
}
