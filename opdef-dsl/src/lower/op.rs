//! Lowers ops.

use opdef_tables::{self as tables, Field, FieldChecks};

use super::expr::{Lowering, lower_sort};
use super::intern::{intern, intern_text};
use super::lower_all;
use crate::model::{self, Pattern, Reads};

impl Lowering {
    pub(super) fn op(self, op: &model::Op) -> tables::Op {
        let fields = &op.fields;
        tables::Op {
            name: intern_text(&op.header.name),
            operands: lower_all(&fields.operands, |group| self.group(group)),
            results: lower_all(&fields.results, |group| self.group(group)),
            attrs: lower_all(&fields.attrs, |attr| self.attr_field(attr)),
            regions: lower_all(&fields.regions, lower_region),
            arguments: lower_all(&fields.arguments, |argument| tables::Argument {
                group: self.group(&argument.group),
                region: argument.region,
                count: self.optional_expr(argument.count.as_ref()),
            }),
            successors: lower_all(&fields.successors, |successor| tables::Successor {
                name: intern_text(&successor.header.name),
                list: successor.list,
                operands: successor.operands,
            }),
            derived: lower_all(&fields.derived, |derived| tables::Derived {
                name: intern_text(&derived.header.name),
                sort: lower_sort(&derived.sort),
                value: self.expr(&derived.value),
            }),
            traits: op.traits,
            default_dialect: op.default_dialect.as_deref().map(intern_text),
            effects: op
                .effects
                .as_ref()
                .map(|effects| lower_all(effects, |effect| self.effect(effect))),
            field_checks: field_checks(op),
            rules: self.rules(&op.rules),
            names: lower_all(&op.names, |(field, name)| (*field, self.expr(name))),
            syntax: op.syntax.as_ref().map(|syntax| self.syntax(syntax)),
            meaning: self.meaning(op),
        }
    }

    fn group(self, group: &model::Group) -> tables::Group {
        tables::Group {
            name: intern_text(&group.header.name),
            arity: group.arity,
            pattern: intern(self.pattern(&group.pattern)),
            text: intern_text(&group.text),
            inferred: self.optional_expr(group.inferred.as_ref()),
        }
    }

    fn effect(self, effect: &model::Effect) -> tables::Effect {
        tables::Effect {
            kind: effect.kind,
            on: effect.on,
            resource: effect.resource.as_deref().map(intern_text),
            condition: self.optional_expr(effect.condition.as_ref()),
        }
    }
}

fn lower_region(region: &model::Region) -> tables::Region {
    tables::Region {
        name: intern_text(&region.header.name),
        list: region.list,
        blocks: region.blocks,
        ending: match &region.ending {
            model::Ending::AnyTerminator => tables::Ending::AnyTerminator,
            model::Ending::NoTerminator => tables::Ending::NoTerminator,
            model::Ending::With(name) => tables::Ending::With(intern_text(name)),
            model::Ending::Implicit(name) => tables::Ending::Implicit(intern_text(name)),
        },
        any_terminator: region.any_terminator,
        graph: region.graph,
    }
}

/// What the verifier needs in order to check each signature of the op only once.
fn field_checks(op: &model::Op) -> FieldChecks {
    let fields = &op.fields;
    let groups = fields
        .operands
        .iter()
        .chain(&fields.results)
        .map(|group| &group.pattern);
    let patterns = groups.chain(fields.attrs.iter().map(|attr| &attr.pattern));
    let mut local_checks = Vec::from_iter(patterns.map(Reads::of_pattern));
    if !local_checks.iter().all(Reads::is_local) {
        return FieldChecks::NotLocal;
    }

    let conditions = op.rules.iter().filter_map(|rule| match rule {
        model::Rule::Require { condition, .. } => {
            let cached_part = super::local_guard(condition).unwrap_or(condition);
            Some(Reads::of_condition(cached_part))
        }
        model::Rule::Hook(_) => None,
    });
    local_checks.extend(conditions.filter(Reads::is_local));
    let is_read = |slot| {
        local_checks
            .iter()
            .flat_map(Reads::mentioned_fields)
            .any(|field| field == Field::Attr(slot))
    };
    let mut unread_strings = 0;
    for (attr, slot) in fields.attrs.iter().zip(0..u64::BITS as u16) {
        if attr.sort.is_string() && attr.pattern == Pattern::Any && !is_read(slot) {
            unread_strings |= 1 << slot;
        }
    }
    FieldChecks::Local { unread_strings }
}
