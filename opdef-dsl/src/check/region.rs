//! Lowers regions and their arguments.

use opdef_tables::{Argument, Arity, BlockCount, Ending, Field, Region};

use super::Checker;
use super::field::position;
use super::kind::Kind;
use super::shape::{Shape, Slot};
use crate::ast::{self, Name};
use crate::leak::{leak, leak_text};
use crate::{Diagnostic, Span};

#[derive(Clone, Copy)]
enum RegionOption {
    Blocks(BlockCount),
    EndsWith,
    Implicit,
    AnyTerminator,
    NoTerminator,
    Graph,
}

const OPTIONS: [(&str, RegionOption); 8] = [
    ("one_block", RegionOption::Blocks(BlockCount::One)),
    (
        "at_most_one_block",
        RegionOption::Blocks(BlockCount::AtMostOne),
    ),
    ("not_empty", RegionOption::Blocks(BlockCount::AtLeastOne)),
    ("ends_with", RegionOption::EndsWith),
    ("implicit", RegionOption::Implicit),
    ("any_terminator", RegionOption::AnyTerminator),
    ("no_terminator", RegionOption::NoTerminator),
    ("graph", RegionOption::Graph),
];

impl Checker<'_> {
    pub(super) fn region(&mut self, shape: &Shape, slot: &Slot, options: &[ast::Expr]) -> Region {
        let mut region = Region {
            name: leak_text(slot.name().text.as_str()),
            list: self.is_last_list(shape, slot, "region"),
            blocks: BlockCount::Any,
            ending: Ending::AnyTerminator,
            any_terminator: false,
            graph: false,
        };
        let mut blocks = None;
        let mut ending = None;
        let mut any_terminator = None;
        for expr in options {
            let Some((option, name, arguments)) = self.option("region option", expr, &OPTIONS)
            else {
                continue;
            };
            let count = usize::from(matches!(
                option,
                RegionOption::EndsWith | RegionOption::Implicit
            ));
            if !self.check_arity(name, count..=count, arguments.len()) {
                continue;
            }
            let terminator = arguments.first().and_then(|op| self.op_named(op));
            match option {
                RegionOption::Graph => region.graph = true,
                RegionOption::AnyTerminator => any_terminator = Some(name.span),
                RegionOption::Blocks(count) => {
                    self.state_once(&mut blocks, name.span, "how many blocks the region has");
                    region.blocks = count;
                }
                RegionOption::EndsWith | RegionOption::Implicit | RegionOption::NoTerminator => {
                    self.state_once(&mut ending, name.span, "how the region's blocks end");
                    let with = if let RegionOption::Implicit = option {
                        Ending::Implicit
                    } else {
                        Ending::With
                    };
                    region.ending = terminator.map_or(Ending::NoTerminator, with);
                }
            }
            if let (RegionOption::Implicit, Some(terminator)) = (option, terminator) {
                self.check_can_be_bare(terminator, expr.span);
            }
        }
        match (any_terminator, region.ending) {
            (Some(_), Ending::Implicit(_)) => region.any_terminator = true,
            (Some(span), _) => self.error(
                span,
                "`any_terminator` only makes sense beside `implicit(...)`",
            ),
            (None, _) => {}
        }
        region
    }

    pub(super) fn argument(
        &mut self,
        shape: &Shape,
        slot: &Slot,
        region: &Name,
        count: Option<&ast::Expr>,
    ) -> Argument {
        let mut group = self.group(shape, slot);
        let found = self.field_named(shape, region, "a region", |field| {
            matches!(field, Field::Region(_))
        });
        if found.is_some_and(|found| found.declaration.arity != ast::Arity::One) {
            self.error(region.span, "a list of regions has no named arguments");
        }
        if let (Arity::One, Some(count)) = (group.arity, count) {
            self.error(
                count.span,
                "only a list or an optional argument has a count",
            );
        }
        let count = count.map(|count| self.expr(count, &Kind::Unknown));
        group.inferred = self.infer_argument(shape, &group, count.as_ref()).map(leak);
        let count = count
            .map(|count| count.0)
            .or_else(|| self.equal_list(shape, group.pattern));
        let count = count.filter(|_| group.arity != Arity::One).map(leak);
        Argument {
            group,
            region: found.map_or(0, |found| position(found.field)),
            count,
        }
    }

    /// The arguments of a region must be told apart without looking at the arguments.
    pub(super) fn check_argument_counts(&mut self, shape: &Shape, arguments: &[Argument]) {
        let span = |argument: &Argument| shape.fields[argument.group.name].name().span;
        let open =
            |argument: &&Argument| argument.group.arity != Arity::One && argument.count.is_none();
        for (position, argument) in arguments.iter().enumerate() {
            let mut earlier = arguments[..position]
                .iter()
                .filter(|other| other.region == argument.region);
            if open(&argument)
                && let Some(first) = earlier.find(open)
            {
                let diagnostic = Diagnostic::new(
                    span(argument),
                    "only one argument of a region can take what is left",
                );
                self.report(
                    diagnostic
                        .related(span(first), "this one does")
                        .help("say how many there are with `per`"),
                );
            }
            let is_argument = |leaf| {
                use opdef_tables::Expr;
                matches!(
                    leaf,
                    Expr::Field(Field::Argument(_) | Field::Derived(_))
                        | Expr::TypeOf(Field::Argument(_))
                )
            };
            if argument
                .count
                .is_some_and(|count| super::rewrite::reads(count).into_iter().any(is_argument))
            {
                self.error(
                    span(argument),
                    "the number of arguments cannot depend on arguments or derived attributes",
                );
            }
        }
    }

    pub(super) fn state_once(&mut self, first: &mut Option<Span>, span: Span, what: &str) {
        if let Some(first) = first.replace(span) {
            self.report(
                Diagnostic::new(span, format!("{what} is stated twice"))
                    .related(first, "first stated here"),
            );
        }
    }

    /// The parser puts back an implicit terminator with nothing in it.
    fn check_can_be_bare(&mut self, terminator: opdef_tables::Text, span: Span) {
        let Some(shape) = self
            .known
            .shapes
            .get(&(ast::DefinitionKind::Op, terminator))
        else {
            return;
        };
        let needed = shape.fields.values().find(|slot| {
            matches!(
                slot.field,
                Field::Operand(_) | Field::Result(_) | Field::Attr(_) | Field::Successor(_)
            ) && slot.is_required()
        });
        if let Some(needed) = needed.map(Slot::name) {
            let message = format!(
                "`{terminator}` cannot be implicit, because it needs `{}`",
                needed.text
            );
            self.report(
                Diagnostic::new(span, message)
                    .related(needed.span, "declared here")
                    .help("use `ends_with`"),
            );
        }
    }
}
