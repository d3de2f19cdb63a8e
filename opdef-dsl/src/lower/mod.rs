//! From the model to static tables. This is the only place that leaks memory.
//!
//! Tables are `'static`, so that those made at run time are the same as generated ones. Equal
//! tables are stored once, so lowering a dialect again leaks nothing more.

mod defaults;
mod expr;
mod intern;
mod op;
mod rewrite;
mod syntax;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use opdef_tables as tables;

pub(crate) use defaults::test_defaults;
pub use expr::lower_sort;

use self::expr::Lowering;
use self::intern::{intern, intern_slice, intern_text};
use crate::model::{self, DefinitionKind, Reads};

/// The tables of a dialect that has no mistakes.
pub fn lower(dialect: &model::Dialect) -> &'static tables::Dialect {
    dialect
        .tables
        .get_or_init(|| intern(Lowering::new(dialect).dialect(dialect)))
}

/// The dialect as a context takes it, without hooks. Those that it uses must be registered with it.
pub fn runtime_dialect(dialect: &model::Dialect) -> &'static opdef_ir::Dialect {
    type ByAddress = HashMap<usize, &'static opdef_ir::Dialect>;
    static DIALECTS: LazyLock<Mutex<ByAddress>> = LazyLock::new(Mutex::default);

    let tables = lower(dialect);
    let mut dialects = DIALECTS.lock().unwrap_or_else(PoisonError::into_inner);
    let address = std::ptr::from_ref(tables).addr();
    dialects
        .entry(address)
        .or_insert_with(|| Box::leak(Box::new(opdef_ir::Dialect::from_tables(tables, &[], &[]))))
}

/// A table with an entry for each of `items`.
fn lower_all<T, U: intern::Table>(items: &[T], lower_one: impl FnMut(&T) -> U) -> &'static [U] {
    intern_slice(items.iter().map(lower_one).collect())
}

impl Lowering {
    fn dialect(self, dialect: &model::Dialect) -> tables::Dialect {
        tables::Dialect {
            name: self.dialect,
            uses: lower_all(&dialect.uses, |used| intern_text(&used.name)),
            ops: lower_all(&dialect.ops, |op| self.op(op)),
            types: lower_all(&dialect.types, |definition| self.parametric(definition)),
            attributes: lower_all(&dialect.attributes, |definition| {
                self.parametric(definition)
            }),
            enums: lower_all(&dialect.enums, |enumeration| lower_enum(enumeration)),
            constraints: lower_all(&dialect.constraints, |constraint| tables::Constraint {
                name: intern_text(&constraint.header.name),
                pattern: self.pattern(&constraint.pattern),
            }),
            functions: lower_all(&dialect.functions, |function| tables::Function {
                name: intern_text(&function.header.name),
                body: self.under(function.parameters.len()).expr(&function.body),
            }),
            interfaces: lower_all(&dialect.interfaces, |interface| tables::Interface {
                name: intern_text(&interface.header.name),
                members: lower_all(&interface.members, |member| {
                    intern_text(&member.header.name)
                }),
            }),
            implementations: lower_all(&dialect.implementations, |each| self.implementation(each)),
            annotations: lower_all(&dialect.annotations, |annotation| {
                self.annotation(annotation)
            }),
            entries: lower_all(&dialect.entries, |entry| self.entry(entry)),
            rewrites: lower_all(&dialect.rewrites, |rule| self.rewrite(rule)),
            rewrite_sets: lower_all(&dialect.rewrite_sets, |set| tables::RewriteSet {
                name: intern_text(&set.name),
                summary: intern_text(set.docs.lines().next().unwrap_or_default()),
            }),
            conversions: lower_all(&dialect.conversions, |each| self.conversion(each)),
            closed_annotations: dialect.closed_annotations,
            lenient_placement: dialect.lenient_placement,
            open_types: dialect.open_types,
            open_attributes: dialect.open_attributes,
            hooks: lower_all(&dialect.hooks, |hook| tables::Hook {
                name: intern_text(&hook.name),
                kind: hook.kind,
            }),
        }
    }

    fn parametric(self, definition: &model::Parametric) -> tables::Parametric {
        tables::Parametric {
            name: intern_text(&definition.header.name),
            params: lower_all(&definition.params, |param| self.attr_field(param)),
            identified: definition.identified,
            rules: self.rules(&definition.rules),
            alias: self.optional_expr(definition.alias.as_ref()),
            syntax: self.syntax(&definition.syntax),
        }
    }

    fn implementation(self, implementation: &model::Implementation) -> tables::Implementation {
        let target = match &implementation.target {
            model::Target::Class(class) => tables::Target::Class(*class),
            model::Target::Definition(kind, name) => match kind {
                DefinitionKind::Op => tables::Target::Op(intern_text(name)),
                DefinitionKind::Type => tables::Target::Type(intern_text(name)),
                DefinitionKind::Attribute => tables::Target::Attribute(intern_text(name)),
            },
        };
        tables::Implementation {
            interface: intern_text(&implementation.interface),
            target,
            members: self.exprs(&implementation.members),
        }
    }

    fn annotation(self, annotation: &model::Annotation) -> tables::Annotation {
        let keys = annotation.entry_keys.as_ref();
        tables::Annotation {
            field: self.attr_field(&annotation.field),
            place: annotation.place,
            subject: self.pattern(&annotation.subject.pattern),
            subject_text: intern_text(&annotation.subject.text),
            lenient: annotation.lenient,
            rules: self
                .under(model::Annotation::LOCALS)
                .rules(&annotation.rules),
            entry_keys: keys.map(|keys| intern(keys.each_ref().map(|key| intern_text(key)))),
        }
    }

    fn entry(self, entry: &model::Entry) -> tables::Entry {
        tables::Entry {
            name: intern_text(&entry.header.name),
            annotation: intern_text(&entry.annotation),
            subject: self.pattern(&entry.subject.pattern),
            subject_text: intern_text(&entry.subject.text),
            params: lower_all(&entry.params, |param| self.attr_field(param)),
            rules: self.under(1 + entry.params.len()).rules(&entry.rules),
        }
    }

    fn attr_field(self, field: &model::AttrField) -> tables::AttrField {
        tables::AttrField {
            name: intern_text(&field.header.name),
            sort: expr::lower_sort(&field.sort),
            pattern: intern(self.pattern(&field.pattern)),
            text: intern_text(&field.text),
            optional: field.optional,
            default: self.optional_expr(field.default.as_ref().map(|default| &default.value)),
            in_dictionary: field.in_dictionary,
        }
    }

    fn rules(self, rules: &[model::Rule]) -> &'static [tables::Rule] {
        lower_all(rules, |rule| match rule {
            model::Rule::Require {
                condition,
                message,
                warning,
                ..
            } => tables::Rule::Require {
                condition: self.expr_ref(condition),
                message: self.expr_ref(message),
                warning: *warning,
                is_local: Reads::of_condition(condition).is_local(),
                local_guard: local_guard(condition).map(|guard| self.expr_ref(guard)),
            },
            model::Rule::Hook(index) => tables::Rule::Hook(*index),
        })
    }
}

/// The `a` of `a implies b`, if only `b` keeps the condition from being local.
fn local_guard(condition: &model::Expr) -> Option<&model::Expr> {
    let model::ExprKind::Binary(tables::BinaryOp::Implies, guard, rest) = &condition.kind else {
        return None;
    };
    let is_local = |expr| Reads::of_condition(expr).is_local();
    (is_local(guard) && !is_local(rest)).then_some(guard)
}

fn lower_enum(enumeration: &model::Enum) -> tables::Enum {
    tables::Enum {
        name: intern_text(&enumeration.header.name),
        width: enumeration.width,
        separator: enumeration.separator.as_deref().map(intern_text),
        cases: lower_all(&enumeration.cases, |case| {
            (intern_text(&case.header.name), case.value)
        }),
    }
}
