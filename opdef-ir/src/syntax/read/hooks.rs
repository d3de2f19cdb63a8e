//! What a hook may do while reading.
//!
//! A method that is given the wrong kind of field panics, as that is a mistake in the hook whatever
//! the text.

use std::ops::{Deref, DerefMut};

use opdef_tables::{Arity, Field, Form, Part};

use super::SyntaxParser;
use super::parsed::with_key;
use crate::syntax::{FieldId, Signature};
use crate::text::Parser;
use crate::{Attr, List, Result, Type};

impl<'a> SyntaxParser<'_, 'a> {
    /// The field in each argument of the hook, in order.
    ///
    /// # Panics
    ///
    /// If there are not `N`.
    #[track_caller]
    pub fn fields<const N: usize>(&self) -> [FieldId; N] {
        self.schema.hook_fields(self.hook_arguments)
    }

    /// Any field, by comparing names.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[track_caller]
    pub fn field(&self, name: &str) -> FieldId {
        self.schema.field_by_name(name)
    }

    /// An attribute or a parameter, if it has been read.
    #[track_caller]
    pub fn attr(&self, field: FieldId) -> Option<Attr> {
        self.parsed.attrs[usize::from(self.schema.attr_index(field))]
    }

    /// Sets an attribute or a parameter.
    ///
    /// # Errors
    ///
    /// If the value is of the wrong sort.
    #[track_caller]
    pub fn set_attr(&mut self, field: FieldId, value: impl Into<Attr>) -> Result<()> {
        self.remove_attr(field);
        self.store(
            self.schema.attr_index(field),
            value.into(),
            self.parser.mark(),
        )
    }

    /// Forgets an attribute or a parameter that has been read, and gives it.
    #[track_caller]
    pub fn remove_attr(&mut self, field: FieldId) -> Option<Attr> {
        self.parsed.attrs[usize::from(self.schema.attr_index(field))].take()
    }

    /// How many values, successors or regions have been read for a field.
    pub fn count(&self, field: FieldId) -> usize {
        self.parsed.count_of(Part::Itself(field.0))
    }

    /// The types that have been read or pushed for a field.
    pub fn types(&self, field: FieldId) -> List<Type> {
        let mut types: List<_> = self.parsed.types_of(field.0).collect();
        for common in with_key(&self.parsed.common_types, field.0) {
            types.extend(std::iter::repeat_n(common, self.count(field)));
        }
        types
    }

    /// Gives the next value of a field its type. For a result, this also adds the value.
    pub fn push_type(&mut self, field: FieldId, ty: impl Into<Type>) {
        self.parsed.push_type(field.0, ty.into());
    }

    /// Reads one more operand, argument, successor or region of a field.
    #[track_caller]
    pub fn parse_one(&mut self, field: FieldId) -> Result<()> {
        self.item(self.schema.item_of(field))
    }

    /// Reads a field as a syntax that names it would. Of a list of lists, this reads the values of
    /// one list.
    #[track_caller]
    pub fn parse_field(&mut self, field: FieldId) -> Result<()> {
        let first = match field.0 {
            Field::Attr(index) => return self.attribute(index, Form::Short),
            Field::Successor(_) => b'^',
            Field::Region(_) => b'{',
            _ => b'%',
        };
        self.parse_by_arity(
            field,
            |parser| parser.peek() == first,
            |this| this.parse_one(field),
        )
    }

    /// Reads one more argument of a field, and its location if that follows.
    #[track_caller]
    pub fn parse_located_argument(&mut self, field: FieldId) -> Result<()> {
        let Field::Argument(_) = field.0 else {
            self.schema.wrong_field_kind(field.0, "an argument")
        };
        let mut argument = self.parser.parse_argument_name()?;
        self.parser.parse_argument_location(&mut argument)?;
        self.parsed.arguments.push((field.0, argument));
        Ok(())
    }

    /// Reads the results of an affine map in which values stand for the dimensions and symbols, as
    /// in `[%i + 1, symbol(%n)]`, and gives the map. Those values are added to `operands`, each
    /// once and the dimensions first.
    ///
    /// `list` reads the text around the results, and calls the function that it is given for each.
    #[track_caller]
    pub fn parse_inline_map(
        &mut self,
        operands: FieldId,
        list: impl FnOnce(&mut Parser<'a>, &mut dyn FnMut(&mut Parser<'a>) -> Result<()>) -> Result<()>,
    ) -> Result<Attr> {
        let Field::Operand(group) = operands.0 else {
            self.schema.wrong_field_kind(operands.0, "an operand")
        };
        let (map, values) = self.parser.parse_inline_map(list)?;
        let entries = values.into_iter().map(|value| (group, value));
        self.parsed.operands.extend(entries);
        Ok(map)
    }

    /// Reads the types of a field, between commas.
    pub fn parse_field_types(&mut self, field: FieldId) -> Result<()> {
        self.parse_by_arity(field, Parser::at_type, |this| {
            this.ty(Form::Short).map(|ty| this.push_type(field, ty))
        })
    }

    /// Ends the current list in a list of lists, whose attribute gets its length.
    #[track_caller]
    pub fn end_list(&mut self, field: FieldId) {
        let (Field::Operand(group), Arity::Nested(sizes)) = (field.0, self.schema.arity(field.0))
        else {
            self.schema.wrong_field_kind(field.0, "a list of lists")
        };
        let size = self.parsed.end_list(group);
        self.push_size(sizes, size);
    }

    /// Reads `^bb1(%a : i32)` for one more successor of a field. If that is a list, its operands'
    /// list is ended.
    #[track_caller]
    pub fn parse_branch(&mut self, successor: FieldId) -> Result<()> {
        let Field::Successor(index) = successor.0 else {
            self.schema.wrong_field_kind(successor.0, "a successor")
        };
        self.parse_one(successor)?;
        let Some(group) = self.schema.op.successors[usize::from(index)].operands else {
            return Ok(());
        };
        let operands = FieldId(Field::Operand(group));
        let start = self.parser.mark();
        let before = self.parsed.lengths();
        if self.parser.eat("(") && !self.parser.eat(")") {
            self.parse_field(operands)?;
            self.parser.expect(":")?;
            self.parse_field_types(operands)?;
            self.parser.expect(")")?;
        }
        self.check_type_count(operands.0, before, start)?;
        if matches!(self.schema.arity(operands.0), Arity::Nested(_)) {
            self.end_list(operands);
        }
        Ok(())
    }

    /// Reads the dictionary of attributes, after `keyword` if there is one. It may be absent.
    pub fn parse_attrs(&mut self, keyword: Option<&str>) -> Result<()> {
        if self.parser.at(keyword.unwrap_or("{")) {
            self.dictionary(keyword, false, &[])
        } else {
            Ok(())
        }
    }

    /// Reads a function's arguments and results. Arguments with names become those of `region` when
    /// it is read.
    #[track_caller]
    pub fn parse_signature(&mut self, region: FieldId, allow_variadic: bool) -> Result<Signature> {
        let Field::Region(index) = region.0 else {
            self.schema.wrong_field_kind(region.0, "a region")
        };
        self.signature(Some(index), allow_variadic)
    }

    /// Reads `(i32 {toy.hint}) -> f32`, the types of a call with the attributes of its arguments
    /// and results.
    pub fn parse_call_signature(&mut self) -> Result<Signature> {
        self.signature(None, false)
    }

    /// Stores the attributes of the arguments and of the results, where `signature` has any.
    #[track_caller]
    pub fn set_signature_attrs(
        &mut self,
        signature: &Signature,
        arguments: FieldId,
        results: FieldId,
    ) -> Result<()> {
        if let Some(attrs) = signature.argument_attrs {
            self.set_attr(arguments, attrs)?;
        }
        if let Some(attrs) = signature.result_attrs {
            self.set_attr(results, attrs)?;
        }
        Ok(())
    }

    /// Reads `@f(%a, %b)`, or `%f(%a, %b)`, where the optional attribute `callee` is absent and
    /// `%f` is the first of `operands`.
    #[track_caller]
    pub fn parse_callee(&mut self, callee: FieldId, operands: FieldId) -> Result<()> {
        if self.parser.at_symbol() {
            self.parse_field(callee)?;
        } else {
            self.parse_one(operands)?;
        }
        self.parser.expect("(")?;
        self.parse_field(operands)?;
        self.parser.expect(")")
    }

    /// Runs `body`, which reads the body of an identified type whose name has been set.
    ///
    /// A type that is read without this is only mentioned, and keeps the body that it has or gets
    /// elsewhere.
    pub fn parse_definition(
        &mut self,
        body: impl FnOnce(&mut SyntaxParser<'_, 'a>) -> Result<()>,
    ) -> Result<()> {
        let Some(ty) = self.named_type() else {
            return body(self);
        };
        self.parsed.has_body = true;
        let Self {
            schema,
            identified,
            start,
            in_each,
            hook_arguments,
            ..
        } = *self;
        let parsed = &mut *self.parsed;
        self.parser.with_open_type(ty, |parser| {
            body(&mut SyntaxParser {
                parser,
                parsed,
                schema,
                identified,
                start,
                in_each,
                hook_arguments,
            })
        })
    }

    /// Whether the identified type whose name has been set is mentioned inside its own body.
    pub fn is_inside_definition(&self) -> bool {
        self.named_type()
            .is_some_and(|ty| self.parser.is_open_type(ty))
    }

    /// Reads as many of something as the arity of `field` allows and the text has.
    fn parse_by_arity(
        &mut self,
        field: FieldId,
        is_next: impl Fn(&Parser<'a>) -> bool,
        mut read: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let arity = self.schema.arity(field.0);
        let mut has_next = arity == Arity::One || is_next(self.parser);
        while has_next {
            read(self)?;
            let end = self.parser.mark();
            has_next = !matches!(arity, Arity::One | Arity::Optional)
                && self.parser.eat(",")
                && is_next(self.parser);
            if !has_next {
                self.parser.reset(end);
            }
        }
        Ok(())
    }
}

impl<'a> Deref for SyntaxParser<'_, 'a> {
    type Target = Parser<'a>;

    #[inline]
    fn deref(&self) -> &Parser<'a> {
        self.parser
    }
}

impl<'a> DerefMut for SyntaxParser<'_, 'a> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Parser<'a> {
        self.parser
    }
}

impl std::fmt::Debug for SyntaxParser<'_, '_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("SyntaxParser")
            .field(&self.schema.name)
            .field(&self.parser)
            .finish()
    }
}
