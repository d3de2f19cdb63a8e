//! Finds the types that the values of a pattern may have.
//!
//! Constraints cannot be solved in general, so each kind of op is built with each of a few types,
//! and those that verify are its signatures. A typing of a pattern joins those of its ops.

use std::collections::HashMap;
use std::rc::Rc;

use opdef_ir::__private::{tables_of_kind, verify_definition};
use opdef_ir::{Context, Ir, OpKind, Type};
use opdef_tables::{self as tables, Expr, Field, Pattern};

use super::instance::{add_sources, build_op};
use super::template::{Template, TemplateOp};

/// `i8` is first, since its counterexamples are the easiest to read.
pub(super) const TYPES: [&str; 20] = [
    "i8",
    "i3",
    "i2",
    "i1",
    "i4",
    "i16",
    "i32",
    "i64",
    "i128",
    "index",
    "ui8",
    "f32",
    "f16",
    "bf16",
    "f64",
    "complex<f32>",
    "vector<2xi1>",
    "vector<2xi8>",
    "vector<2xf32>",
    "tensor<2x2xf64>",
];

/// More independent types than this in one op are tried only as equal to the last.
const MAX_FREE_TYPES: usize = 3;

/// The search stops after this many.
const MAX_FOUND: usize = 20_000;

/// The types of an op's operands, and then of its results.
type Signature = Vec<Type>;

/// The kind of op, the number of values in each operand field, and the further types to try.
type SearchKey = (OpKind, Vec<usize>, Vec<String>);

#[derive(Default)]
pub(super) struct Signatures {
    known: HashMap<SearchKey, Rc<[Signature]>>,
}

impl Signatures {
    /// Each has a type for each value of the template. The types in `named` are tried too.
    pub(super) fn typings(
        &mut self,
        context: &Context,
        template: &Template,
        named: &[String],
    ) -> Vec<Vec<Type>> {
        let signatures = Vec::from_iter(
            template
                .ops
                .iter()
                .map(|op| self.of(context, template, op, named)),
        );
        let mut found = Vec::new();
        join(
            &template.ops,
            &signatures,
            &vec![None; template.values.len()],
            &mut found,
        );
        found
    }

    fn of(
        &mut self,
        context: &Context,
        template: &Template,
        op: &TemplateOp,
        named: &[String],
    ) -> Rc<[Signature]> {
        let key = (
            op.kind,
            op.operands.iter().map(Vec::len).collect(),
            named.to_vec(),
        );
        Rc::clone(
            self.known
                .entry(key)
                .or_insert_with(|| search(context, template, op, named).into()),
        )
    }
}

fn search(
    context: &Context,
    template: &Template,
    op: &TemplateOp,
    named: &[String],
) -> Vec<Signature> {
    let tables = tables_of_kind(context, op.kind);
    let mut ir = Ir::new(context);
    let texts = TYPES.into_iter().chain(named.iter().map(String::as_str));
    let types =
        Vec::from_iter(texts.map(|text| ir.parse_type(text).expect("this is a builtin type")));
    let values = add_sources(&mut ir, &types);

    // Fields that must have one type share a variable.
    let mut variables = Vec::new();
    let mut variable = |field| {
        let shared = representative(tables, field);
        let known = variables.iter().position(|other| *other == shared);
        let position = known.unwrap_or_else(|| {
            variables.push(shared);
            variables.len() - 1
        });
        position.min(MAX_FREE_TYPES - 1)
    };
    let operand_variables = Vec::from_iter(
        op.operands
            .iter()
            .zip(0..)
            .map(|(values, index)| (!values.is_empty()).then(|| variable(Field::Operand(index)))),
    );
    let result_variables = Vec::from_iter(tables.results.iter().zip(0..).map(|(group, index)| {
        group
            .inferred
            .is_none()
            .then(|| variable(Field::Result(index)))
    }));
    let count = variables.len().min(MAX_FREE_TYPES) as u32;

    let mut signatures = Vec::new();
    for number in 0..types.len().pow(count) {
        let pick =
            |variable: usize| number / types.len().pow(count - 1 - variable as u32) % types.len();
        let operands = op
            .operands
            .iter()
            .zip(&operand_variables)
            .map(|(ids, variable)| match variable {
                Some(variable) => vec![values[pick(*variable)]; ids.len()],
                None => Vec::new(),
            });
        let results = Vec::from_iter(
            result_variables
                .iter()
                .map(|variable| variable.map(|variable| types[pick(variable)])),
        );
        let attr = |position: usize| template.attrs[position].samples[0].clone();
        let Some(made) = build_op(&mut ir, op, &Vec::from_iter(operands), &results, &attr) else {
            continue;
        };
        if verify_definition(&ir, made).is_ok() {
            signatures.push(
                ir.types_of(&[&ir.operands(made)[..], &ir.results(made)].concat())
                    .to_vec(),
            );
        }
        ir.erase(made).expect("nothing uses the new op");
    }
    signatures
}

/// Follows constraints of the form `type(x)`.
fn representative(op: &tables::Op, start: Field) -> Field {
    let mut field = start;
    for _ in 0..op.operands.len() + op.results.len() {
        let pattern = match field {
            Field::Operand(index) => op.operands[usize::from(index)].pattern,
            Field::Result(index) => op.results[usize::from(index)].pattern,
            _ => break,
        };
        let parts = match pattern {
            Pattern::AllOf(parts) => parts,
            _ => std::slice::from_ref(pattern),
        };
        let copied = parts.iter().find_map(|part| match part {
            Pattern::Equals(Expr::TypeOf(other)) => Some(*other),
            _ => None,
        });
        field = copied.unwrap_or(field);
    }
    field
}

/// Extends `assigned` by a signature for each of `ops`, in every way that is consistent.
fn join(
    ops: &[TemplateOp],
    signatures: &[Rc<[Signature]>],
    assigned: &[Option<Type>],
    found: &mut Vec<Vec<Type>>,
) {
    let Some((op, later)) = ops.split_first() else {
        return found.extend(assigned.iter().copied().collect::<Option<Vec<_>>>());
    };
    for signature in signatures[0].iter() {
        let mut extended = assigned.to_vec();
        let mut pairs = op
            .operands
            .iter()
            .flatten()
            .chain(&op.results)
            .zip(signature);
        if found.len() < MAX_FOUND
            && pairs.all(|(&value, ty)| extended[value].get_or_insert(*ty) == ty)
        {
            join(later, &signatures[1..], &extended, found);
        }
    }
}
