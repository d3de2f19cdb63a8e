//! Optional groups, alternatives and repetition, with their anchors.

use opdef_tables::{Field, Part};

use super::call::{Call, single};
use super::node::{Branch, Each, Grouping, Kind, Node, Repetition, all_parts, descendants};
use super::resolve::{Resolved, Resolver};
use crate::model::{Element, Sort};
use crate::syntax::ast::{self, Argument, ElementKind};
use crate::{Diagnostic, Span};

impl Resolver<'_, '_> {
    pub fn optional_group(
        &mut self,
        elements: &[ast::Element],
        otherwise: Option<&[ast::Element]>,
        span: Span,
    ) -> Resolved<Node> {
        let first = self.anchored_branch(elements, span);
        let second = self.branch_of(otherwise.unwrap_or_default(), span);
        Ok(Node::new(
            Kind::Branches(Grouping::Optional, vec![first?, second?]),
            span,
        ))
    }

    pub fn any_order(&mut self, call: &Call<'_>) -> Resolved<Vec<Node>> {
        let mut branches = Vec::new();
        for (elements, span) in groups_in(call)? {
            branches.push(self.anchored_branch(elements, span)?);
        }
        let node = (!branches.is_empty())
            .then(|| Node::new(Kind::Branches(Grouping::AnyOrder, branches), call.span));
        Ok(Vec::from_iter(node))
    }

    pub fn one_of(&mut self, call: &Call<'_>) -> Resolved<Node> {
        let branches = groups_in(call)?
            .into_iter()
            .map(|(elements, span)| self.branch_of(elements, span));
        let branches = branches.collect::<Resolved<Vec<_>>>()?;
        if branches.is_empty() {
            return Err(Diagnostic::new(
                call.span,
                "`one_of` needs groups to choose from",
            ));
        }
        Ok(Node::new(
            Kind::Branches(Grouping::OneOf, branches),
            call.span,
        ))
    }

    pub fn each(&mut self, call: &Call<'_>) -> Resolved<Node> {
        let separator = match call
            .option("separator")?
            .map(|element| (&element.kind, element.span))
        {
            None => Some(Node::literal(",", call.span)),
            Some((ElementKind::Literal(text), _)) if text.is_empty() => None,
            Some((ElementKind::Literal(text), span)) => Some(self.literal(text, span)?),
            Some((_, span)) => return Err(Diagnostic::new(span, "expected a literal")),
        };
        self.in_each = true;
        let body = self.sequence(&call.plain[0].elements);
        self.in_each = false;
        let mut node = self.repeat(body, separator, call.span)?;
        let Kind::Each(each) = &mut node.kind else {
            unreachable!("`repeat` makes an `each`")
        };
        for name in call.names("pad")? {
            match self.field(name)? {
                field @ Field::Attr(index) if each.lists.contains(&Part::Itself(field)) => {
                    each.padded.push(index)
                }
                _ => {
                    return Err(Diagnostic::new(
                        name.span,
                        format!("`{}` is no attribute in this `each`", name.text),
                    ));
                }
            }
        }
        Ok(node)
    }

    /// `body` once for each entry of the lists in it.
    pub fn repeat(&self, body: Vec<Node>, separator: Option<Node>, span: Span) -> Resolved<Node> {
        let mut lists = Vec::new();
        for part in descendants(&body)
            .into_iter()
            .flat_map(|node| self.spelt_or_given(node))
        {
            if !lists.contains(&part) {
                lists.push(part);
            }
        }
        if lists.is_empty() && !self.has_failed() {
            return Err(Diagnostic::new(span, "`each` needs a list to go through"));
        }
        let later = Vec::from_iter(separator);
        let each = Each {
            lists,
            padded: Vec::new(),
            repetition: Repetition::default(),
            first: body,
            later,
        };
        Ok(Node::new(Kind::Each(each), span))
    }

    /// `struct(...)`
    pub fn entries(&mut self, arguments: &[Argument], span: Span) -> Resolved<Node> {
        let mut entries: Vec<(u16, Option<&Argument>, Span)> = Vec::new();
        for argument in arguments {
            if let Some(label) = &argument.label {
                let name = ast::Element {
                    kind: ElementKind::Name(label.clone()),
                    anchor: false,
                    span: label.span,
                };
                let index = self.attr_field(&name)?;
                match entries.iter_mut().find(|entry| entry.0 == index) {
                    Some(entry) => *entry = (index, Some(argument), argument.span),
                    None => entries.push((index, Some(argument), argument.span)),
                }
                continue;
            }
            let element = single(argument)?;
            match &element.kind {
                ElementKind::Name(name) if self.free_keyword(name) == Some("params") => {
                    entries.extend(
                        (0..self.owner.attrs.len() as u16)
                            .map(|index| (index, None, argument.span)),
                    );
                }
                _ => entries.push((self.attr_field(element)?, None, argument.span)),
            }
        }
        let branches = entries
            .into_iter()
            .map(|(index, text, span)| self.entry(index, text, span));
        Ok(Node::new(
            Kind::Branches(Grouping::Struct, branches.collect::<Resolved<_>>()?),
            span,
        ))
    }

    /// Notes a `^` after an element that gave `nodes`.
    pub fn mark(&mut self, nodes: &mut [Node], span: Span) {
        let mut fields: Vec<_> = all_parts(self.owner, nodes)
            .into_iter()
            .map(Part::field)
            .collect();
        if fields
            .iter()
            .any(|&field| self.owner.can_be_missing(field, false))
        {
            fields.retain(|&field| self.owner.can_be_missing(field, false));
        }
        match nodes.first_mut() {
            Some(first) if !fields.is_empty() => first.marks = fields,
            _ if self.has_failed() => {}
            _ => self.report(Diagnostic::new(span, "an anchor must be a field")),
        }
    }

    /// What a node spells, or gives a value to.
    pub fn spelt_or_given(&self, node: &Node) -> Vec<Part> {
        match node.kind {
            Kind::Leaf(Element::Given(index)) => match self.givens[usize::from(index)].target {
                field @ Field::Attr(_) => vec![Part::Itself(field)],
                field => vec![Part::Types(field)],
            },
            _ => node.parts(self.owner),
        }
    }

    fn entry(&mut self, index: u16, text: Option<&Argument>, span: Span) -> Resolved<Branch> {
        let field = Field::Attr(index);
        let attr = self.owner.attr(index);
        let mut nodes = vec![self.literal(&attr.header.name, span)?];
        if text.is_some() || attr.sort != Sort::UNIT {
            nodes.push(Node::literal("=", span));
        }
        match text {
            Some(argument) => nodes.extend(self.sequence(&argument.elements)),
            None => {
                let form = self.bare_form(index).unwrap_or(self.plain_form(index));
                nodes.push(Node::leaf(Element::Attr(index, form), span));
            }
        }
        let anchor = self.owner.can_be_missing(field, false).then_some(field);
        Ok(Branch::new(Vec::from_iter(anchor), nodes, span))
    }

    /// A branch whose anchors are those that are marked, if any are.
    fn branch_of(&mut self, elements: &[ast::Element], span: Span) -> Resolved<Branch> {
        let mut nodes = self.sequence(elements);
        let mut marks = Vec::new();
        claim_marks(&mut nodes, &mut marks);
        if let Some(&(field, span)) = marks
            .iter()
            .find(|(field, _)| !self.owner.can_be_missing(*field, self.in_each))
        {
            let name = self.owner.field_name(field);
            return Err(Diagnostic::new(
                span,
                format!("`{name}` is always there, so it cannot be an anchor"),
            )
            .related(
                self.owner.header(field).span,
                "it is neither optional nor has a default",
            ));
        }
        Ok(Branch::new(
            marks.into_iter().map(|(field, _)| field).collect(),
            nodes,
            span,
        ))
    }

    /// A branch that needs some reason to be printed or left out.
    fn anchored_branch(&mut self, elements: &[ast::Element], span: Span) -> Resolved<Branch> {
        let mut branch = self.branch_of(elements, span)?;
        if !branch.anchors.is_empty() || branch.nodes.iter().any(Node::is_given) {
            return Ok(branch);
        }
        let mut direct = Vec::new();
        let mut nested = Vec::new();
        self.collect_candidates(&branch.nodes, &mut direct, &mut nested);
        branch.anchors = direct.first().map_or(nested, |&first| vec![first]);
        if branch.anchors.is_empty() && !self.has_failed() {
            return Err(
                Diagnostic::new(span, "nothing decides whether this group is printed")
                    .help("a group needs a field that can be missing, or a `given`"),
            );
        }
        Ok(branch)
    }

    /// The fields that could anchor a group of `nodes`: outside its nested groups, and inside them.
    fn collect_candidates(&self, nodes: &[Node], direct: &mut Vec<Field>, nested: &mut Vec<Field>) {
        let missing = |part: Part| {
            Some(part.field()).filter(|&field| self.owner.can_be_missing(field, self.in_each))
        };
        for node in nodes {
            let parts = node.parts(self.owner);
            match &node.kind {
                Kind::Branches(..) => {
                    nested.extend(
                        all_parts(self.owner, std::slice::from_ref(node))
                            .into_iter()
                            .filter_map(missing),
                    );
                }
                // Any of several fields that share a list makes the list non-empty.
                Kind::Many(..) | Kind::Leaf(Element::ResultTypes(_))
                    if parts.len() > 1 && direct.is_empty() =>
                {
                    nested.extend(parts.into_iter().filter_map(missing));
                }
                _ => {
                    direct.extend(parts.into_iter().filter_map(missing));
                    for run in node.runs() {
                        self.collect_candidates(run, direct, nested);
                    }
                }
            }
        }
    }
}

/// Moves the `^` marks in `nodes` to `marks`.
fn claim_marks(nodes: &mut [Node], marks: &mut Vec<(Field, Span)>) {
    for node in nodes {
        for field in node.marks.drain(..) {
            if marks.iter().all(|(known, _)| *known != field) {
                marks.push((field, node.span));
            }
        }
        for run in node.runs_mut() {
            claim_marks(run, marks);
        }
    }
}

fn groups_in<'c>(call: &Call<'c>) -> Resolved<Vec<(&'c [ast::Element], Span)>> {
    let group = |element: &'c ast::Element| match &element.kind {
        ElementKind::Group {
            elements,
            otherwise: None,
        } => Ok((&elements[..], element.span)),
        _ => Err(Diagnostic::new(
            element.span,
            "expected a group in square brackets, without `else`",
        )),
    };
    call.plain
        .iter()
        .flat_map(|argument| &argument.elements)
        .map(group)
        .collect()
}
