//! From written elements to nodes: literals, fields, `given` and hooks.

use opdef_tables::{Arity, Field, HookKind, Part, RegionStyle};

use super::call::single;
use super::inference;
use super::node::{Dictionary, Kind, Node, Repetition, descendants};
use super::owner::Owner;
use super::symbols::is_word;
use crate::check::{Outline, Typer};
use crate::model::{Element, Expr, Form, Inference, Item, Pattern, Sort};
use crate::syntax::ast::{self, Argument, ElementKind, ExprKind, Name};
use crate::{Diagnostic, Span};

pub(super) type Resolved<T> = Result<T, Diagnostic>;

pub(super) const PLAIN_REGION: RegionStyle = RegionStyle {
    terminator: false,
    empty_block: false,
};

const PUNCTUATION: [&str; 18] = [
    "->", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "*", "-", "|", "...",
];

pub(super) const PLAIN_DIRECTIVES: [&str; 5] =
    ["attrs", "properties", "operands", "regions", "successors"];

pub(super) struct Resolver<'r, 'a> {
    pub owner: Owner<'r>,
    outline: &'r Outline,
    pub typer: Typer<'r, 'a>,
    /// For suggestions.
    fragment_names: Vec<String>,
    pub givens: Vec<Inference>,
    pub conditions: Vec<Expr>,
    pub patterns: Vec<Pattern>,
    /// Whether a list stands for its current entry.
    pub in_each: bool,
    failed: bool,
}

impl<'r, 'a> Resolver<'r, 'a> {
    pub fn new(
        owner: Owner<'r>,
        outline: &'r Outline,
        typer: Typer<'r, 'a>,
        fragment_names: Vec<String>,
    ) -> Self {
        Self {
            owner,
            outline,
            typer,
            fragment_names,
            givens: Vec::new(),
            conditions: Vec::new(),
            patterns: Vec::new(),
            in_each: false,
            failed: false,
        }
    }

    pub fn find_field(&self, name: &str) -> Option<Field> {
        self.outline.field(name).map(|found| found.field)
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.failed = true;
        self.typer.report(diagnostic);
    }

    /// Reports `mistakes`, and gives `None` if there have been any so far.
    pub fn finish_phase(&mut self, mistakes: impl IntoIterator<Item = Diagnostic>) -> Option<()> {
        let mut reported = Vec::new();
        for mistake in mistakes {
            if !reported.contains(&mistake.span) {
                reported.push(mistake.span);
                self.report(mistake);
            }
        }
        (!self.failed).then_some(())
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    /// The `given`s come first, so that the reader knows of them before it meets a region.
    pub fn sequence(&mut self, elements: &[ast::Element]) -> Vec<Node> {
        let mut nodes = Vec::new();
        for element in elements {
            match self.element(element) {
                Ok(mut resolved) => {
                    if element.anchor {
                        self.mark(&mut resolved, element.span);
                    }
                    nodes.append(&mut resolved);
                }
                Err(mistake) => self.report(mistake),
            }
        }
        nodes.sort_by_key(|node| !node.is_given());
        nodes
    }

    pub fn refuse_marks(&mut self, nodes: &[Node]) {
        for node in descendants(nodes)
            .into_iter()
            .filter(|node| !node.marks.is_empty())
        {
            self.report(Diagnostic::new(
                node.span,
                "`^` marks the anchor of a group, and this is in none",
            ));
        }
    }

    pub fn field(&self, name: &Name) -> Resolved<Field> {
        match self.find_field(&name.text) {
            Some(Field::Derived(_)) => Err(Diagnostic::new(
                name.span,
                format!("`{}` is derived, so it has no text", name.text),
            )),
            Some(field) => {
                self.typer
                    .names()
                    .refer(name, self.owner.header(field).span);
                Ok(field)
            }
            None => {
                let directives = PLAIN_DIRECTIVES.iter().filter(|_| self.owner.is_op());
                let fragments = self.fragment_names.iter().map(String::as_str);
                let candidates = self
                    .outline
                    .field_names()
                    .chain(fragments)
                    .chain(directives.copied());
                Err(Diagnostic::new(
                    name.span,
                    format!(
                        "there is no field or syntax fragment called `{}`",
                        name.text
                    ),
                )
                .suggest(&name.text, candidates))
            }
        }
    }

    /// The keyword that `name` is, unless a field has that name.
    pub fn free_keyword<'n>(&self, name: &'n Name) -> Option<&'n str> {
        name.keyword()
            .filter(|_| self.find_field(&name.text).is_none())
    }

    /// Fails inside `each` for a field that has no entries.
    pub fn check_place(&self, field: Field, span: Span) -> Resolved<()> {
        if self.in_each && !self.owner.is_list(field) {
            let name = self.owner.field_name(field);
            return Err(Diagnostic::new(
                span,
                format!("`{name}` is no list, so it cannot be repeated by `each`"),
            ));
        }
        Ok(())
    }

    pub fn refuse_in_each(&self, what: &str, span: Span) -> Resolved<()> {
        if self.in_each {
            Err(Diagnostic::new(
                span,
                format!("{what} cannot be inside `each`"),
            ))
        } else {
            Ok(())
        }
    }

    pub fn field_text(&mut self, field: Field, span: Span) -> Resolved<Node> {
        let item = match field {
            Field::Attr(index) => {
                self.check_place(field, span)?;
                return Ok(Node::leaf(
                    Element::Attr(index, self.plain_form(index)),
                    span,
                ));
            }
            Field::Operand(index) => Item::Operand(index),
            Field::Argument(index) => Item::Argument(index),
            Field::Successor(index) => Item::Successor(index),
            Field::Region(index) => Item::Region(index, PLAIN_REGION),
            Field::Result(_) | Field::Derived(_) => {
                let name = self.owner.field_name(field);
                return Err(Diagnostic::new(
                    span,
                    format!("`{name}` is a result, which is named before the op"),
                )
                .help(format!("write `type({name})` for its type")));
            }
        };
        self.items(field, item, span)
    }

    pub fn plain_form(&self, index: u16) -> Form {
        if self.owner.sort(index, self.in_each) == Sort::UNIT {
            Form::Flag
        } else {
            Form::Short
        }
    }

    /// As many of `item` as `field` has.
    pub fn items(&mut self, field: Field, item: Item, span: Span) -> Resolved<Node> {
        self.check_place(field, span)?;
        let many = |at_most_one| {
            Node::new(
                Kind::Many(
                    item.clone(),
                    Repetition {
                        at_most_one,
                        ..Default::default()
                    },
                ),
                span,
            )
        };
        Ok(match (self.owner.arity(field), self.in_each) {
            (Arity::One, _) | (Arity::List, true) => Node::leaf(Element::One(item.clone()), span),
            (Arity::Optional, _) => many(true),
            (Arity::List, false) | (Arity::Nested(_), true) => many(false),
            (Arity::Nested(_), false) => {
                let [open, close, comma] = ["(", ")", ","].map(|text| Node::literal(text, span));
                self.repeat(vec![open, many(false), close], Some(comma), span)?
            }
        })
    }

    /// One list of `item` that all of `fields` share.
    pub fn shared_items(&self, fields: &[Field], item: Item, span: Span) -> Resolved<Vec<Node>> {
        self.refuse_in_each("a list that several fields share", span)?;
        let at_least_one = fields
            .iter()
            .any(|&field| self.owner.arity(field) == Arity::One);
        let node = Node::new(
            Kind::Many(
                item,
                Repetition {
                    at_least_one,
                    ..Default::default()
                },
            ),
            span,
        );
        Ok(if fields.is_empty() {
            Vec::new()
        } else {
            vec![node]
        })
    }

    pub fn literal(&self, text: &str, span: Span) -> Resolved<Node> {
        match text {
            "" => Ok(Node::new(Kind::NoSpace, span)),
            " " => Ok(Node::leaf(Element::Space, span)),
            "\n" => Ok(Node::leaf(Element::Newline, span)),
            _ if is_word(text) || PUNCTUATION.contains(&text) => Ok(Node::literal(text, span)),
            _ => Err(
                Diagnostic::new(span, format!("{text:?} is not one token")).help(format!(
                    "a literal is a keyword, a space, or one of {}",
                    PUNCTUATION.join(" ")
                )),
            ),
        }
    }

    fn element(&mut self, element: &ast::Element) -> Resolved<Vec<Node>> {
        let span = element.span;
        let node = match &element.kind {
            ElementKind::Literal(text) => self.literal(text, span)?,
            ElementKind::Name(name) => return self.name(name, span),
            ElementKind::Call(name, arguments) => return self.directive(name, arguments, span),
            ElementKind::Given {
                target: None,
                value,
            } => return Ok(Vec::from_iter(self.condition(value, span))),
            ElementKind::Given {
                target: Some(target),
                value,
            } => return self.assignment(target, value, span),
            ElementKind::Group {
                elements,
                otherwise,
            } => self.optional_group(elements, otherwise.as_deref(), span)?,
            ElementKind::Hook(name, arguments) => {
                self.hook(name, arguments.as_deref().unwrap_or_default(), span)?
            }
            ElementKind::List(_) => {
                return Err(Diagnostic::new(
                    span,
                    "the elements of a group are not separated by commas",
                )
                .help("write `\",\"` for a comma in the text"));
            }
        };
        Ok(vec![node])
    }

    fn name(&mut self, name: &Name, span: Span) -> Resolved<Vec<Node>> {
        let directive = match name.keyword().filter(|_| self.owner.is_op()) {
            Some("attrs") => Some("attrs"),
            Some(_) => self.free_keyword(name),
            None => None,
        };
        match directive {
            Some(word @ ("attrs" | "properties")) => {
                self.refuse_in_each("a dictionary", span)?;
                let dictionary = Dictionary {
                    properties: word == "properties",
                    ..Default::default()
                };
                Ok(vec![Node::new(Kind::Dictionary(dictionary), span)])
            }
            Some("operands") => match *self.owner.operands() {
                [only] if !matches!(self.owner.arity(only), Arity::Nested(_)) => {
                    Ok(vec![self.field_text(only, span)?])
                }
                ref fields => self.shared_items(fields, Item::AnyOperand, span),
            },
            Some("regions") => self.joined(&self.owner.regions(), span),
            Some("successors") => self.joined(&self.owner.successors(), span),
            _ => Ok(vec![self.field_text(self.field(name)?, span)?]),
        }
    }

    /// Fields between commas. Only the last may be a list.
    fn joined(&mut self, fields: &[Field], span: Span) -> Resolved<Vec<Node>> {
        let mut nodes = Vec::new();
        for &field in fields {
            let comma = Node::literal(",", span);
            let text = self.field_text(field, span)?;
            match nodes.is_empty() {
                true => nodes.push(text),
                false if self.owner.is_list(field) => {
                    nodes.push(Node::optional(vec![field], vec![comma, text], span))
                }
                false => nodes.extend([comma, text]),
            }
        }
        Ok(nodes)
    }

    /// What `check` gives, unless it reports a mistake.
    pub fn typed<T>(&mut self, check: impl FnOnce(&mut Typer<'r, 'a>) -> T) -> Option<T> {
        let checkpoint = self.typer.checkpoint();
        let result = check(&mut self.typer);
        let is_clean = self.typer.is_clean_since(checkpoint);
        self.failed |= !is_clean;
        is_clean.then_some(result)
    }

    /// The value that a `given` assigns to `field`.
    fn assigned_value(&mut self, field: Field, value: &ast::Expr) -> Option<Expr> {
        let holds = self.outline.field(self.owner.field_name(field))?.holds;
        let in_each = self.in_each;
        self.typed(|typer| match field {
            // It is the value of one entry.
            Field::Attr(_) if in_each => typer.any_expr(value),
            Field::Attr(_) => typer.field_value(value, holds),
            _ => typer.type_expr(value),
        })
    }

    /// Inside `each`, the condition becomes a comprehension over the lists that it names.
    fn condition(&mut self, condition: &ast::Expr, span: Span) -> Option<Node> {
        let mut names = Vec::<Name>::new();
        let mut pending = vec![condition];
        while let Some(expr) = pending.pop().filter(|_| self.in_each) {
            if let ExprKind::Name(name) = &expr.kind
                && self
                    .find_field(&name.text)
                    .is_some_and(|field| self.owner.is_list(field))
                && names.iter().all(|known| known.text != name.text)
            {
                names.push(name.clone());
            }
            pending.extend(expr.children());
        }
        let per_entry = !names.is_empty();
        let typed = if per_entry {
            let sources = names.iter().cloned().map(ast::Expr::from).collect();
            let kind = ExprKind::Comprehension {
                item: Box::new(condition.clone()),
                names,
                sources,
                filter: None,
            };
            self.typed(|typer| {
                typer.any_expr(&ast::Expr {
                    kind,
                    span: condition.span,
                })
            })?
        } else {
            self.typed(|typer| typer.condition(condition))?
        };
        self.conditions.push(typed);
        Some(Node::leaf(
            Element::Holds {
                condition: self.conditions.len() as u16 - 1,
                per_entry,
            },
            span,
        ))
    }

    fn assignment(
        &mut self,
        target: &ast::Element,
        value: &ast::Expr,
        span: Span,
    ) -> Resolved<Vec<Node>> {
        let field = match self.part(target)? {
            Part::Itself(field @ Field::Attr(_)) | Part::Types(field) => field,
            Part::Itself(field) => {
                let name = self.owner.field_name(field);
                return Err(Diagnostic::new(
                    target.span,
                    "only an attribute or a type can be given a value",
                )
                .help(format!("`given(not {name})` says that `{name}` is empty")));
            }
        };
        self.check_place(field, target.span)?;
        let Some(typed) = self.assigned_value(field, value) else {
            return Ok(Vec::new());
        };
        let reads = inference::needed_fields(&typed).ok_or_else(|| {
            Diagnostic::new(value.span, "this value is needed before the op exists")
                .help("it may use attributes, the types of values, and how many values a field has")
        })?;
        if self.in_each && !reads.is_empty() {
            return Err(
                Diagnostic::new(value.span, "inside `each`, only a constant can be given")
                    .help("give the whole list after the `each`"),
            );
        }
        self.givens.push(Inference {
            target: field,
            value: typed,
            reads,
            given: true,
            certain: false,
        });
        Ok(vec![Node::leaf(
            Element::Given(self.givens.len() as u16 - 1),
            span,
        )])
    }

    fn hook(&mut self, name: &Name, arguments: &[Argument], span: Span) -> Resolved<Node> {
        self.refuse_in_each("a hook", span)?;
        let parts = arguments
            .iter()
            .map(|argument| self.part(single(argument)?));
        let parts = parts.collect::<Resolved<_>>()?;
        let kind = if self.owner.is_op() {
            HookKind::OpSyntax
        } else {
            HookKind::ParamSyntax
        };
        let mut node = Node::leaf(
            Element::Hook(self.typer.session.hook(name, kind), parts),
            span,
        );
        node.marks = self.marked_arguments(arguments);
        Ok(node)
    }

    /// `x` or `type(x)`
    fn part(&self, element: &ast::Element) -> Resolved<Part> {
        match &element.kind {
            ElementKind::Name(name) => Ok(Part::Itself(self.field(name)?)),
            ElementKind::Call(name, arguments) if name.text == "type" && arguments.len() == 1 => {
                Ok(Part::Types(self.value_field(single(&arguments[0])?)?))
            }
            _ => Err(Diagnostic::new(
                element.span,
                "expected a field or `type(field)`",
            )),
        }
    }
}
