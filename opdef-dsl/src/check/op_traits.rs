//! Lowers the traits, effects and value names of an op.

use opdef_tables::{Arity, Effect, EffectKind, Expr, Field, Group, Op, Sort, Traits};

use super::shape::Shape;
use super::{Checker, index};
use crate::Diagnostic;
use crate::ast::{self, Member};
use crate::leak::{leak, leak_slice, leak_text};

#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Stored(Traits),
    EqualLengths,
    NamedResults,
    DefaultDialect,
}

const TRAITS: [(&str, Trait); 12] = [
    ("terminator", Trait::Stored(Traits::TERMINATOR)),
    ("isolated", Trait::Stored(Traits::ISOLATED)),
    ("symbol", Trait::Stored(Traits::SYMBOL)),
    ("symbol_table", Trait::Stored(Traits::SYMBOL_TABLE)),
    ("function", Trait::Stored(Traits::FUNCTION)),
    ("commutative", Trait::Stored(Traits::COMMUTATIVE)),
    ("constant", Trait::Stored(Traits::CONSTANT)),
    (
        "segmented_operands",
        Trait::Stored(Traits::OPERAND_SEGMENTS),
    ),
    ("segmented_results", Trait::Stored(Traits::RESULT_SEGMENTS)),
    ("equal_lengths", Trait::EqualLengths),
    ("named_results", Trait::NamedResults),
    ("default_dialect", Trait::DefaultDialect),
];

const EFFECTS: [(&str, Option<EffectKind>); 7] = [
    ("none", None),
    ("read", Some(EffectKind::Read)),
    ("write", Some(EffectKind::Write)),
    ("allocate", Some(EffectKind::Allocate)),
    ("free", Some(EffectKind::Free)),
    ("recursive", Some(EffectKind::Recursive)),
    ("unknown", Some(EffectKind::Unknown)),
];

impl Checker<'_> {
    /// Sets the traits and names of an op whose fields are lowered.
    pub(super) fn op_traits(&mut self, shape: &Shape, op: &mut Op) {
        let mut equal_lengths = None;
        let mut named_results = false;
        for expr in shape.traits() {
            let Some((found, name, arguments)) = self.option("trait", expr, &TRAITS) else {
                continue;
            };
            let count = usize::from(found == Trait::DefaultDialect);
            if !self.check_arity(name, count..=count, arguments.len()) {
                continue;
            }
            match found {
                Trait::Stored(stored) => {
                    op.traits = op.traits.with(stored);
                    self.check_trait_needs(shape, op, stored, name);
                }
                Trait::EqualLengths => equal_lengths = Some(name.span),
                Trait::NamedResults => named_results = true,
                Trait::DefaultDialect => op.default_dialect = self.dialect_named(&arguments[0]),
            }
        }
        let is_ambiguous = |groups: &[Group]| {
            groups
                .iter()
                .filter(|group| group.arity != Arity::One)
                .count()
                > 1
        };
        match equal_lengths {
            Some(span) if op.traits.has(Traits::OPERAND_SEGMENTS) => {
                self.error(
                    span,
                    "an op cannot have both `equal_lengths` and `segmented_operands`",
                );
            }
            None if is_ambiguous(op.operands) => {
                op.traits = op.traits.with(Traits::OPERAND_SEGMENTS)
            }
            _ => {}
        }
        if is_ambiguous(op.results) {
            op.traits = op.traits.with(Traits::RESULT_SEGMENTS);
        }
        op.names = self.value_names(shape, if named_results { op.results } else { &[] });
    }

    pub(super) fn effects(&mut self, shape: &Shape) -> Option<&'static [Effect]> {
        let mut all = None;
        for member in &shape.members {
            let Member::Effects(effects, condition) = member else {
                continue;
            };
            let all = all.get_or_insert_with(Vec::new);
            let lowered_condition = condition
                .as_ref()
                .map(|condition| leak(self.any_expr(condition)));
            for expr in effects {
                let Some((kind, name, subjects)) = self.option("effect", expr, &EFFECTS) else {
                    continue;
                };
                if matches!(
                    kind,
                    None | Some(EffectKind::Recursive | EffectKind::Unknown)
                ) {
                    self.check_arity(name, 0..=0, subjects.len());
                }
                let Some(kind) = kind else {
                    if let Some(condition) = condition {
                        let diagnostic =
                            Diagnostic::new(condition.span, "`none` cannot have a condition");
                        self.report(
                            diagnostic
                                .help("say when there are effects, as in `effects unknown if ...`"),
                        );
                    }
                    continue;
                };
                let mut fields: Vec<_> = subjects
                    .iter()
                    .map(|subject| self.effect_subject(shape, subject))
                    .collect();
                if fields.is_empty() {
                    fields.push(None);
                }
                all.extend(fields.into_iter().map(|on| Effect {
                    kind,
                    on,
                    condition: lowered_condition,
                }));
            }
        }
        all.map(leak_slice)
    }

    /// Where each of `allowed`, the only traits that may stand here, is stated.
    pub(super) fn plain_traits<'e, const N: usize>(
        &mut self,
        traits: impl IntoIterator<Item = &'e ast::Expr>,
        allowed: [&str; N],
    ) -> [Option<crate::Span>; N] {
        let mut found = [None; N];
        let options = Vec::from_iter(allowed.into_iter().zip(0..N));
        for expr in traits {
            if let Some((position, name, arguments)) = self.option("trait", expr, &options) {
                self.check_arity(name, 0..=0, arguments.len());
                found[position] = Some(name.span);
            }
        }
        found
    }

    fn check_trait_needs(&mut self, shape: &Shape, op: &Op, stored: Traits, name: &ast::Name) {
        let has = |name, suits: fn(Sort) -> bool| {
            op.attrs
                .iter()
                .any(|attr| attr.name == name && suits(attr.sort))
        };
        let need = match stored {
            Traits::SYMBOL
                if shape.fields.contains_key("sym_name")
                    && !has("sym_name", |sort| {
                        matches!(sort, Sort::String | Sort::SymbolName)
                    }) =>
            {
                "its `sym_name` to be a `symbol_name` or a `string`"
            }
            Traits::SYMBOL_TABLE if !matches!(op.regions, [only] if !only.list) => {
                "exactly one region"
            }
            Traits::FUNCTION
                if !["arg_attrs", "res_attrs"]
                    .into_iter()
                    .all(|name| has(name, |sort| matches!(sort, Sort::List(_)))) =>
            {
                "the attributes `arg_attrs` and `res_attrs`, each a `[dictionary]?`"
            }
            _ => return,
        };
        if !["sym_name", "arg_attrs", "res_attrs", "region"]
            .into_iter()
            .any(|word| shape.may_declare(word))
        {
            self.error(
                name.span,
                format!("an op with the trait `{name}` needs {need}"),
            );
        }
    }

    /// The dialect need not be used: it may well be one that uses this one.
    fn dialect_named(&mut self, expr: &ast::Expr) -> Option<opdef_tables::Text> {
        let name = self.path(expr, "the name of a dialect")?;
        let known: Vec<_> = self
            .units
            .iter()
            .map(|unit| unit.name)
            .chain(["builtin"])
            .collect();
        let diagnostic = Diagnostic::new(name.span, format!("unknown dialect `{name}`"))
            .suggest(&name.text, &known);
        if !known.contains(&name.text.as_str())
            && (diagnostic.help.is_some() || name.text.contains('.'))
        {
            self.report(diagnostic);
        }
        Some(leak_text(name.text))
    }

    fn effect_subject(&mut self, shape: &Shape, expr: &ast::Expr) -> Option<Field> {
        let name = self.path(expr, "the name of a field")?;
        let suits = |field| {
            matches!(
                field,
                Field::Operand(_) | Field::Result(_) | Field::Argument(_) | Field::Attr(_)
            )
        };
        Some(
            self.field_named(shape, &name, "a value or a symbol", suits)?
                .field,
        )
    }

    /// Those that are stated, and each of `named_results` that has none under its field's name.
    fn value_names(&mut self, shape: &Shape, named_results: &[Group]) -> &'static [(Field, Expr)] {
        let mut names: Vec<(Field, Expr, Option<crate::Span>)> = Vec::new();
        for member in &shape.members {
            let Member::Name(name, value) = member else {
                continue;
            };
            let suits = |field| {
                matches!(
                    field,
                    Field::Result(_) | Field::Argument(_) | Field::Region(_)
                )
            };
            let slot = self.field_named(shape, name, "a result, an argument or a region", suits);
            let value = self.text(value);
            match (
                slot,
                names
                    .iter_mut()
                    .find(|named| Some(named.0) == slot.map(|slot| slot.field)),
            ) {
                (_, Some(first)) => {
                    self.state_once(&mut first.2, name.span, &format!("the name of `{name}`"))
                }
                (Some(slot), None) => names.push((slot.field, value, Some(name.span))),
                (None, None) => {}
            }
        }
        for (position, result) in named_results.iter().enumerate() {
            let field = Field::Result(index(position));
            if names.iter().all(|named| named.0 != field) {
                names.push((field, Expr::String(result.name), None));
            }
        }
        leak_slice(names.into_iter().map(|(field, value, _)| (field, value)))
    }
}
