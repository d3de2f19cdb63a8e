//! Parsing a custom syntax, in three steps.
//!
//! 1. The elements of the syntax are followed through the text, which fills a [`ParsedFields`]
//!    (`elements`).
//! 2. Lists that several fields share are divided among them (`distribute`), and what the text
//!    omits is inferred (`infer`).
//! 3. The fields become an op (`op_state`), a type or an attribute.
//!
//! Operands are looked up only in the last step, since their types may come later in the text or be
//! inferred.

mod attributes;
mod branches;
mod dictionary;
mod distribute;
mod each;
mod elements;
mod enums;
mod hooks;
mod infer;
mod inference_error;
mod memo;
mod op_state;
mod parsed;
mod regions;
mod signature;

use opdef_tables::{Field, Part};

use self::parsed::ParsedFields;
use super::GENERIC_BODY;
use super::schema::Schema;
use crate::text::{Parser, SourceMark};
use crate::{Attr, AttrDef, Error, OpKind, OpState, Result, Type, TypeDef};

/// Reads the custom form of one op, type or attribute. It is what a hook is given, and it acts as a
/// [`Parser`].
///
/// A `parse_*` method fails, with the position, if the text is not what it reads. Any method panics
/// if it is given the wrong kind of field.
pub struct SyntaxParser<'p, 'a> {
    parser: &'p mut Parser<'a>,
    parsed: &'p mut ParsedFields,
    schema: Schema<'p>,
    /// The definition, if it is that of an identified type.
    identified: Option<TypeDef>,
    /// Just after the name of the op, type or attribute.
    start: SourceMark,
    /// Whether an `each` is running, in which a list field stands for one of its entries.
    in_each: bool,
    /// The arguments of the hook that is running.
    hook_arguments: &'static [Part],
}

/// Reads what follows the name of an op.
pub(crate) fn parse_op(parser: &mut Parser<'_>, kind: OpKind, state: &mut OpState) -> Result<()> {
    let context = parser.context().clone();
    let info = context.op_info(kind);
    let Some(schema) = Schema::of_op(parser.ir(), info) else {
        return Err(parser.error(format_args!(
            "`{}` has no custom form, so its name must be in quotes",
            info.tables.name
        )));
    };
    let parsed = &mut ParsedFields::new(schema);
    let mut this = SyntaxParser::new(parser, parsed, schema);
    this.run(schema.syntax.elements)?;
    this.infer_omitted()?;
    this.fill_op_state(state, info.segments)
}

/// Reads what follows the name of a type.
pub(crate) fn parse_type_body(parser: &mut Parser<'_>, def: TypeDef) -> Result<Type> {
    let context = parser.context().clone();
    let info = context.type_info(def);
    let schema = Schema::of_parametric(parser.ir(), info);
    let parsed = &mut ParsedFields::new(schema);
    let mut this = SyntaxParser {
        identified: info.tables.identified.then_some(def),
        ..SyntaxParser::new(parser, parsed, schema)
    };
    this.body()?;
    let start = this.start;
    let named = this.named_type();
    // The first parameter of an identified type is its name, and the others are its body.
    let body = parsed.attrs.get(1..).unwrap_or_default();
    let ty = match named {
        Some(ty) if parsed.has_body || body.iter().any(Option::is_some) => {
            parser.ir_mut().define_type(ty, body).map(|()| ty)
        }
        _ => parser.ir().dialect_type(def, &parsed.attrs),
    };
    parser.locate(start, ty)
}

/// Reads what follows the name of an attribute.
pub(crate) fn parse_attr_body(parser: &mut Parser<'_>, def: AttrDef) -> Result<Attr> {
    let context = parser.context().clone();
    let start = parser.mark();
    let self_type = parser.self_type();
    let info = context.attr_info(def);
    let schema = Schema::of_parametric(parser.ir(), info);
    let parsed = &mut ParsedFields::new(schema);
    SyntaxParser::new(parser, parsed, schema).body()?;
    if let Some((index, ty)) = info.self_type().zip(self_type) {
        parsed.attrs[usize::from(index)].get_or_insert(ty.into());
    }
    parser.locate(start, parser.ir().dialect_attr(def, &parsed.attrs))
}

impl<'p, 'a> SyntaxParser<'p, 'a> {
    #[inline]
    fn new(parser: &'p mut Parser<'a>, parsed: &'p mut ParsedFields, schema: Schema<'p>) -> Self {
        Self {
            start: parser.mark(),
            parser,
            parsed,
            schema,
            identified: None,
            in_each: false,
            hook_arguments: &[],
        }
    }

    /// An error about the whole of what is being read.
    #[cold]
    fn error_at_start(&self, message: impl std::fmt::Display) -> Error {
        self.parser.error_at(
            self.start,
            format_args!("`{}`: {message}", self.schema.name),
        )
    }

    /// Reads the body of a type or an attribute, in its own syntax or as `<generic {...}>`.
    fn body(&mut self) -> Result<()> {
        if !self.parser.rest().starts_with(GENERIC_BODY.as_bytes()) {
            self.run(self.schema.syntax.elements)?;
            return self.infer_omitted();
        }
        self.parser.advance(GENERIC_BODY.len() - 1);
        self.dictionary_entries(&[])?;
        if self.parser.at("{") {
            self.parse_definition(|this| this.dictionary_entries(&[]))?;
        }
        self.parser.expect(">")
    }

    /// The identified type that is being read, once its name is known.
    fn named_type(&self) -> Option<Type> {
        let def = self.identified?;
        let name = self.parsed.attrs.first().copied().flatten()?.as_string()?;
        Some(self.parser.ir().declare_type(def, name))
    }

    fn field_name(&self, field: Field) -> &'static str {
        self.schema.field_name(field)
    }
}
