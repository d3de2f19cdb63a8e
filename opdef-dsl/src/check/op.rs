//! Lowers ops.

use opdef_tables::{Field, Op};

use super::Checker;
use super::frame::Frame;
use super::rust_names::{field_model, rust_type_name};
use super::shape::Shape;
use crate::ast::{DefinitionKind, FieldKind, Header};
use crate::leak::{leak, leak_slice};
use crate::model;
use crate::naming::TypeKind;
use crate::scope::Owner;

impl Checker<'_> {
    pub(super) fn ops(&mut self) -> Vec<model::Op> {
        let ops = self.unit.ops.values().map(|declared| {
            let shape = self.known.shapes[&(DefinitionKind::Op, declared.full_name)].clone();
            self.in_frame(Frame::of(&shape), |this| {
                this.op(&shape, &declared.item.header)
            })
        });
        ops.collect()
    }

    fn op(&mut self, shape: &Shape, header: &Header) -> model::Op {
        let mistakes = self.mistakes;
        let mut op = self.op_fields(shape);
        self.op_traits(shape, &mut op);
        let sound = self.mistakes == mistakes;
        op.effects = self.effects(shape);
        let (rules, rule_texts) = self.rules(shape);
        op.rules = rules;
        let (syntax, syntax_text) = self.custom_syntax(shape, Owner::Op(&op), sound);
        op.syntax = syntax;
        self.check_op_names(shape, op.traits);

        let fields = |is_kind: fn(&Field) -> bool| {
            let slots = shape.fields.values().filter(|slot| is_kind(&slot.field));
            let models = slots.map(|slot| match &slot.declaration.kind {
                FieldKind::Derived(value) => field_model(&slot.declaration.header, Some(value)),
                _ => field_model(&slot.declaration.header, slot.default()),
            });
            models.collect()
        };
        model::Op {
            tables: leak(op),
            docs: header.docs.clone(),
            rust_name: rust_type_name(TypeKind::Op, header),
            operands: fields(|field| matches!(field, Field::Operand(_))),
            results: fields(|field| matches!(field, Field::Result(_))),
            attrs: fields(|field| matches!(field, Field::Attr(_))),
            regions: fields(|field| matches!(field, Field::Region(_))),
            arguments: fields(|field| matches!(field, Field::Argument(_))),
            successors: fields(|field| matches!(field, Field::Successor(_))),
            derived: fields(|field| matches!(field, Field::Derived(_))),
            order: shape.fields.values().map(|slot| slot.field).collect(),
            rules: rule_texts,
            syntax: syntax_text,
        }
    }

    fn op_fields(&mut self, shape: &Shape) -> Op {
        let mistakes = self.mistakes;
        let mut operands = Vec::new();
        let mut results = Vec::new();
        let mut attrs = Vec::new();
        let mut derived = Vec::new();
        let mut regions = Vec::new();
        let mut arguments = Vec::new();
        let mut successors = Vec::new();
        for slot in shape.fields.values() {
            match &slot.declaration.kind {
                FieldKind::Operand(_) => operands.push(self.group(shape, slot)),
                FieldKind::Result { .. } => results.push(self.group(shape, slot)),
                FieldKind::Attr { .. } | FieldKind::Param(_) => attrs.push(self.attr_field(slot)),
                FieldKind::Derived(value) => derived.push(self.derived(slot, value)),
                FieldKind::Region(options) => regions.push(self.region(shape, slot, options)),
                FieldKind::Argument { region, count } => {
                    arguments.push(self.argument(shape, slot, region, count.as_ref()))
                }
                FieldKind::Successor(passed) => {
                    successors.push(self.successor(shape, slot, passed.as_ref()))
                }
            }
        }
        if self.mistakes == mistakes && !self.budget.is_spent() {
            self.refuse_recursive_derived(shape, &derived);
            self.check_argument_counts(shape, &arguments);
            self.infer_results(shape, &operands, &mut results);
        }
        Op {
            name: shape.name,
            operands: leak_slice(operands),
            results: leak_slice(results),
            attrs: leak_slice(attrs),
            regions: leak_slice(regions),
            arguments: leak_slice(arguments),
            successors: leak_slice(successors),
            derived: leak_slice(derived),
            ..Op::EMPTY
        }
    }
}
