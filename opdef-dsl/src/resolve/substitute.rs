//! Puts arguments in place of the parameters of a mixin, a constraint or a fragment.

use std::rc::Rc;

use super::Report;
use crate::Span;
use crate::syntax::ast::{
    Argument, Element, ElementKind, Expr, ExprKind, Field, FieldKind, MAX_DEPTH, Meaning, Member,
    Name, too_deep,
};

/// A field counts as this many nodes, for the memory that it takes.
const FIELD_SIZE: usize = 16;

/// A parameter and its argument, in each form that the argument has.
pub(crate) struct Binding {
    parameter: String,
    expr: Option<Expr>,
    elements: Option<Vec<Element>>,
    span: Span,
    size: usize,
}

type Bindings = [Rc<Binding>];

impl Binding {
    pub fn to_exprs(parameters: &[Name], arguments: &[Expr]) -> Vec<Rc<Self>> {
        let bind = |(parameter, expr)| Self::to_expr(parameter, expr);
        parameters.iter().zip(arguments).map(bind).collect()
    }

    pub fn to_elements(parameters: &[Name], arguments: &[Argument]) -> Vec<Rc<Self>> {
        let bind = |(parameter, argument): (&Name, &Argument)| {
            let elements = &argument.elements;
            let has_expression = elements.iter().any(Element::is_expression);
            Rc::new(Self {
                parameter: parameter.text.clone(),
                expr: as_expr(elements),
                elements: (!has_expression).then(|| elements.clone()),
                span: argument.span,
                size: elements_size(elements),
            })
        };
        parameters.iter().zip(arguments).map(bind).collect()
    }

    fn to_expr(parameter: &Name, expr: &Expr) -> Rc<Self> {
        Rc::new(Self {
            parameter: parameter.text.clone(),
            expr: Some(expr.clone()),
            elements: as_element(expr).map(|element| vec![element]),
            span: expr.span,
            size: expr_size(expr),
        })
    }
}

/// Counts what it copies against the limits.
pub(crate) struct Substitution<'a> {
    report: &'a mut Report,
}

impl<'a> Substitution<'a> {
    pub fn new(report: &'a mut Report) -> Self {
        Self { report }
    }

    pub fn member(&mut self, member: &mut Member, bindings: &Bindings) {
        match member {
            Member::Error(_) => {}
            Member::Field(field) => self.field(field, bindings),
            Member::Traits(exprs) => self.exprs(exprs, bindings),
            Member::Effects(effects, resource, condition) => {
                if let Some(resource) = resource {
                    self.name(resource, bindings);
                }
                self.exprs(effects.iter_mut().chain(condition), bindings)
            }
            Member::Rule {
                condition, message, ..
            } => self.exprs([condition].into_iter().chain(message), bindings),
            Member::Verify(name) | Member::Meaning(Meaning::Hook(name)) => {
                self.name(name, bindings)
            }
            Member::Let(name, value)
            | Member::Name(name, value)
            | Member::Meaning(Meaning::Result(name, value)) => {
                self.name(name, bindings);
                self.expr(value, bindings);
            }
            Member::Alias(value)
            | Member::Meaning(Meaning::Poison(value) | Meaning::Undefined(value)) => {
                self.expr(value, bindings)
            }
            Member::Implements(implementation) => {
                self.name(&mut implementation.interface, bindings);
                self.exprs(
                    implementation.members.iter_mut().map(|(_, value)| value),
                    bindings,
                );
            }
            Member::With(name, arguments) => {
                self.name(name, bindings);
                self.exprs(arguments, bindings);
            }
            Member::Syntax(elements, _) => self.elements(elements, bindings),
            Member::Fragment(fragment) => {
                self.name(&mut fragment.name, bindings);
                let bindings = shadow(&mut fragment.parameters, bindings);
                self.elements(&mut fragment.elements, &bindings);
            }
        }
    }

    pub fn expr(&mut self, expr: &mut Expr, bindings: &Bindings) {
        self.replace(expr, bindings);
        if !bindings.is_empty() && expr.depth() > MAX_DEPTH {
            self.report.give_up(too_deep(expr.span));
            expr.kind = ExprKind::Error;
        }
    }

    pub fn elements(&mut self, elements: &mut Vec<Element>, bindings: &Bindings) {
        for mut element in std::mem::take(elements) {
            self.report.count_nodes(1, element.span);
            match &mut element.kind {
                ElementKind::Literal(text) => {
                    self.report.count_nodes(text_size(text), element.span);
                }
                ElementKind::Name(name) => {
                    if let Some(binding) = bound(name, bindings) {
                        match &binding.elements {
                            Some(run) if self.report.count_nodes(binding.size, name.span) => {
                                elements.extend(self.pass_on_anchor(run.clone(), &element));
                            }
                            _ => self.report_wrong_form(binding, name, "an element of syntax"),
                        }
                        continue;
                    }
                }
                ElementKind::Call(name, arguments) => {
                    self.name(name, bindings);
                    self.arguments(arguments, bindings);
                }
                ElementKind::Hook(name, arguments) => {
                    self.name(name, bindings);
                    self.arguments(arguments.as_deref_mut().unwrap_or_default(), bindings);
                }
                ElementKind::Given { target, value } => {
                    let mut targets = Vec::from_iter(target.take().map(|target| *target));
                    self.elements(&mut targets, bindings);
                    if targets.len() > 1 {
                        self.report.error(element.span, "`given` sets one field");
                    }
                    *target = targets.pop().map(Box::new);
                    self.expr(value, bindings);
                }
                ElementKind::Group {
                    elements,
                    otherwise,
                } => {
                    self.elements(elements, bindings);
                    for otherwise in otherwise.iter_mut() {
                        self.elements(otherwise, bindings);
                    }
                }
                ElementKind::List(elements) => self.elements(elements, bindings),
            }
            elements.push(element);
        }
    }

    /// Passes the `^` of a parameter or a fragment on to what it stands for.
    pub fn pass_on_anchor(&mut self, mut run: Vec<Element>, replaced: &Element) -> Vec<Element> {
        match &mut run[..] {
            _ if !replaced.anchor => {}
            [only] => only.anchor = true,
            _ => self.report.error(
                replaced.span,
                "`^` marks one field, but this stands for another number of elements",
            ),
        }
        run
    }

    fn field(&mut self, field: &mut Field, bindings: &Bindings) {
        self.report.count_nodes(
            FIELD_SIZE + text_size(&field.header.docs),
            field.header.name.span,
        );
        let names = [&mut field.header.name]
            .into_iter()
            .chain(&mut field.header.rust_name);
        for name in names {
            self.name(name, bindings);
        }
        self.expr(&mut field.constraint, bindings);
        let (name, exprs) = match &mut field.kind {
            FieldKind::Operand(name) | FieldKind::Successor(name) => (name.as_mut(), &mut [][..]),
            FieldKind::Result { sizes, usual } => (sizes.as_mut(), usual.as_mut_slice()),
            FieldKind::Attr { default, .. } | FieldKind::Param(default) => {
                (None, default.as_mut_slice())
            }
            FieldKind::Derived(value) => (None, std::slice::from_mut(value)),
            FieldKind::Region(options) => (None, &mut options[..]),
            FieldKind::Argument { region, count } => (Some(region), count.as_mut_slice()),
        };
        if let Some(name) = name {
            self.name(name, bindings);
        }
        self.exprs(exprs, bindings);
    }

    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e mut Expr>, bindings: &Bindings) {
        for expr in exprs {
            self.expr(expr, bindings);
        }
    }

    /// A label is a field's name in `struct`, but an option's elsewhere, which a parameter must not
    /// change.
    fn arguments(&mut self, arguments: &mut [Argument], bindings: &Bindings) {
        for argument in arguments {
            if let Some(label) = &mut argument.label
                && let Some(field) =
                    bound(label, bindings).and_then(|binding| binding.expr.as_ref()?.path())
                && ![
                    "keyword",
                    "keep",
                    "separator",
                    "terminator",
                    "empty_block",
                    "when",
                ]
                .contains(&label.text.as_str())
            {
                *label = field;
            }
            self.elements(&mut argument.elements, bindings);
        }
    }

    /// A name whose argument is no name is left empty, and what has an empty name is not reported
    /// again.
    fn name(&mut self, name: &mut Name, bindings: &Bindings) {
        self.report.count_nodes(text_size(&name.text), name.span);
        let Some(binding) = bound(name, bindings) else {
            return;
        };
        match binding.expr.as_ref().and_then(Expr::path) {
            Some(path) => *name = path,
            None => {
                self.report_wrong_form(binding, name, "a name");
                name.text.clear();
            }
        }
    }

    fn replace(&mut self, expr: &mut Expr, bindings: &Bindings) {
        if !self.report.count_nodes(own_size(expr), expr.span) {
            expr.kind = ExprKind::Error;
            return;
        }
        match &mut expr.kind {
            ExprKind::Name(name) => {
                let Some(binding) = bound(name, bindings) else {
                    return;
                };
                match &binding.expr {
                    Some(argument) if self.report.count_nodes(binding.size, name.span) => {
                        *expr = argument.clone()
                    }
                    _ => {
                        self.report_wrong_form(binding, name, "an expression");
                        expr.kind = ExprKind::Error;
                    }
                }
            }
            ExprKind::Call(name, arguments) => {
                self.name(name, bindings);
                for argument in arguments.iter_mut() {
                    self.replace(argument, bindings);
                }
            }
            ExprKind::Hook(name, arguments) => {
                self.name(name, bindings);
                for argument in arguments.iter_mut().flatten() {
                    self.replace(argument, bindings);
                }
            }
            ExprKind::Let(name, value, body) => {
                self.replace(value, bindings);
                self.replace(body, &shadow(std::slice::from_mut(name), bindings));
            }
            ExprKind::Comprehension {
                item,
                names,
                sources,
                filter,
            } => {
                for source in sources.iter_mut() {
                    self.replace(source, bindings);
                }
                let bindings = shadow(names, bindings);
                for inner in [item].into_iter().chain(filter) {
                    self.replace(inner, &bindings);
                }
            }
            _ => {
                for child in expr.children_mut() {
                    self.replace(child, bindings);
                }
            }
        }
    }

    fn report_wrong_form(&mut self, binding: &Binding, parameter: &Name, what: &str) {
        if binding
            .expr
            .as_ref()
            .is_some_and(|expr| expr.kind == ExprKind::Error)
        {
            return self.report.fail_silently();
        }
        let diagnostic = crate::Diagnostic::new(
            binding.span,
            format!("`{}` must be given {what}", parameter.text),
        );
        let diagnostic = diagnostic.related(parameter.span, "because it is used here");
        self.report.add(match binding.expr {
            None => {
                diagnostic.help("an expression of nothing but words needs parentheses around it")
            }
            Some(_) => diagnostic,
        });
    }
}

fn bound<'b>(name: &Name, bindings: &'b Bindings) -> Option<&'b Binding> {
    bindings
        .iter()
        .rev()
        .find(|binding| binding.parameter == name.text)
        .map(Rc::as_ref)
}

/// The bindings under `binders`, which are renamed where they would capture a name in an argument.
fn shadow(binders: &mut [Name], bindings: &Bindings) -> Vec<Rc<Binding>> {
    let mut inner = bindings.to_vec();
    inner.retain(|binding| {
        binders
            .iter()
            .all(|binder| binder.text != binding.parameter)
    });
    for binder in binders {
        let original = binder.clone();
        while inner
            .iter()
            .filter_map(|binding| binding.expr.as_ref())
            .any(|expr| mentions(expr, &binder.text))
        {
            binder.text.push('\'');
        }
        if binder.text != original.text {
            inner.push(Binding::to_expr(&original, &binder.clone().into()));
        }
    }
    inner
}

fn mentions(expr: &Expr, text: &str) -> bool {
    matches!(&expr.kind, ExprKind::Name(name) if name.text == text)
        || expr
            .children()
            .into_iter()
            .any(|child| mentions(child, text))
}

fn as_element(expr: &Expr) -> Option<Element> {
    let argument = |expr: &Expr| {
        Some(Argument {
            label: None,
            elements: vec![as_element(expr)?],
            span: expr.span,
        })
    };
    let kind = match &expr.kind {
        ExprKind::String(text) => ElementKind::Literal(text.clone()),
        ExprKind::Call(name, arguments) => ElementKind::Call(
            name.clone(),
            arguments.iter().map(argument).collect::<Option<_>>()?,
        ),
        ExprKind::List(items) => match items.iter().map(as_element).collect::<Option<Vec<_>>>()? {
            elements if elements.len() > 1 => ElementKind::List(elements),
            elements => ElementKind::Group {
                elements,
                otherwise: None,
            },
        },
        _ => ElementKind::Name(expr.path()?),
    };
    Some(Element {
        kind,
        anchor: false,
        span: expr.span,
    })
}

fn as_expr(elements: &[Element]) -> Option<Expr> {
    let [element] = elements else { return None };
    let kind = match &element.kind {
        ElementKind::Literal(text) => ExprKind::String(text.clone()),
        ElementKind::Given {
            target: None,
            value,
        } => return Some(value.clone()),
        ElementKind::Name(name) if name.escaped => ExprKind::Name(name.clone()),
        ElementKind::Name(name) => {
            let mut words = name.text.split('.').map(|word| Name::new(word, name.span));
            let first = Expr::from(words.next()?);
            let member = |base, word| Expr {
                kind: ExprKind::Member(Box::new(base), word),
                span: name.span,
            };
            return (name.text.matches('.').count() < MAX_DEPTH).then(|| words.fold(first, member));
        }
        ElementKind::Call(name, arguments) => ExprKind::Call(
            name.clone(),
            arguments
                .iter()
                .map(|each| as_expr(&each.elements))
                .collect::<Option<_>>()?,
        ),
        _ => return None,
    };
    Some(Expr {
        kind,
        span: element.span,
    })
}

fn expr_size(expr: &Expr) -> usize {
    own_size(expr) + expr.children().into_iter().map(expr_size).sum::<usize>()
}

fn own_size(expr: &Expr) -> usize {
    match &expr.kind {
        ExprKind::String(text) | ExprKind::Float(text) | ExprKind::Name(Name { text, .. }) => {
            1 + text_size(text)
        }
        _ => 1,
    }
}

fn elements_size(elements: &[Element]) -> usize {
    let inner = |element: &Element| match &element.kind {
        ElementKind::Literal(text) => text_size(text),
        ElementKind::Name(_) | ElementKind::Hook(_, None) => 0,
        ElementKind::Call(_, arguments) | ElementKind::Hook(_, Some(arguments)) => arguments
            .iter()
            .map(|argument| elements_size(&argument.elements))
            .sum(),
        ElementKind::Given { value, .. } => expr_size(value),
        ElementKind::Group {
            elements,
            otherwise,
        } => elements_size(elements) + elements_size(otherwise.as_deref().unwrap_or_default()),
        ElementKind::List(elements) => elements_size(elements),
    };
    elements.len() + elements.iter().map(inner).sum::<usize>()
}

/// The nodes that a name, a string or a doc comment counts as.
fn text_size(text: &str) -> usize {
    text.len() / 32
}
