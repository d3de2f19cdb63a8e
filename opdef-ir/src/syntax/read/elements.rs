//! Following the elements of a syntax through the text.

use opdef_tables::{Element, Field, Form, HookIndex, Item, Lookahead, Part};

use super::SyntaxParser;
use super::parsed::UNKNOWN_GROUP;
use crate::syntax::lookahead::is_next;
use crate::{List, Result, Type, TypeKind};

impl SyntaxParser<'_, '_> {
    /// Reads `elements` in order.
    pub(super) fn run(&mut self, elements: &'static [Element]) -> Result<()> {
        for (index, element) in elements.iter().enumerate() {
            match *element {
                Element::Literal(text) => self.parser.expect(text)?,
                Element::Space | Element::Newline | Element::Holds { .. } => {}
                Element::Indent(elements) => self.run(elements)?,
                Element::One(item) => self.item(item)?,
                Element::Many { item, start, more } => self.many(item, start, more)?,
                Element::Attr(index, form) => self.attribute(index, form)?,
                Element::FunctionType(inputs, results) => self.function_type(inputs, results)?,
                Element::ResultTypes(fields) => {
                    let mut types = List::new();
                    self.parser.parse_result_types(&mut types)?;
                    self.assign_types(fields, types);
                }
                Element::Dictionary(dictionary) if self.is_next(&dictionary.start) => {
                    self.dictionary(
                        dictionary.keyword,
                        dictionary.properties,
                        dictionary.without,
                    )?;
                }
                Element::Dictionary(_) => {}
                Element::Signature {
                    function_type,
                    argument_attrs,
                    result_attrs,
                    region,
                } => {
                    self.function_signature([function_type, argument_attrs, result_attrs], region)?;
                }
                Element::Choice(branches) => self.choice(branches)?,
                Element::Longest(branches) => self.longest(branches)?,
                Element::AnyOrder { branches, commas } => {
                    self.any_order(branches, commas)?;
                    let next = elements.get(index + 1);
                    if commas && matches!(next, Some(Element::Literal(">" | ")" | "]" | "}"))) {
                        self.refuse_unknown_entry()?;
                    }
                }
                Element::Each(each) => self.each(each)?,
                Element::Given(index) if self.in_each => self.infer_entry(index)?,
                Element::Given(index) => self.parsed.givens.push(index),
                Element::Definition { elements, start } => self.definition(elements, start)?,
                Element::Hook(index, parts) => self.run_hook(index, parts)?,
            }
        }
        Ok(())
    }

    /// Reads one item. One type is all that its fields get, unless it is an entry of a list.
    pub(super) fn item(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Operand(index) => {
                let operand = self.parser.parse_operand()?;
                self.parsed.operands.push((index, operand));
            }
            Item::AnyOperand => {
                let operand = self.parser.parse_operand()?;
                self.parsed.operands.push((UNKNOWN_GROUP, operand));
            }
            Item::Argument(index) => {
                let argument = self.parser.parse_argument_name()?;
                self.parsed
                    .arguments
                    .push((Field::Argument(index), argument));
            }
            Item::TypedArgument(index) => {
                let field = Field::Argument(index);
                let argument = self.parser.parse_typed_argument()?;
                self.parsed.arguments.push((field, argument));
                self.parsed.set_types(field, argument.ty);
            }
            Item::Successor(index) => {
                let block = self.parser.parse_successor()?;
                self.parsed.successors.push((index, block));
            }
            Item::Region(index, _) => self.region(index)?,
            Item::Type(fields, form) => {
                let ty = self.ty(form)?;
                self.assign_types(fields, [ty]);
            }
            Item::CommonType(field) => {
                let ty = self.ty(Form::Short)?;
                self.parsed.common_types.push((field, ty));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn is_next(&mut self, lookahead: &Lookahead) -> bool {
        is_next(self.parser, lookahead)
    }

    /// Reads items between commas. See [`Element::Many`].
    fn many(
        &mut self,
        item: Item,
        start: Option<&Lookahead>,
        more: Option<&Lookahead>,
    ) -> Result<()> {
        let mut has_next = start.is_none_or(|start| self.is_next(start));
        let mut types = List::new();
        while has_next {
            match item {
                Item::Type(_, form) => types.push(self.ty(form)?),
                _ => self.item(item)?,
            }
            has_next = more.is_some_and(|more| self.is_next(more)) && self.parser.eat(",");
        }
        if let Item::Type(fields, _) = item {
            self.assign_types(fields, types);
        }
        Ok(())
    }

    /// Gives `types` to one field at once. Several fields must wait until their sizes are known.
    #[inline]
    fn assign_types(&mut self, fields: &'static [Field], types: impl IntoIterator<Item = Type>) {
        match *fields {
            [field] => self.parsed.set_types(field, types),
            _ => self
                .parsed
                .undistributed_types
                .push((fields, types.into_iter().collect())),
        }
    }

    /// Reads `(inputs) -> results`, or an alias for such a type.
    fn function_type(&mut self, inputs: &'static [Field], results: &'static [Field]) -> Result<()> {
        let start = self.parser.mark();
        let mut input_types = List::new();
        let mut result_types = List::new();
        if self.parser.at("(") {
            self.parser.parse_parenthesized_types(&mut input_types)?;
            self.parser.expect("->")?;
            self.parser.parse_result_types(&mut result_types)?;
        } else {
            let alias = self.parser.parse_type()?;
            let TypeKind::Function { inputs, results } = self.parser.context().type_kind(alias)
            else {
                return Err(self
                    .parser
                    .error_at(start, "expected a function type such as `(i32) -> f32`"));
            };
            input_types.extend(inputs.iter().copied());
            result_types.extend(results.iter().copied());
        }
        self.assign_types(inputs, input_types);
        self.assign_types(results, result_types);
        Ok(())
    }

    /// Reads the body of an identified type, which is left out where the type is mentioned inside
    /// that body.
    fn definition(&mut self, elements: &'static [Element], start: &Lookahead) -> Result<()> {
        if self.named_type().is_none() || self.is_next(start) {
            self.parse_definition(|this| this.run(elements))
        } else if self.is_inside_definition() {
            Ok(())
        } else {
            Err(self
                .parser
                .expected("the body of this type, which may be left out only inside that body"))
        }
    }

    fn run_hook(&mut self, index: HookIndex, parts: &'static [Part]) -> Result<()> {
        let Some(hook) = self.schema.hook(index) else {
            let name = self.schema.dialect.tables.hooks[usize::from(index)].name;
            return Err(self.parser.error(self.schema.needs_hook(name)));
        };
        let start = self.parser.mark();
        self.hook_arguments = parts;
        let outcome = (hook.parse)(self);
        self.parser.locate(start, outcome)?;
        self.finish_sizes()
    }
}
