//! The elements that are written as calls, such as `type(x)`.

use opdef_tables::{
    Arity, Element, Expr, Field, Form, Item, OPERAND_SEGMENT_SIZES, Pattern, RESULT_SEGMENT_SIZES,
    Scalar, Sort, Text,
};

use super::coverage::segment_slots;
use super::node::{Branch, Dictionary, Kind, Node};
use super::resolve::{PLAIN_REGION, Resolved, Resolver};
use super::symbols::is_word;
use crate::ast::{self, Argument, ElementKind, ExprKind, Name};
use crate::leak::{leak_slice, leak_text};
use crate::{Diagnostic, Span};

/// Each directive, with the number of its plain arguments if that is fixed, and its options.
const DIRECTIVES: [(&str, Option<usize>, &[&str]); 22] = [
    ("type", Some(1), &[]),
    ("common_type", Some(1), &[]),
    ("function_type", Some(2), &[]),
    ("result_types", Some(1), &[]),
    ("typed", Some(1), &[]),
    ("branch", Some(1), &[]),
    ("region", Some(1), &["terminator", "empty_block"]),
    ("attrs", Some(0), &["keyword", "keep", "without"]),
    ("signature", Some(4), &[]),
    ("bare", Some(1), &[]),
    ("keyword", Some(1), &[]),
    ("quoted", Some(1), &[]),
    ("qualified", Some(1), &[]),
    ("terse", Some(1), &[]),
    ("dimensions", Some(1), &[]),
    ("unprefixed", Some(1), &["when"]),
    ("any_order", None, &[]),
    ("one_of", None, &[]),
    ("each", Some(1), &["separator", "pad"]),
    ("indent", Some(1), &[]),
    ("definition", Some(1), &[]),
    ("struct", None, &[]),
];

/// The arguments of a directive, once their number and labels are known to be right.
pub(super) struct Call<'c> {
    pub(super) plain: Vec<&'c Argument>,
    all: &'c [Argument],
    pub(super) span: Span,
}

impl<'c> Call<'c> {
    fn new(name: &Name, all: &'c [Argument], span: Span) -> Resolved<Self> {
        let word = name.text.as_str();
        let Some(&(_, count, options)) = DIRECTIVES.iter().find(|(known, ..)| *known == word)
        else {
            return Err(Diagnostic::new(
                name.span,
                format!("there is no directive or syntax fragment called `{word}`"),
            )
            .suggest(word, DIRECTIVES.map(|(known, ..)| known)));
        };
        let labels: Vec<_> = all
            .iter()
            .filter_map(|argument| argument.label.as_ref())
            .collect();
        for (index, label) in labels.iter().enumerate() {
            if word != "struct" && !options.contains(&label.text.as_str()) {
                let message = format!("`{word}` has no option `{}`", label.text);
                return Err(Diagnostic::new(label.span, message).suggest(&label.text, options));
            }
            if labels[..index]
                .iter()
                .any(|earlier| earlier.text == label.text)
            {
                return Err(Diagnostic::new(
                    label.span,
                    format!("`{}` is given twice", label.text),
                ));
            }
        }
        let plain: Vec<_> = all
            .iter()
            .filter(|argument| argument.label.is_none())
            .collect();
        match count {
            Some(count) if count != plain.len() => {
                let plural = if count == 1 { "" } else { "s" };
                Err(Diagnostic::new(
                    span,
                    format!(
                        "`{word}` takes {count} argument{plural}, not {}",
                        plain.len()
                    ),
                ))
            }
            _ => Ok(Self { plain, all, span }),
        }
    }

    pub(super) fn option(&self, name: &str) -> Resolved<Option<&'c ast::Element>> {
        let found = self.all.iter().find(|argument| {
            argument
                .label
                .as_ref()
                .is_some_and(|label| label.text == name)
        });
        found.map(Resolver::single).transpose()
    }

    /// The names in an option such as `keep: [a, b]`.
    pub(super) fn names(&self, option: &str) -> Resolved<Vec<&'c Name>> {
        self.option(option)?
            .map_or(&[][..], listed)
            .iter()
            .map(name_in)
            .collect()
    }

    fn element(&self, index: usize) -> Resolved<&'c ast::Element> {
        Resolver::single(self.plain[index])
    }

    fn is_always(&self, option: &str) -> Resolved<bool> {
        match self.option(option)? {
            Some(value) if name_in(value)?.text != "always" => {
                Err(Diagnostic::new(value.span, "expected `always`"))
            }
            value => Ok(value.is_some()),
        }
    }
}

impl Resolver<'_> {
    pub(super) fn directive(
        &mut self,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Resolved<Vec<Node>> {
        let call = Call::new(name, arguments, span)?;
        let mut nodes = match name.text.as_str() {
            "any_order" => return self.any_order(&call),
            "one_of" => return Ok(vec![self.one_of(&call)?]),
            "each" => return Ok(vec![self.each(&call)?]),
            "struct" => return Ok(vec![self.entries(arguments, span)?]),
            "indent" => {
                return Ok(vec![Node::new(
                    Kind::Indent(self.sequence(&call.plain[0].elements)),
                    span,
                )]);
            }
            "definition" => return Ok(vec![self.definition(&call)?]),
            "type" => self.types(call.element(0)?, Form::Short, span)?,
            "branch" => self.branch(call.element(0)?, span)?,
            "bare" | "qualified" if let Some(values) = type_argument(call.element(0)?) => {
                let form = if name.text == "bare" {
                    self.bare_type(values)?
                } else {
                    Form::Short
                };
                self.types(values, form, span)?
            }
            word => vec![self.leaf_directive(word, &call)?],
        };
        if let Some(first) = nodes.first_mut() {
            first.marks.extend(self.marked_arguments(arguments));
        }
        Ok(nodes)
    }

    pub(super) fn single(argument: &Argument) -> Resolved<&ast::Element> {
        match (&argument.elements[..], argument.span) {
            ([element], _) => Ok(element),
            (_, span) => Err(Diagnostic::new(span, "expected one element here")),
        }
    }

    /// The fields that have a `^` inside the parentheses of a call, as in `type(x^)`.
    pub(super) fn marked_arguments(&self, arguments: &[Argument]) -> Vec<Field> {
        let mut marks = Vec::new();
        let mut pending: Vec<_> = arguments
            .iter()
            .flat_map(|it| &it.elements)
            .map(|it| (it, false))
            .collect();
        while let Some((element, outer_mark)) = pending.pop() {
            let marked = outer_mark || element.anchor;
            match &element.kind {
                ElementKind::Name(name) if marked => marks.extend(self.scope.field(&name.text)),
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

    pub(super) fn value_field(&self, element: &ast::Element) -> Resolved<Field> {
        self.field_where(element, "an operand, a result or an argument", |field| {
            self.owner.group(field).map(|_| field)
        })
    }

    pub(super) fn attr_field(&self, element: &ast::Element) -> Resolved<u16> {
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

    /// The form without a name, if an attribute admits only one definition of attributes or of types.
    pub(super) fn bare_form(&self, index: u16) -> Option<Form> {
        match self.owner.sort(index, self.in_each) {
            Sort::Attribute(name) => Some(name),
            Sort::Any | Sort::Type => self.only_definition(self.owner.attr(index).pattern, 0),
            _ => None,
        }
        .map(Form::Bare)
    }

    fn leaf_directive(&mut self, word: &str, call: &Call<'_>) -> Resolved<Node> {
        let span = call.span;
        if matches!(
            word,
            "common_type" | "function_type" | "result_types" | "signature" | "attrs"
        ) {
            self.refuse_in_each(&format!("`{word}`"), span)?;
        }
        let element = match word {
            "common_type" => Element::One(Item::CommonType(
                match self.value_field(call.element(0)?)? {
                    Field::Result(_) => {
                        return Err(Diagnostic::new(
                            span,
                            "one type does not say how many results there are",
                        ));
                    }
                    field => field,
                },
            )),
            "function_type" => Element::FunctionType(
                self.values(call.element(0)?)?,
                self.values(call.element(1)?)?,
            ),
            "result_types" => Element::ResultTypes(self.values(call.element(0)?)?),
            "signature" => self.signature(call)?,
            "attrs" => return self.dictionary(call),
            "typed" => {
                let argument = |field| {
                    if let Field::Argument(index) = field {
                        Some(index)
                    } else {
                        None
                    }
                };
                let index = self.field_where(call.element(0)?, "an argument", argument)?;
                return self.items(Field::Argument(index), Item::TypedArgument(index), span);
            }
            "region" => {
                let index = self.region_field(call.element(0)?)?;
                let mut style = PLAIN_REGION;
                (style.terminator, style.empty_block) = (
                    call.is_always("terminator")?,
                    call.is_always("empty_block")?,
                );
                return self.items(Field::Region(index), Item::Region(index, style), span);
            }
            _ => {
                let index = self.attr_field(call.element(0)?)?;
                self.check_place(Field::Attr(index), span)?;
                Element::Attr(index, self.form(word, index, call)?)
            }
        };
        Ok(Node::leaf(element, span))
    }

    fn form(&mut self, word: &str, index: u16, call: &Call<'_>) -> Resolved<Form> {
        let sort = self.owner.sort(index, self.in_each);
        let has_cases = match sort {
            Sort::Attribute(name) => self
                .scope
                .attribute_definition(name)
                .is_some_and(|it| it.wrapped_enum().is_some()),
            _ => matches!(sort, Sort::Enum(_)),
        };
        let is_shape = matches!(
            sort,
            Sort::Array(Scalar::Signless(64)) | Sort::List(Sort::Number(Scalar::Signless(64)))
        );
        let (form, needs) = match word {
            "qualified" => return Ok(Form::Qualified),
            "terse" => return Ok(Form::Terse),
            "bare" => (self.bare_form(index), "admit one definition of a dialect"),
            "keyword" => {
                let fits = has_cases || matches!(sort, Sort::String | Sort::SymbolName);
                (
                    fits.then_some(Form::Keyword),
                    "hold an enum, flags or a string",
                )
            }
            "quoted" => (has_cases.then_some(Form::Quoted), "hold an enum or flags"),
            "dimensions" => (
                is_shape.then_some(Form::Dimensions),
                "be an `array<i64>` or an `[i64]`",
            ),
            _ if sort == Sort::Type => return self.unprefixed(call),
            _ => (None, "hold a type"),
        };
        let name = self.owner.attr(index).name;
        form.ok_or_else(|| {
            Diagnostic::new(call.span, format!("for `{word}`, `{name}` must {needs}"))
        })
    }

    fn unprefixed(&mut self, call: &Call<'_>) -> Resolved<Form> {
        let mut pattern = Pattern::Any;
        if let Some(constraint) = call.option("when")? {
            let [subject, constraint] =
                [name_in(call.element(0)?)?, name_in(constraint)?].map(path_expression);
            let test = ast::Expr {
                span: constraint.span,
                kind: ExprKind::Is(subject.into(), constraint.into()),
            };
            if let Some(Expr::Is(_, lowered)) = self.expression(&test, None) {
                pattern = *lowered;
            }
        }
        self.patterns.push(pattern);
        Ok(Form::Unprefixed(self.patterns.len() as u16 - 1))
    }

    fn types(&mut self, values: &ast::Element, form: Form, span: Span) -> Resolved<Vec<Node>> {
        let named = matches!(&values.kind, ElementKind::Name(name) if self.scope.field(&name.text).is_some());
        match self.values(values)? {
            fields @ &[field] if named || !matches!(self.owner.arity(field), Arity::Nested(_)) => {
                Ok(vec![self.items(field, Item::Type(fields, form), span)?])
            }
            fields => self.shared_items(fields, Item::Type(fields, form), span),
        }
    }

    fn bare_type(&self, values: &ast::Element) -> Resolved<Form> {
        let group = self.owner.group(self.value_field(values)?);
        let definition = group.and_then(|group| self.only_definition(group.pattern, 0));
        let message = "for `bare`, the constraint must admit one definition of a dialect";
        definition
            .map(Form::Bare)
            .ok_or_else(|| Diagnostic::new(values.span, message))
    }

    fn only_definition(&self, pattern: &Pattern, depth: usize) -> Option<Text> {
        match pattern {
            Pattern::Type(name, _)
            | Pattern::Attribute(name, _)
            | Pattern::Sort(Sort::Attribute(name)) => Some(name),
            Pattern::Each(entry) if self.in_each => self.only_definition(entry, depth),
            Pattern::AllOf(parts) => parts
                .iter()
                .find_map(|part| self.only_definition(part, depth)),
            // A named constraint may be recursive.
            Pattern::Named(name) if depth < 8 => {
                self.only_definition(&self.scope.constraint(name)?, depth + 1)
            }
            _ => None,
        }
    }

    /// A field, `operands`, `results`, or a list of those.
    fn values(&self, element: &ast::Element) -> Resolved<&'static [Field]> {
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
        Ok(leak_slice(fields))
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
        if let Some(operands) = self.owner.op().successors[usize::from(index)]
            .operands
            .map(Field::Operand)
        {
            let types = self.items(
                operands,
                Item::Type(leak_slice([operands]), Form::Short),
                span,
            )?;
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
        let attr = |position, what, fits: fn(Sort) -> bool| {
            self.field_where(call.element(position)?, what, |field| match field {
                Field::Attr(index) if fits(self.owner.attr(index).sort) => Some(index),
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
                sort == Sort::Type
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
                    dictionary.keyword = Some(leak_text(text.as_str()))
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
        self.refuse_in_each("`definition`", call.span)?;
        if !self.owner.is_identified() {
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

fn name_in(element: &ast::Element) -> Resolved<&Name> {
    match &element.kind {
        ElementKind::Name(name) => Ok(name),
        _ => Err(Diagnostic::new(element.span, "expected a name")),
    }
}

/// The entries of `[a, b]`, or else the element itself.
fn listed(element: &ast::Element) -> &[ast::Element] {
    match &element.kind {
        ElementKind::List(elements)
        | ElementKind::Group {
            elements,
            otherwise: None,
        } => elements,
        _ => std::slice::from_ref(element),
    }
}

/// The `x` of `type(x)`.
fn type_argument(element: &ast::Element) -> Option<&ast::Element> {
    match &element.kind {
        ElementKind::Call(name, arguments) if name.text == "type" && arguments.len() == 1 => {
            Resolver::single(&arguments[0]).ok()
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
