//! Printing attribute fields in each [`Form`].

use opdef_tables::{Enum, Form, Sort};
use smallvec::SmallVec;

use super::ambiguity::Check;
use super::{SyntaxPrinter, require};
use crate::context::LinkedSort;
use crate::eval::{Env, Val};

use crate::syntax::part_set::attr_part;
use crate::syntax::sorts::{enumeration, flag, is_symbol_name};
use crate::syntax::{GENERIC_BODY, Inexpressible, Printed};
use crate::text::{is_balanced, is_bracketed, is_identifier};
use crate::values::Cases;
use crate::{Attr, AttrKind, DYNAMIC, List, Type};

impl SyntaxPrinter<'_, '_> {
    /// Prints an attribute, or inside `each` its current entry.
    pub(super) fn attribute(&mut self, index: u16, form: Form) -> Printed {
        let attr = self.current(index).ok_or(Inexpressible)?;
        let sort = self.schema.sort(index, self.state.entry.is_some());
        let ir = self.printer.ir();
        let text = attr.as_string().ok_or(Inexpressible);
        self.cover(attr_part(index));
        match (form, sort) {
            (Form::Flag, _) => require(attr == flag(sort))?,
            _ if let Some(ty) = attr.as_type() => self.ty(ty, form)?,
            (Form::Verbatim, _) => {
                let body = str::from_utf8(ir.context().bytes(text?)).map_err(|_| Inexpressible)?;
                require(is_readable_body(body))?;
                self.printer.write(body);
            }
            (Form::Dimensions, _) => {
                let sizes = (0..self.length_of(attr))
                    .map(|index| ir.context().integer_value(self.entry_of(attr, index)?));
                let sizes: List<_> = sizes.collect::<Option<_>>().ok_or(Inexpressible)?;
                require(sizes.iter().all(|&size| size >= 0 || size == DYNAMIC))?;
                self.printer.print_dimensions(&sizes);
                self.check_here(Check::NoneOf(b"?0123456789"));
            }
            (Form::Keyword | Form::Quoted, LinkedSort::Attribute(_))
            | (Form::Keyword | Form::Quoted | Form::Short, LinkedSort::Enum(..))
                if let Some(cases) = enumeration(ir, sort) =>
            {
                let value = ir.context().integer_value(attr).ok_or(Inexpressible)?;
                self.cases(cases, value, form == Form::Quoted)?;
            }
            (Form::Keyword, _) => self.printer.print_identifier_or_string(text?),
            (Form::Short, _) if is_symbol_name(sort) => self.printer.print_symbol_name(text?),
            (Form::Short, LinkedSort::Plain(Sort::STRING)) => self.printer.print_string(text?),
            (Form::Short, LinkedSort::Number(_)) => self.printer.print_attr_without_type(attr),
            (Form::Short, LinkedSort::Array(_)) => {
                let entries: List<_> = (0..self.length_of(attr))
                    .filter_map(|index| self.entry_of(attr, index))
                    .collect();
                self.printer.write("[");
                self.printer.print_separated(entries, |printer, entry| {
                    printer.print_attr_without_type(entry)
                });
                self.printer.write("]");
            }
            (Form::Bare(_), _) => self.printer.print_bare_attr(attr),
            _ => self.in_full(attr, sort, form == Form::Terse),
        }
        Ok(())
    }

    #[inline]
    pub(super) fn ty(&mut self, ty: Type, form: Form) -> Printed {
        match form {
            Form::Bare(_) => self.printer.print_bare_type(ty),
            Form::Unprefixed(pattern) if self.matches(pattern, ty) => {
                self.printer
                    .print_type_in_dialect(ty, self.schema.dialect.name());
            }
            _ => self.printer.print_type(ty),
        }
        Ok(())
    }

    /// Prints `attr` as a dictionary would, or if `terse` as an array would.
    fn in_full(&mut self, attr: Attr, sort: &LinkedSort, terse: bool) {
        // A colon after it would be read as the start of its type, except where the sort names its
        // definition.
        let is_read_bare = matches!(sort, LinkedSort::Attribute(_));
        // This spares reading an attribute that has been printed before.
        if attr.def().is_some() {
            self.printer.print_attr(attr);
            if !is_read_bare {
                self.check_here(Check::NoneOf(b":"));
            }
            return;
        }
        let kind = self.printer.context().attr_kind(attr);
        let goes_without_type = terse
            && match kind {
                AttrKind::Integer { ty, .. } => ty == Type::I64,
                // An infinity or a NaN is written as an integer.
                AttrKind::Float { ty, bits } => {
                    ty == Type::F64 && f64::from_bits(bits as u64).is_finite()
                }
                _ => false,
            };
        if goes_without_type {
            self.printer.print_attr_without_type(attr)
        } else {
            self.printer.print_attr(attr)
        }
        let may_take_type = matches!(
            kind,
            AttrKind::String(_) | AttrKind::Opaque { ty: None, .. }
        );
        if goes_without_type || (may_take_type && !is_read_bare) {
            self.check_here(Check::NoneOf(b":"));
        } else if matches!(kind, AttrKind::Symbol(_) | AttrKind::NestedSymbol(_)) {
            self.check_here(Check::NoDoubleColon);
        }
    }

    /// Prints a case or a set of flags, in quotes if asked to or if a name is no identifier.
    fn cases(&mut self, cases: &'static Enum, value: i64, quoted: bool) -> Printed {
        let names: SmallVec<[_; 4]> = cases.names(value).collect();
        require(!names.is_empty())?;
        let separator = cases.separator.unwrap_or_default();
        if quoted || !names.iter().all(|name| is_identifier(name.as_bytes())) {
            self.printer
                .print_string_bytes(names.join(separator).as_bytes());
            return Ok(());
        }
        for (index, name) in names.into_iter().enumerate() {
            self.printer.write(if index == 0 { "" } else { separator });
            self.printer.write(name);
        }
        if cases.separator.is_some() {
            self.check_here(Check::NoFlag(cases));
        }
        Ok(())
    }

    fn matches(&mut self, pattern: u16, ty: Type) -> bool {
        let env = &mut Env::new(
            self.printer.ir(),
            self.subject,
            &mut self.printer.type_answers,
        );
        self.schema.linked.patterns[usize::from(pattern)].run(env, &Val::Type(ty))
    }
}

/// Whether the parser would take all of `text`, and no more, for what follows the name of a type or
/// an attribute.
fn is_readable_body(text: &str) -> bool {
    let is_delimited = match text.strip_prefix(' ') {
        Some(rest) => !rest.is_empty() && is_balanced(rest.as_bytes()),
        None => text.is_empty() || is_bracketed(text.as_bytes()),
    };
    is_delimited && !text.trim_start().starts_with(GENERIC_BODY)
}
