//! Reading what starts with `!` or `#`: aliases, and the text around the bodies of dialects' types
//! and attributes.
//!
//! Such an "item" has the pretty form `!dialect.name<...>` or the verbose form
//! `!dialect<name ...>`. Its body, which is what follows its name, is read by [`crate::syntax`].

use std::borrow::Cow;

use opdef_tables::{Dialect, Parametric};
use smallvec::SmallVec;

use super::verbatim::BodyForm;
use crate::syntax;
use crate::text::scan::{end_of_brackets, prefixed_name};
use crate::text::{Parser, SourceMark, ascii, split_lines};
use crate::{Attr, AttrDef, AttrKind, Name, Result, Type, TypeDef, TypeKind};

#[derive(Clone, Copy)]
pub(in crate::text) struct CachedType {
    ty: Type,
    /// Whether the cached text goes on one byte past the type. Without brackets, only that byte
    /// shows that the name has ended.
    has_next_byte: bool,
}

/// The start of `!dialect.name`, `!dialect.name<...>` or `!dialect<...>`.
#[derive(Clone, Copy)]
struct DialectItem<'a> {
    start: SourceMark,
    /// What follows the sigil, up to any bracket.
    name: &'a str,
    /// Whether `<` comes right after that.
    bracketed: bool,
}

impl<'a> Parser<'a> {
    /// Reads a type of the definition `def`: in full, by an alias, or as only what follows its
    /// name.
    pub fn parse_bare_type(&mut self, def: TypeDef) -> Result<Type> {
        let start = self.mark();
        if self.peek() != b'!' {
            self.check_bare_start('!', self.context().type_info(def).tables)?;
            return self.parse_body(start, |parser| syntax::parse_type_body(parser, def));
        }
        let ty = self.parse_dialect_type()?;
        match self.context().type_kind(ty) {
            TypeKind::Dialect { def: found, .. } if found == def => Ok(ty),
            _ => {
                let wanted = self.context().type_def_name(def);
                let found = self.ir.display(ty);
                Err(self.error_at(
                    start,
                    format_args!("expected a `!{wanted}`, found `{found}`"),
                ))
            }
        }
    }

    /// Reads an attribute of the definition `def`: in full, by an alias, or as only what follows
    /// its name.
    pub fn parse_bare_attr(&mut self, def: AttrDef) -> Result<Attr> {
        let start = self.mark();
        if self.peek() != b'#' {
            self.check_bare_start('#', self.context().attr_info(def).tables)?;
            return self.with_self_type(None, |parser| {
                parser.parse_body(start, |parser| syntax::parse_attr_body(parser, def))
            });
        }
        let attr = self.parse_dialect_attr(None)?;
        match self.context().attr_kind(attr) {
            AttrKind::Dialect { def: found, .. } | AttrKind::Enum { def: found, .. }
                if found == def =>
            {
                Ok(attr)
            }
            _ => {
                let wanted = self.context().attr_def_name(def);
                let found = self.ir.display(attr);
                Err(self.error_at(
                    start,
                    format_args!("expected a `#{wanted}`, found `{found}`"),
                ))
            }
        }
    }

    /// Without its name, only brackets show where a body that is kept as text ends.
    #[inline]
    fn check_bare_start(&mut self, sigil: char, definition: &Parametric) -> Result<()> {
        if definition.verbatim_param().is_none() {
            return Ok(());
        }
        if matches!(self.peek(), b'<' | b'[' | b'(' | b'{') {
            self.kept_texts.unusual_body = Some((self.mark(), BodyForm::Bare));
            return Ok(());
        }
        Err(self.expected(format_args!(
            "`{sigil}{}` with its name or in brackets, since its syntax is not known",
            definition.name
        )))
    }

    /// Reads any type, or one of `dialect` without its `!dialect.`.
    pub fn parse_type_in_dialect(&mut self, dialect: &str) -> Result<Type> {
        let Some(word) = self.peek_identifier().filter(|_| !self.at_type()) else {
            return self.parse_type();
        };
        let name =
            SmallVec::<[u8; 64]>::from_iter(dialect.bytes().chain([b'.']).chain(word.bytes()));
        let start = self.mark();
        let def = self
            .context()
            .type_def(ascii(&name))
            .ok_or_else(|| self.expected("a type"))?;
        self.advance(word.len());
        self.parse_body(start, |parser| syntax::parse_type_body(parser, def))
    }

    /// Whether a type of the definition called `name` is next, in full or by an alias.
    pub(crate) fn at_type_named(&mut self, name: &str) -> bool {
        self.at_item_named(b'!', name, |parser, alias| {
            let context = parser.context();
            match context.type_kind(parser.aliases.types.find(alias)?) {
                TypeKind::Dialect { def, .. } => Some(context.type_info(def).tables.name),
                _ => None,
            }
        })
    }

    /// Whether an attribute of the definition called `name` is next, in full or by an alias.
    pub(crate) fn at_attr_named(&mut self, name: &str) -> bool {
        self.at_item_named(b'#', name, |parser, alias| {
            let context = parser.context();
            match context.attr_kind(parser.aliases.attrs.find(alias)?) {
                AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } => {
                    Some(context.attr_info(def).tables.name)
                }
                _ => None,
            }
        })
    }

    fn at_item_named(
        &mut self,
        sigil: u8,
        name: &str,
        definition_of_alias: fn(&Self, &[u8]) -> Option<&'static str>,
    ) -> bool {
        if self.peek() != sigil {
            return false;
        }
        let written = prefixed_name(&self.rest()[1..]);
        let Some(item) = self.dialect_item(written) else {
            return definition_of_alias(self, written) == Some(name);
        };
        let found = self.parse_item_name(item);
        self.reset(item.start);
        found == name
    }

    pub(super) fn parse_dialect_type(&mut self) -> Result<Type> {
        let is_cacheable = self.is_cacheable_here();
        let uses_cache = is_cacheable && self.context().uses_caches();
        if uses_cache && let Some((cached, length)) = self.type_cache.find(self.rest()) {
            self.advance(length - usize::from(cached.has_next_byte));
            return Ok(cached.ty);
        }
        let name = self.peek_prefixed_name(b'!')?;
        let Some(item) = self.dialect_item(name) else {
            let ty = self
                .aliases
                .types
                .find(name)
                .ok_or_else(|| self.undefined_alias('!', name))?;
            self.advance(1 + name.len());
            return Ok(ty);
        };
        let name = self.parse_item_name(item);
        let Some(def) = self.context().type_def(&name) else {
            let (dialect, text) = self.parse_opaque(item, "type", |it| it.open_types)?;
            return self.locate(
                item.start,
                self.context().make_type(TypeKind::Opaque { dialect, text }),
            );
        };
        let end = if is_cacheable {
            self.end_of(item).ok()
        } else {
            None
        };
        let ty = self.parse_item_body(item, end, |parser| syntax::parse_type_body(parser, def))?;
        let has_next_byte = !item.bracketed;
        if uses_cache
            && let Some(end) = end
            && let Some(text) = self
                .source
                .get(item.start.0..end + usize::from(has_next_byte))
        {
            self.type_cache
                .insert(text, CachedType { ty, has_next_byte });
        }
        Ok(ty)
    }

    pub(super) fn parse_dialect_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let name = self.peek_prefixed_name(b'#')?;
        if self.byte_at(self.cursor + 1 + name.len()) != b'<'
            && let Some(attr) = self.aliases.attrs.find(name)
        {
            self.advance(1 + name.len());
            return Ok(attr);
        }
        let item = self
            .dialect_item(name)
            .ok_or_else(|| self.undefined_alias('#', name))?;
        let name = self.parse_item_name(item);
        let Some(def) = self.context().attr_def(&name) else {
            let (dialect, text) = self.parse_opaque(item, "attribute", |it| it.open_attributes)?;
            let ty = self.parse_attr_type(known)?;
            return self.locate(
                item.start,
                self.context()
                    .make_attr(AttrKind::Opaque { dialect, text, ty }),
            );
        };
        let parse = |parser: &mut Self, ty| {
            parser.with_self_type(ty, |parser| {
                parser.parse_item_body(item, None, |parser| syntax::parse_attr_body(parser, def))
            })
        };
        if self.context().attr_info(def).self_type().is_none() {
            return parse(self, None);
        }
        // The body may need the type that comes after it.
        let body = self.mark();
        self.move_to(self.end_of(item)?);
        let ty = self.parse_attr_type(known)?.filter(|&ty| ty != Type::NONE);
        let end = self.mark();
        self.reset(body);
        let attr = parse(self, ty)?;
        self.reset(end);
        match (ty, self.context().attr_type(attr)) {
            (Some(wanted), Some(found)) if wanted != found => {
                let wanted = self.ir.display(wanted);
                let found = self.ir.display(found);
                Err(self.error_at(
                    item.start,
                    format_args!("this attribute has the type `{found}`, not `{wanted}`"),
                ))
            }
            _ => Ok(attr),
        }
    }

    /// The item at the cursor, unless `name` is that of an alias.
    fn dialect_item(&self, name: &'a [u8]) -> Option<DialectItem<'a>> {
        let bracketed = self.byte_at(self.cursor + 1 + name.len()) == b'<';
        (bracketed || name.contains(&b'.')).then(|| DialectItem {
            start: self.mark(),
            name: ascii(name),
            bracketed,
        })
    }

    /// Moves to the body, and gives the full name of the definition.
    fn parse_item_name(&mut self, item: DialectItem<'a>) -> Cow<'a, str> {
        self.advance(1 + item.name.len());
        if item.is_pretty() {
            return item.name.into();
        }
        self.advance(1);
        let name = self.eat_identifier().unwrap_or_default();
        [item.name, ".", name].concat().into()
    }

    /// Reads the body and the rest of the item, which ends at `end` if that is known.
    fn parse_item_body<T>(
        &mut self,
        item: DialectItem<'a>,
        end: Option<usize>,
        body: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = self.source;
        let end = if item.bracketed {
            end
        } else {
            Some(item.name_end())
        };
        if let Some(end) = end {
            // The body must not read on into what follows the item.
            self.source = &outer[..end];
            self.cursor = self.cursor.min(end);
        }
        if !item.is_pretty() {
            self.kept_texts.unusual_body = Some((self.mark(), BodyForm::Verbose(item.name_end())));
        }
        let result = self.parse_body(item.start, body).and_then(|made| {
            if !item.is_pretty() {
                self.expect(">")?;
            }
            if end.is_some() && !self.at_end() {
                return Err(self.expected(format_args!("the end of `{}`", item.name)));
            }
            Ok(made)
        });
        self.source = outer;
        self.advance(0);
        if result.is_err() && !item.bracketed && self.at("<") {
            return Err(self.error(format_args!(
                "`<` must follow `{}` without a space",
                item.name
            )));
        }
        result
    }

    #[inline]
    fn parse_body<T>(
        &mut self,
        start: SourceMark,
        body: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let result = self.nested(body);
        self.locate(start, result)
    }

    #[inline]
    fn with_self_type<T>(&mut self, ty: Option<Type>, body: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.self_type, ty);
        let result = body(self);
        self.self_type = outer;
        result
    }

    /// Reads all of an item that names no definition, and gives its dialect and its text.
    fn parse_opaque(
        &mut self,
        item: DialectItem<'a>,
        what: &str,
        is_open: fn(&Dialect) -> bool,
    ) -> Result<(Name, Name)> {
        let (dialect, _) = item.name.split_once('.').unwrap_or((item.name, ""));
        let registered = self.context().dialect_tables(dialect);
        if registered.is_some_and(|it| !is_open(it)) {
            self.reset(item.start);
            let name = self.parse_item_name(item);
            let name = &name[dialect.len() + 1..];
            return Err(self.error_at(
                item.start,
                format_args!("dialect `{dialect}` has no {what} called `{name}`"),
            ));
        }
        let end = self.end_of(item)?;
        self.move_to(end);
        // What follows the sigil, the dialect and the `.` or `<`, without the `>` of the verbose
        // form.
        let text_start = item.start.0 + dialect.len() + 2;
        let text_end = if item.is_pretty() { end } else { end - 1 };
        if registered.is_some() {
            let text = self.keep_text(text_start..text_end)?;
            return Ok((self.context().name(dialect), text));
        }
        let text = &self.source[text_start..text_end];
        // The text is the same whichever line ends the file has.
        let lines = split_lines(text).map(|(_, line)| line);
        Ok((
            self.context().name(dialect),
            self.context().name(Vec::from_iter(lines).join(&b'\n')),
        ))
    }

    /// Where the item ends, going by brackets and strings alone.
    fn end_of(&self, item: DialectItem<'a>) -> Result<usize> {
        if !item.bracketed {
            return Ok(item.name_end());
        }
        end_of_brackets(self.source, item.name_end()).map_err(|error| self.scan_error(error))
    }

    fn move_to(&mut self, offset: usize) {
        self.cursor = offset;
        self.advance(0);
    }
}

impl DialectItem<'_> {
    /// Whether the definition's name comes before any bracket.
    fn is_pretty(self) -> bool {
        self.name.contains('.')
    }

    fn name_end(self) -> usize {
        self.start.0 + 1 + self.name.len()
    }
}
