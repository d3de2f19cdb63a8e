//! The elements that are written as calls, such as `type(x)`.

use opdef_tables::{
    Arity, BuiltinSort, Field, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, RegionStyle, Scalar,
};

use super::call::{Call, Directive, FormDirective, listed, name_in, single};
use super::coverage::segment_slots;
use super::node::{Branch, Dictionary, Kind, Node};
use super::resolve::{Resolved, Resolver};
use super::symbols::is_word;
use crate::model::{DefinitionKind, Element, ExprType, Form, Item, Pattern, Sort, Text};
use crate::syntax::ast::{self, Argument, ElementKind, ExprKind, Name};
use crate::{Diagnostic, Span};

impl Resolver<'_, '_> {
    pub fn directive(
        &mut self,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Resolved<Vec<Node>> {
        let call = Call::new(name, arguments, span)?;
        let leaf = |element| vec![Node::leaf(element, span)];
        if !call.directive.row().may_repeat {
            self.refuse_in_each(&format!("`{name}`"), span)?;
        }
        let mut nodes = match call.directive {
            Directive::AnyOrder => return self.any_order(&call),
            Directive::OneOf => return Ok(vec![self.one_of(&call)?]),
            Directive::Each => return Ok(vec![self.each(&call)?]),
            Directive::Struct => return Ok(vec![self.entries(arguments, span)?]),
            Directive::Indent => {
                return Ok(vec![Node::new(
                    Kind::Indent(self.sequence(&call.plain[0].elements)),
                    span,
                )]);
            }
            Directive::Definition => return Ok(vec![self.definition(&call)?]),
            Directive::Type => self.types(call.element(0)?, Form::Short, span)?,
            Directive::CommonType => leaf(self.common_type(&call)?),
            Directive::FunctionType => leaf(Element::FunctionType(
                self.values(call.element(0)?)?,
                self.values(call.element(1)?)?,
            )),
            Directive::ResultTypes => leaf(Element::ResultTypes(self.values(call.element(0)?)?)),
            Directive::Typed => vec![self.typed_arguments(&call)?],
            Directive::Branch => self.branch(call.element(0)?, span)?,
            Directive::Region => vec![self.region(&call)?],
            Directive::Attrs => vec![self.dictionary(&call)?],
            Directive::Signature => leaf(self.signature(&call)?),
            Directive::Form(FormDirective::Bare)
                if let Some(values) = type_argument(call.element(0)?) =>
            {
                self.types(values, self.bare_type(values)?, span)?
            }
            Directive::Form(FormDirective::Qualified)
                if let Some(values) = type_argument(call.element(0)?) =>
            {
                self.types(values, Form::Short, span)?
            }
            Directive::Form(directive) => {
                let index = self.attr_field(call.element(0)?)?;
                self.check_place(Field::Attr(index), span)?;
                leaf(Element::Attr(index, self.form(directive, index, &call)?))
            }
        };
        if let Some(first) = nodes.first_mut() {
            first.marks.extend(self.marked_arguments(arguments));
        }
        Ok(nodes)
    }

    /// The fields that have a `^` inside the parentheses of a call, as in `type(x^)`.
    pub fn marked_arguments(&self, arguments: &[Argument]) -> Vec<Field> {
        let mut marks = Vec::new();
        let mut pending: Vec<_> = arguments
            .iter()
            .flat_map(|it| &it.elements)
            .map(|it| (it, false))
            .collect();
        while let Some((element, outer_mark)) = pending.pop() {
            let marked = outer_mark || element.anchor;
            match &element.kind {
                ElementKind::Name(name) if marked => marks.extend(self.find_field(&name.text)),
                ElementKind::Call(_, inner) => pending.extend(
                    inner
                        .iter()
                        .flat_map(|it| &it.elements)
                        .map(|it| (it, marked)),
                ),
                _ => {}
            }
        }
        marks
    }

    pub fn value_field(&self, element: &ast::Element) -> Resolved<Field> {
        self.field_where(element, "an operand, a result or an argument", |field| {
            self.owner.group(field).map(|_| field)
        })
    }

    pub fn attr_field(&self, element: &ast::Element) -> Resolved<u16> {
        let what = if self.owner.is_op() {
            "an attribute"
        } else {
            "a parameter"
        };
        self.field_where(element, what, |field| {
            if let Field::Attr(index) = field {
                Some(index)
            } else {
                None
            }
        })
    }

    /// The form without a name, if an attribute admits only one definition of attributes or of
    /// types.
    pub fn bare_form(&self, index: u16) -> Option<Form> {
        match self.owner.sort(index, self.in_each) {
            Sort::Attribute(name) => Some(name),
            Sort::ANY | Sort::TYPE => self.only_definition(&self.owner.attr(index).pattern),
            _ => None,
        }
        .map(Form::Bare)
    }

    fn common_type(&self, call: &Call<'_>) -> Resolved<Element> {
        match self.value_field(call.element(0)?)? {
            Field::Result(_) => Err(Diagnostic::new(
                call.span,
                "one type does not say how many results there are",
            )),
            field => Ok(Element::One(Item::CommonType(field))),
        }
    }

    fn typed_arguments(&mut self, call: &Call<'_>) -> Resolved<Node> {
        let argument = |field| {
            if let Field::Argument(index) = field {
                Some(index)
            } else {
                None
            }
        };
        let index = self.field_where(call.element(0)?, "an argument", argument)?;
        self.items(
            Field::Argument(index),
            Item::TypedArgument(index),
            call.span,
        )
    }

    fn region(&mut self, call: &Call<'_>) -> Resolved<Node> {
        let index = self.region_field(call.element(0)?)?;
        let style = RegionStyle {
            terminator: call.is_always("terminator")?,
            empty_block: call.is_always("empty_block")?,
        };
        self.items(Field::Region(index), Item::Region(index, style), call.span)
    }

    fn form(&mut self, directive: FormDirective, index: u16, call: &Call<'_>) -> Resolved<Form> {
        let sort = self.owner.sort(index, self.in_each);
        let has_cases = match &sort {
            Sort::Attribute(name) => {
                let definition = self.typer.env.parametric(DefinitionKind::Attribute, name);
                definition.is_some_and(|definition| definition.wrapped_enum().is_some())
            }
            _ => matches!(sort, Sort::Enum(_)),
        };
        let is_shape = sort.entry() == Some(Sort::Number(Scalar::Signless(64)));
        let (form, needs) = match directive {
            FormDirective::Qualified => return Ok(Form::Qualified),
            FormDirective::Terse => return Ok(Form::Terse),
            FormDirective::Bare => (self.bare_form(index), "admit one definition of a dialect"),
            FormDirective::Keyword => {
                let fits = has_cases || sort.is_string();
                (
                    fits.then_some(Form::Keyword),
                    "hold an enum, flags or a string",
                )
            }
            FormDirective::Quoted => (has_cases.then_some(Form::Quoted), "hold an enum or flags"),
            FormDirective::Dimensions => (
                is_shape.then_some(Form::Dimensions),
                "be an `array<i64>` or an `[i64]`",
            ),
            FormDirective::Verbatim => (
                (sort == Sort::Builtin(BuiltinSort::String)
                    && self.owner.attr(index).is_required())
                .then_some(Form::Verbatim),
                "be a `string` that is always given",
            ),
            FormDirective::Unprefixed if sort == Sort::TYPE => return self.unprefixed(call),
            FormDirective::Unprefixed => (None, "hold a type"),
        };
        let name = &self.owner.attr(index).header.name;
        let word = call.directive.row().name;
        form.ok_or_else(|| {
            Diagnostic::new(call.span, format!("for `{word}`, `{name}` must {needs}"))
        })
    }

    fn unprefixed(&mut self, call: &Call<'_>) -> Resolved<Form> {
        let mut pattern = Pattern::Any;
        if let Some(constraint) = call.option("when")? {
            let constraint = path_expression(name_in(constraint)?);
            if let Some(typed) = self.typed(|typer| typer.pattern(&constraint, &ExprType::TYPE)) {
                pattern = typed.pattern;
            }
        }
        self.patterns.push(pattern);
        Ok(Form::Unprefixed(self.patterns.len() as u16 - 1))
    }

    fn types(&mut self, values: &ast::Element, form: Form, span: Span) -> Resolved<Vec<Node>> {
        let named = matches!(&values.kind, ElementKind::Name(name) if self.find_field(&name.text).is_some());
        let fields = self.values(values)?;
        let item = Item::Type(fields.as_slice().into(), form);
        match fields[..] {
            [field] if named || !matches!(self.owner.arity(field), Arity::Nested(_)) => {
                Ok(vec![self.items(field, item, span)?])
            }
            _ => self.shared_items(&fields, item, span),
        }
    }

    fn bare_type(&self, values: &ast::Element) -> Resolved<Form> {
        let group = self.owner.group(self.value_field(values)?);
        let definition = group.and_then(|group| self.only_definition(&group.pattern));
        let message = "for `bare`, the constraint must admit one definition of a dialect";
        definition
            .map(Form::Bare)
            .ok_or_else(|| Diagnostic::new(values.span, message))
    }

    fn only_definition(&self, pattern: &Pattern) -> Option<Text> {
        let (_, name) = super::symbols::only_definition(self.typer.env, pattern, self.in_each)?;
        Some(name)
    }

    /// A field, `operands`, `results`, or a list of those.
    fn values(&self, element: &ast::Element) -> Resolved<Vec<Field>> {
        let mut fields = Vec::new();
        for element in listed(element) {
            match self
                .free_keyword(name_in(element)?)
                .filter(|_| self.owner.is_op())
            {
                Some("operands") => fields.extend(self.owner.operands()),
                Some("results") => fields.extend(self.owner.results()),
                _ => fields.push(self.value_field(element)?),
            }
        }
        Ok(fields)
    }

    fn branch(&mut self, element: &ast::Element, span: Span) -> Resolved<Vec<Node>> {
        let successor = |field| {
            if let Field::Successor(index) = field {
                Some(index)
            } else {
                None
            }
        };
        let index = self.field_where(element, "a successor", successor)?;
        let field = Field::Successor(index);
        if self.owner.is_list(field) && !self.in_each {
            self.in_each = true;
            let entry = self.branch(element, span);
            self.in_each = false;
            return Ok(vec![self.repeat(
                entry?,
                Some(Node::literal(",", span)),
                span,
            )?]);
        }
        let mut nodes = vec![self.field_text(field, span)?];
        if let Some(operands) = self.owner.op_fields.successors[usize::from(index)]
            .operands
            .map(Field::Operand)
        {
            let types = self.items(operands, Item::Type([operands].into(), Form::Short), span)?;
            let literal = |text| Node::literal(text, span);
            let passed = vec![
                literal("("),
                self.field_text(operands, span)?,
                literal(":"),
                types,
                literal(")"),
            ];
            match self.owner.can_be_missing(operands, self.in_each) {
                true => nodes.push(Node::optional(vec![operands], passed, span)),
                false => nodes.extend(passed),
            }
        }
        Ok(nodes)
    }

    fn signature(&self, call: &Call<'_>) -> Resolved<Element> {
        let attr = |position, what, fits: fn(&Sort) -> bool| {
            self.field_where(call.element(position)?, what, |field| match field {
                Field::Attr(index) if fits(&self.owner.attr(index).sort) => Some(index),
                _ => None,
            })
        };
        let dictionaries = |position| {
            attr(position, "a list of dictionaries", |sort| {
                matches!(sort, Sort::List(_))
            })
        };
        Ok(Element::Signature {
            function_type: attr(0, "an attribute that holds a type", |sort| {
                *sort == Sort::TYPE
            })?,
            argument_attrs: dictionaries(1)?,
            result_attrs: dictionaries(2)?,
            region: self.region_field(call.element(3)?)?,
        })
    }

    fn dictionary(&self, call: &Call<'_>) -> Resolved<Node> {
        if !self.owner.is_op() {
            return Err(Diagnostic::new(
                call.span,
                "only an op has a dictionary of attributes",
            ));
        }
        let mut dictionary = Dictionary::default();
        if let Some(keyword) = call.option("keyword")? {
            match &keyword.kind {
                ElementKind::Literal(text) if is_word(text) => {
                    dictionary.keyword = Some(text.as_str().into())
                }
                _ => {
                    return Err(Diagnostic::new(
                        keyword.span,
                        "expected a keyword in quotes",
                    ));
                }
            }
        }
        let [operand_sizes, result_sizes] = segment_slots(self.owner);
        for element in call.option("keep")?.map_or(&[][..], listed) {
            dictionary.keep.push(
                match (name_in(element)?.text.as_str(), operand_sizes, result_sizes) {
                    (OPERAND_SEGMENT_SIZES, Some(slot), _)
                    | (RESULT_SEGMENT_SIZES, _, Some(slot)) => slot,
                    _ => self.attr_field(element)?,
                },
            );
        }
        for element in call.option("without")?.map_or(&[][..], listed) {
            let index = self.attr_field(element)?;
            if dictionary.keep.contains(&index) {
                return Err(Diagnostic::new(element.span, "this is in `keep` too"));
            }
            dictionary.without.push(index);
        }
        Ok(Node::new(Kind::Dictionary(dictionary), call.span))
    }

    fn definition(&mut self, call: &Call<'_>) -> Resolved<Node> {
        if !self.owner.is_identified {
            return Err(Diagnostic::new(
                call.span,
                "only a type with the trait `identified` has a `definition`",
            ));
        }
        let nodes = self.sequence(&call.plain[0].elements);
        Ok(Node::new(
            Kind::Definition(Branch::new(Vec::new(), nodes, call.span)),
            call.span,
        ))
    }

    fn region_field(&self, element: &ast::Element) -> Resolved<u16> {
        self.field_where(element, "a region", |field| {
            if let Field::Region(index) = field {
                Some(index)
            } else {
                None
            }
        })
    }

    fn field_where<T>(
        &self,
        element: &ast::Element,
        what: &str,
        pick: impl Fn(Field) -> Option<T>,
    ) -> Resolved<T> {
        let name = name_in(element)?;
        pick(self.field(name)?)
            .ok_or_else(|| Diagnostic::new(name.span, format!("`{}` is not {what}", name.text)))
    }
}

/// The `x` of `type(x)`.
fn type_argument(element: &ast::Element) -> Option<&ast::Element> {
    match &element.kind {
        ElementKind::Call(name, arguments) if name.text == "type" && arguments.len() == 1 => {
            single(&arguments[0]).ok()
        }
        _ => None,
    }
}

/// `name` or `dialect.name` as an expression.
fn path_expression(name: &Name) -> ast::Expr {
    let Some((dialect, item)) = name.text.split_once('.') else {
        return name.clone().into();
    };
    let kind = ExprKind::Member(
        Box::new(Name::new(dialect, name.span).into()),
        Name::new(item, name.span),
    );
    ast::Expr {
        kind,
        span: name.span,
    }
}
