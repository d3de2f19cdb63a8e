//! Reading attributes in their several forms, lists of them, and the dictionary.

use opdef_tables::{Enum, Field, Form, Sort};

use super::SyntaxParser;
use crate::context::LinkedSort;
use crate::eval::Val;
use crate::syntax::lookahead::{case, is_another_flag};
use crate::syntax::plan::{Plan, enumeration, flag};
use crate::text::{Parser, SourceMark};
use crate::{Attr, AttrDef, AttrKind, List, NamedAttr, Result, Type, TypeDef, TypeKind};

/// A type or an attribute that an alternative has read.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    start: SourceMark,
    end: SourceMark,
    way: Way,
    value: Attr,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Type,
    BareType(TypeDef),
    /// A type that may leave out the prefix of this dialect.
    TypeOf(&'static str),
    Attr,
    BareAttr(AttrDef),
}

impl SyntaxParser<'_, '_> {
    /// Reads an attribute, or inside `each` one entry of it.
    pub(super) fn attribute(&mut self, index: u16, form: Form) -> Result<()> {
        let start = self.parser.mark();
        let sort = self.plan.sort(index, self.in_each);
        let value = self.value(sort, form)?;
        if !self.in_each {
            return self.store(index, value, start);
        }
        self.check_sort(index, sort, value, start)?;
        self.draft.entries.push((index, value));
        Ok(())
    }

    pub(super) fn store(&mut self, index: u16, value: Attr, start: SourceMark) -> Result<()> {
        self.check_sort(index, &self.plan.attr(index).sort, value, start)?;
        match self.draft.attrs[usize::from(index)].replace(value) {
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
        let way = match form {
            Form::Bare(name) if let Some(def) = self.parser.context().type_def(name) => {
                Way::BareType(def)
            }
            Form::Unprefixed(_) => Way::TypeOf(self.plan.dialect.name()),
            _ => Way::Type,
        };
        Ok(self.nested(way)?.as_type().expect("these ways give a type"))
    }

    /// Makes an attribute of the entries that have been read for it. Without any, an optional one stays absent.
    pub(super) fn finish_list(&mut self, index: u16) -> Result<()> {
        let entries: List<_> = self
            .draft
            .entries
            .iter()
            .filter(|it| it.0 == index)
            .map(|it| it.1)
            .collect();
        self.draft.entries.retain(|it| it.0 != index);
        let field = self.plan.attr(index);
        if entries.is_empty() && field.tables.optional {
            return Ok(());
        }
        self.store(
            index,
            list_attr(self.parser, &field.sort, &entries),
            self.start,
        )
    }

    /// Sets the attributes that hold the lengths in lists of lists.
    pub(super) fn finish_sizes(&mut self) -> Result<()> {
        self.draft.list_ends.clear();
        while let Some(&(sizes, _)) = self.draft.entries.first() {
            self.finish_list(sizes)?;
        }
        Ok(())
    }

    pub(super) fn push_size(&mut self, sizes: u16, size: usize) {
        self.draft
            .entries
            .extend(Attr::small_integer(Type::I32, size as i64).map(|size| (sizes, size)));
    }

    pub(super) fn dictionary(
        &mut self,
        keyword: Option<&str>,
        properties: bool,
        without: &[u16],
    ) -> Result<()> {
        if let Some(opening) = keyword.or(properties.then_some("<")) {
            self.parser.expect(opening)?;
        }
        let start = self.parser.mark();
        let discardable = self.draft.discardable.len();
        self.dictionary_entries(without)?;
        if !properties {
            return Ok(());
        }
        match self.draft.discardable.get(discardable) {
            Some(entry) => Err(self.undeclared(*entry, start)),
            None => self.parser.expect(">"),
        }
    }

    pub(super) fn dictionary_entries(&mut self, without: &[u16]) -> Result<()> {
        let start = self.parser.mark();
        let mut entries = Vec::new();
        self.parser.parse_dictionary_entries(&mut entries)?;
        let declared = self.plan.attrs.len();
        let earlier = self.draft.discardable.len();
        for entry in entries {
            let slot = match self.plan.info {
                Some(info) => self
                    .parser
                    .context()
                    .registry()
                    .names
                    .slot(info.names.row, entry.name),
                None => self
                    .plan
                    .attrs
                    .iter()
                    .position(|param| param.name == entry.name),
            };
            match (slot, self.plan.info) {
                (Some(slot), Some(info)) if slot >= declared => {
                    let side = usize::from(slot > declared || info.segments[0] == 0);
                    self.draft.segment_sizes[side] = Some(entry.value);
                }
                (Some(slot), _) if without.contains(&(slot as u16)) => {
                    let name = self.parser.context().text(entry.name);
                    return Err(self.parser.error_at(
                        start,
                        format_args!(
                            "`{name}` has its own place, and cannot be in this dictionary"
                        ),
                    ));
                }
                (Some(slot), _) => self.store(slot as u16, entry.value, start)?,
                (None, None) => return Err(self.undeclared(entry, start)),
                (None, _)
                    if self.draft.discardable[..earlier]
                        .iter()
                        .any(|other| other.name == entry.name) =>
                {
                    let name = self.parser.context().text(entry.name);
                    return Err(self
                        .parser
                        .error_at(start, format_args!("`{name}` is given twice")));
                }
                (None, _) => self.draft.discardable.push(entry),
            }
        }
        Ok(())
    }

    #[cold]
    fn undeclared(&self, entry: NamedAttr, start: SourceMark) -> crate::Error {
        let name = self.parser.context().text(entry.name);
        self.parser.error_at(
            start,
            format_args!("`{}` declares no `{name}`", self.plan.name),
        )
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
        let field = self.plan.attr(index).tables;
        let mismatch = crate::ir::mismatch(self.parser.ir(), field.name, field.text, value);
        Err(self
            .parser
            .error_at(start, format_args!("`{}`: {mismatch}", self.plan.name)))
    }

    fn value(&mut self, sort: &LinkedSort, form: Form) -> Result<Attr> {
        match (form, sort) {
            (Form::Flag, _) => Ok(flag(sort)),
            (_, LinkedSort::Plain(Sort::Type)) => self.ty(form).map(Attr::from),
            (Form::Dimensions, _) => {
                let sizes = self.parser.parse_dimensions()?;
                let context = self.parser.context();
                let sizes = sizes
                    .into_iter()
                    .map(|size| context.integer_attr(Type::I64, size));
                Ok(list_attr(
                    self.parser,
                    sort,
                    &sizes.collect::<Result<List<_>>>()?,
                ))
            }
            (Form::Keyword | Form::Quoted, LinkedSort::Attribute(_))
            | (Form::Keyword | Form::Quoted | Form::Short, LinkedSort::Enum(..))
                if let Some(cases) = enumeration(self.parser.ir(), sort) =>
            {
                let value =
                    Val::Int(cases_value(self.parser, cases)?).to_attr(self.parser.ir(), sort);
                value.ok_or_else(|| {
                    self.refuse(format_args!(
                        "this value of `{}` is not allowed",
                        cases.name
                    ))
                })
            }
            (Form::Keyword, _) => self.parser.parse_identifier_or_string().map(Attr::string),
            (Form::Short, _) if Plan::is_symbol_name(sort) => {
                self.parser.parse_symbol_name().map(Attr::string)
            }
            (Form::Short, LinkedSort::Plain(Sort::String)) if self.parser.peek() != b'#' => {
                self.parser.parse_string().map(Attr::string)
            }
            (Form::Short, &LinkedSort::Number(ty)) => self.parser.parse_attr_of_type(ty),
            (Form::Short, &LinkedSort::Array(element)) if self.parser.peek() != b'#' => {
                let mut entries = List::new();
                self.parser.parse_list("[", "]", |parser| {
                    let start = parser.mark();
                    let entry = parser.parse_attr_of_type(element)?;
                    entries.push(entry);
                    match LinkedSort::Number(element).admits(parser.context(), entry) {
                        true => Ok(()),
                        false => Err(parser.error_at(
                            start,
                            format_args!("expected a `{}`", parser.ir().display(element)),
                        )),
                    }
                })?;
                Ok(list_attr(self.parser, sort, &entries))
            }
            (
                Form::Qualified | Form::Terse | Form::Short | Form::Bare(_),
                &LinkedSort::Attribute(def),
            ) => self.nested(Way::BareAttr(def)),
            (Form::Bare(name), _) if let Some(def) = self.parser.context().attr_def(name) => {
                self.nested(Way::BareAttr(def))
            }
            (Form::Bare(_), _) => self.ty(form).map(Attr::from),
            _ => self.nested(Way::Attr),
        }
    }

    /// Reads a type or an attribute, once for all alternatives that are tried. Reading it for each would take time
    /// that is exponential in its depth.
    #[inline]
    fn nested(&mut self, way: Way) -> Result<Attr> {
        let start = self.parser.mark();
        let Some(seen) = &self.draft.seen else {
            return way.read(self.parser);
        };
        if let Ok(index) = seen.binary_search_by_key(&start, |it| it.start)
            && seen[index].way == way
        {
            self.parser.reset(seen[index].end);
            return Ok(seen[index].value);
        }
        let outcome = way.read(self.parser);
        let end = self.parser.mark();
        match (&outcome, &mut self.draft.seen) {
            (&Ok(value), Some(seen)) if seen.last().is_none_or(|last| last.start < start) => {
                seen.push(Seen {
                    start,
                    end,
                    way,
                    value,
                });
            }
            (Ok(_), _) => {}
            (Err(_), _) => {
                // What starts with a bracket may be the literals of another alternative.
                self.parser.reset(start);
                self.draft.is_hopeless =
                    end > start && !matches!(self.parser.peek(), b'(' | b'[' | b'{' | b'<');
                self.parser.reset(end);
            }
        }
        outcome
    }
}

impl Way {
    #[inline]
    fn read(self, parser: &mut Parser<'_>) -> Result<Attr> {
        match self {
            Self::Type => parser.parse_type().map(Attr::from),
            Self::BareType(def) => parser.parse_bare_type(def).map(Attr::from),
            Self::TypeOf(dialect) => parser.parse_type_in_dialect(dialect).map(Attr::from),
            Self::Attr => parser.parse_attr(),
            Self::BareAttr(def) => parser.parse_bare_attr(def),
        }
    }
}

/// Reads a case, or flags, bare or in quotes.
fn cases_value(parser: &mut Parser<'_>, cases: &Enum) -> Result<i64> {
    let separator = cases.separator.map(str::trim);
    let start = parser.mark();
    let value = if parser.at_string() {
        let text = parser.parse_string_bytes()?;
        match (str::from_utf8(&text), separator) {
            (Ok(text), Some(separator)) => {
                let names = text.split(if separator.is_empty() { " " } else { separator });
                names
                    .map(|name| case(cases, name.trim().as_bytes()))
                    .try_fold(0, |all, flag| Some(all | flag?))
            }
            _ => case(cases, &text),
        }
    } else {
        let mut value = case(cases, parser.peek_word());
        parser.eat_identifier();
        while value.is_some() && is_another_flag(parser, cases) {
            parser.advance(separator.map_or(0, str::len));
            value = value
                .zip(case(cases, parser.peek_word()))
                .map(|(all, flag)| all | flag);
            parser.eat_identifier();
        }
        value
    };
    value.ok_or_else(|| {
        const MOST_LISTED: usize = 12;
        parser.reset(start);
        let names: Vec<_> = cases
            .cases
            .iter()
            .take(MOST_LISTED)
            .map(|(name, _)| format!("`{name}`"))
            .collect();
        let more = if cases.cases.len() > MOST_LISTED {
            ", ..."
        } else {
            ""
        };
        parser.expected(format_args!(
            "a case of `{}` ({}{more})",
            cases.name,
            names.join(", ")
        ))
    })
}

/// An array, or a dense array, of `entries`, which are of the right sort.
fn list_attr(parser: &Parser<'_>, sort: &LinkedSort, entries: &[Attr]) -> Attr {
    let context = parser.context();
    let &LinkedSort::Array(element) = sort else {
        return context.array_attr(entries);
    };
    let TypeKind::Float(kind) = context.type_kind(element) else {
        return context.dense_integers(
            element,
            entries
                .iter()
                .filter_map(|&entry| context.integer_value(entry)),
        );
    };
    let bits = |&entry: &Attr| {
        if let AttrKind::Float { bits, .. } = context.attr_kind(entry) {
            bits
        } else {
            0
        }
    };
    let bytes = entries.iter().flat_map(|entry| {
        bits(entry)
            .to_le_bytes()
            .into_iter()
            .take(kind.width() as usize / 8)
    });
    context.intern_attr(AttrKind::DenseArray {
        element,
        bytes: &Vec::from_iter(bytes),
    })
}
