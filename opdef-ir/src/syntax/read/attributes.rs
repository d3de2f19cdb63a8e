//! Parsing attribute fields in each [`Form`], and lists of them.

use opdef_tables::{Field, Form, Sort};

use super::SyntaxParser;
use super::enums::parse_enum;
use super::memo::ParseMode;
use super::parsed::with_key;
use crate::context::LinkedSort;
use crate::eval::Val;
use crate::syntax::sorts::{enumeration, flag, is_symbol_name};
use crate::text::{Parser, SourceMark};
use crate::{Attr, AttrKind, List, Result, Type, TypeKind};

impl SyntaxParser<'_, '_> {
    /// Reads an attribute, or inside `each` one entry of it.
    pub(super) fn attribute(&mut self, index: u16, form: Form) -> Result<()> {
        let start = self.parser.mark();
        let sort = self.schema.sort(index, self.in_each);
        let value = self.value(sort, form)?;
        if !self.in_each {
            return self.store(index, value, start);
        }
        self.check_sort(index, sort, value, start)?;
        self.parsed.entries.push((index, value));
        Ok(())
    }

    /// Sets an attribute to `value`, which was read at `start`.
    pub(super) fn store(&mut self, index: u16, value: Attr, start: SourceMark) -> Result<()> {
        self.check_sort(index, &self.schema.attr(index).sort, value, start)?;
        match self.parsed.attrs[usize::from(index)].replace(value) {
            Some(earlier) if earlier != value => Err(self.parser.error_at(
                start,
                format_args!(
                    "`{}` is given two values",
                    self.field_name(Field::Attr(index))
                ),
            )),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn ty(&mut self, form: Form) -> Result<Type> {
        let mode = match form {
            Form::Bare(name) if let Some(def) = self.parser.context().type_def(name) => {
                ParseMode::BareType(def)
            }
            Form::Unprefixed(_) => ParseMode::TypeInDialect(self.schema.dialect.name()),
            _ => ParseMode::Type,
        };
        Ok(self
            .parse_memoized(mode)?
            .as_type()
            .expect("these modes give a type"))
    }

    /// Makes an attribute of the entries that have been read for it. Without any, an optional one
    /// stays absent.
    pub(super) fn finish_list(&mut self, index: u16) -> Result<()> {
        let entries: List<_> = with_key(&self.parsed.entries, index).collect();
        self.parsed.entries.retain(|(field, _)| *field != index);
        let field = self.schema.attr(index);
        if entries.is_empty() && field.tables.optional {
            return Ok(());
        }
        let list = list_attr(self.parser, &field.sort, &entries);
        self.store(index, list, self.start)
    }

    /// Sets the attributes that hold the lengths in lists of lists.
    pub(super) fn finish_sizes(&mut self) -> Result<()> {
        self.parsed.list_ends.clear();
        while let Some(&(sizes, _)) = self.parsed.entries.first() {
            self.finish_list(sizes)?;
        }
        Ok(())
    }

    /// Appends the length of one list to the attribute `sizes`.
    pub(super) fn push_size(&mut self, sizes: u16, size: usize) {
        let entry = Attr::small_integer(Type::I32, size as i64).expect("a length fits in a word");
        self.parsed.entries.push((sizes, entry));
    }

    #[inline]
    fn check_sort(
        &self,
        index: u16,
        sort: &LinkedSort,
        value: Attr,
        start: SourceMark,
    ) -> Result<()> {
        if sort.admits(self.parser.context(), value) {
            return Ok(());
        }
        let field = self.schema.attr(index).tables;
        let mismatch = crate::ir::mismatch(self.parser.ir(), field.name, field.text, value);
        Err(self
            .parser
            .error_at(start, format_args!("`{}`: {mismatch}", self.schema.name)))
    }

    fn value(&mut self, sort: &LinkedSort, form: Form) -> Result<Attr> {
        match (form, sort) {
            (Form::Flag, _) => Ok(flag(sort)),
            (_, LinkedSort::Plain(Sort::TYPE)) => self.ty(form).map(Attr::from),
            (Form::Verbatim, _) => self.parser.parse_verbatim().map(Attr::string),
            (Form::Dimensions, _) => {
                let sizes = self.parser.parse_dimensions()?;
                let context = self.parser.context();
                let entries = sizes
                    .into_iter()
                    .map(|size| context.integer_attr(Type::I64, size));
                let entries: List<_> = entries.collect::<Result<_>>()?;
                Ok(list_attr(self.parser, sort, &entries))
            }
            (Form::Keyword | Form::Quoted, LinkedSort::Attribute(_))
            | (Form::Keyword | Form::Quoted | Form::Short, LinkedSort::Enum(..))
                if let Some(cases) = enumeration(self.parser.ir(), sort) =>
            {
                let value =
                    Val::from(parse_enum(self.parser, cases)?).to_attr(self.parser.ir(), sort);
                value.ok_or_else(|| {
                    self.error_at_start(format_args!(
                        "this value of `{}` is not allowed",
                        cases.name
                    ))
                })
            }
            (Form::Keyword, _) => self.parser.parse_identifier_or_string().map(Attr::string),
            (Form::Short, _) if is_symbol_name(sort) => {
                self.parser.parse_symbol_name().map(Attr::string)
            }
            (Form::Short, LinkedSort::Plain(Sort::STRING)) if self.parser.peek() != b'#' => {
                self.parser.parse_string().map(Attr::string)
            }
            (Form::Short, &LinkedSort::Number(ty)) => self.parser.parse_attr_of_type(ty),
            (Form::Short, &LinkedSort::Array(element)) if self.parser.peek() != b'#' => {
                let entries = parse_numbers(self.parser, element)?;
                Ok(list_attr(self.parser, sort, &entries))
            }
            (
                Form::Qualified | Form::Terse | Form::Short | Form::Bare(_),
                &LinkedSort::Attribute(def),
            ) => self.parse_memoized(ParseMode::BareAttr(def)),
            (Form::Bare(name), _) if let Some(def) = self.parser.context().attr_def(name) => {
                self.parse_memoized(ParseMode::BareAttr(def))
            }
            (Form::Bare(_), _) => self.ty(form).map(Attr::from),
            _ => self.parse_memoized(ParseMode::Attr),
        }
    }
}

/// Reads `[1, 2]`, whose entries have the type `element`.
fn parse_numbers(parser: &mut Parser<'_>, element: Type) -> Result<List<Attr>> {
    let mut entries = List::new();
    parser.parse_list("[", "]", |parser| {
        let start = parser.mark();
        let entry = parser.parse_attr_of_type(element)?;
        if !LinkedSort::Number(element).admits(parser.context(), entry) {
            let element = parser.ir().display(element);
            return Err(parser.error_at(start, format_args!("expected a `{element}`")));
        }
        entries.push(entry);
        Ok(())
    })?;
    Ok(entries)
}

/// An array, or a dense array, of `entries`, which are of the right sort.
fn list_attr(parser: &Parser<'_>, sort: &LinkedSort, entries: &[Attr]) -> Attr {
    let context = parser.context();
    let &LinkedSort::Array(element) = sort else {
        return context.array_attr(entries);
    };
    let TypeKind::Float(kind) = context.type_kind(element) else {
        let values = entries
            .iter()
            .filter_map(|&entry| context.integer_value(entry));
        return context.dense_integers(element, values);
    };
    let size = kind.width() as usize / 8;
    let mut bytes = Vec::new();
    for value in entries
        .iter()
        .filter_map(|&entry| context.exact_float(entry))
    {
        bytes.extend_from_slice(&value.bits().to_le_bytes()[..size]);
    }
    debug_assert_eq!(bytes.len(), entries.len() * size);
    context.intern_attr(AttrKind::DenseArray {
        element,
        bytes: &bytes,
    })
}
