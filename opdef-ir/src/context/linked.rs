//! Tables with their names resolved and their expressions compiled.
//!
//! A definition is linked when it is first used, so that registering hundreds of ops costs next to
//! nothing.

use opdef_tables::{self as tables, BuiltinSort, Expr, Field, FieldChecks, Pattern, Rule, Sort};

use super::info::AnnotationInfo;
use super::{Dialect, EntryInfo, Hook, ImplementationInfo, Item, OpInfo, ParametricInfo};
use crate::eval::{Code, Env, Scratch, Test, This};
use crate::values::Cases;
use crate::{Attr, AttrDef, AttrKind, Context, Ir, Name, Type};

pub(crate) struct LinkedOp {
    pub(crate) operands: Box<[LinkedGroup]>,
    pub(crate) results: Box<[LinkedGroup]>,
    pub(crate) arguments: Box<[LinkedGroup]>,
    /// For each of `arguments`, how many there are.
    pub(crate) argument_counts: Box<[Option<Code>]>,
    pub(crate) attrs: Box<[LinkedField]>,
    /// The slots of a new op, as bits, up to the last that has a stored default.
    pub(crate) initial_slots: Box<[u64]>,
    pub(crate) derived: Box<[(LinkedSort, Code)]>,
    /// Every field, by name.
    pub(crate) fields: Box<[(Name, Field)]>,
    /// For each region, the op that must end its blocks.
    pub(crate) terminators: Box<[Option<crate::OpKind>]>,
    pub(crate) rules: Box<[LinkedRule]>,
    /// The positions of the `rules` that see more than the op's attributes and types.
    pub(crate) nonlocal_rules: Box<[usize]>,
    /// Whether the constraints on operands, results and attributes see no more than that.
    pub(crate) has_local_fields: bool,
    /// A bit for each string that none of those constraints and rules sees, such as a name.
    pub(crate) unread_strings: u64,
    /// Set if the op has one result, single operands, and no segments, regions or successors.
    pub(crate) plain_result: Option<PlainResult>,
    /// For each effect, when it applies.
    pub(crate) effect_conditions: Box<[EffectCondition]>,
    pub(crate) names: Box<[(Field, Code)]>,
}

pub(crate) enum EffectCondition {
    Always,
    If(Code),
    /// That of the effect before, as in `effects read, write if ...`.
    LikePrevious,
}

#[derive(Clone, Copy)]
pub(crate) enum PlainResult {
    LikeOperand(u16),
    Other,
}

pub(crate) struct LinkedParametric {
    pub(crate) params: Box<[LinkedField]>,
    pub(crate) rules: Box<[LinkedRule]>,
    pub(crate) alias: Option<Code>,
}

pub(crate) struct LinkedAnnotation {
    pub(crate) field: LinkedField,
    pub(crate) subject: Test,
    pub(crate) rules: Box<[LinkedRule]>,
}

pub(crate) struct LinkedEntry {
    pub(crate) subject: Test,
    pub(crate) params: Box<[LinkedField]>,
    pub(crate) rules: Box<[LinkedRule]>,
}

pub(crate) struct LinkedGroup {
    pub(crate) tables: &'static tables::Group,
    /// What must equal the type, or the list of types.
    pub(crate) equals: Box<[Code]>,
    /// What each type must pass besides.
    pub(crate) test: Option<Test>,
    pub(crate) inferred: Option<Code>,
}

pub(crate) struct LinkedField {
    pub(crate) tables: &'static tables::AttrField,
    pub(crate) name: Name,
    pub(crate) sort: LinkedSort,
    pub(crate) test: Option<Test>,
    pub(crate) default: Option<Attr>,
}

pub(crate) enum LinkedRule {
    Require {
        condition: Code,
        message: &'static Expr,
        warning: bool,
        is_local: bool,
        /// Where this is false, the condition holds. It sees only attributes and types.
        local_guard: Option<Code>,
    },
    Hook(Hook),
}

/// A [`Sort`] in one context.
pub(crate) enum LinkedSort {
    /// A sort that names nothing.
    Plain(Sort),
    Number(Type),
    List(Box<LinkedSort>),
    Array(Type),
    Enum(Type, &'static tables::Enum),
    Attribute(AttrDef),
}

impl OpInfo {
    #[inline]
    pub(crate) fn linked(&self, ir: &Ir) -> &LinkedOp {
        self.linked
            .get_or_init(|| Box::new(LinkedOp::new(ir, self)))
    }

    /// If not, no op of this kind has ever been made in the context, since that links it.
    #[inline]
    pub(crate) fn may_have_ops(&self) -> bool {
        self.linked.get().is_some()
    }
}

impl ParametricInfo {
    #[inline]
    pub(crate) fn linked(&self, ir: &Ir) -> &LinkedParametric {
        self.linked.get_or_init(|| LinkedParametric {
            params: self
                .tables
                .params
                .iter()
                .map(|param| LinkedField::new(ir, param))
                .collect(),
            rules: link_rules(ir.context(), self.dialect, self.tables.rules),
            alias: self
                .tables
                .alias
                .map(|alias| Code::new(ir.context(), alias)),
        })
    }
}

impl AnnotationInfo {
    pub(crate) fn linked(&self, ir: &Ir) -> &LinkedAnnotation {
        self.linked.get_or_init(|| LinkedAnnotation {
            field: LinkedField::new(ir, &self.tables.field),
            subject: Test::new(ir.context(), &self.tables.subject),
            rules: link_rules(ir.context(), self.dialect, self.tables.rules),
        })
    }
}

impl EntryInfo {
    pub(crate) fn linked(&self, ir: &Ir) -> &LinkedEntry {
        self.linked.get_or_init(|| LinkedEntry {
            subject: Test::new(ir.context(), &self.tables.subject),
            params: self
                .tables
                .params
                .iter()
                .map(|param| LinkedField::new(ir, param))
                .collect(),
            rules: link_rules(ir.context(), self.dialect, self.tables.rules),
        })
    }
}

impl ImplementationInfo {
    pub(crate) fn members(&self, context: &Context) -> &[(Name, Code)] {
        self.members.get_or_init(|| {
            let names = context.registry().interfaces[usize::from(self.interface.0)].members;
            names
                .iter()
                .zip(self.tables.members)
                .map(|(name, expr)| (context.name(name), Code::new(context, expr)))
                .collect()
        })
    }
}

impl LinkedOp {
    fn new(ir: &Ir, info: &OpInfo) -> Self {
        let context = ir.context();
        let op = info.tables;
        let code = |expr| Code::new(context, expr);
        let group = |group| LinkedGroup::new(context, group);
        let attrs: Box<[_]> = op
            .attrs
            .iter()
            .map(|attr| LinkedField::new(ir, attr))
            .collect();
        let mut initial_slots = Vec::from_iter(
            attrs
                .iter()
                .map(|attr| attr.stored_default().map_or(0, Attr::bits)),
        );
        initial_slots.truncate(
            initial_slots
                .iter()
                .rposition(|&bits| bits != 0)
                .map_or(0, |last| last + 1),
        );
        let terminator = |region: &tables::Region| match region.ending {
            tables::Ending::With(name) | tables::Ending::Implicit(name) => context.op_kind(name),
            _ => None,
        };
        let rules = link_rules(context, info.dialect, op.rules);
        let is_nonlocal =
            |&index: &usize| !matches!(rules[index], LinkedRule::Require { is_local: true, .. });
        let groups = || op.operands.iter().chain(op.results);
        let is_plain = groups().all(|group| group.arity == tables::Arity::One)
            && (info.segments, op.regions.len(), op.successors.len()) == ([0, 0], 0, 0);
        Self {
            nonlocal_rules: (0..rules.len()).filter(is_nonlocal).collect(),
            has_local_fields: op.field_checks != FieldChecks::NotLocal,
            unread_strings: match op.field_checks {
                FieldChecks::Local { unread_strings } => unread_strings,
                FieldChecks::NotLocal => 0,
            },
            plain_result: match op.results {
                _ if !is_plain => None,
                [
                    tables::Group {
                        inferred: Some(Expr::TypeOf(Field::Operand(index))),
                        ..
                    },
                ] => Some(PlainResult::LikeOperand(*index)),
                [_] => Some(PlainResult::Other),
                _ => None,
            },
            operands: op.operands.iter().map(group).collect(),
            results: op.results.iter().map(group).collect(),
            arguments: op
                .arguments
                .iter()
                .map(|argument| group(&argument.group))
                .collect(),
            argument_counts: op
                .arguments
                .iter()
                .map(|argument| argument.count.map(code))
                .collect(),
            attrs,
            initial_slots: initial_slots.into(),
            derived: op
                .derived
                .iter()
                .map(|it| (LinkedSort::new(context, it.sort), code(&it.value)))
                .collect(),
            fields: field_names(op)
                .map(|(name, field)| (context.name(name), field))
                .collect(),
            terminators: op.regions.iter().map(terminator).collect(),
            rules,
            effect_conditions: link_effect_conditions(context, op.effects.unwrap_or_default()),
            names: op
                .names
                .iter()
                .map(|(field, name)| (*field, code(name)))
                .collect(),
        }
    }
}

impl LinkedGroup {
    fn new(context: &Context, tables: &'static tables::Group) -> Self {
        let mut equals = Vec::new();
        let mut others = Vec::new();
        let mut pending = vec![tables.pattern];
        while let Some(pattern) = pending.pop() {
            match pattern {
                Pattern::Any => {}
                Pattern::AllOf(parts) => pending.extend(parts.iter().rev()),
                // Without its hook, a result may have any type.
                Pattern::Equals(expr) if Code::missing_hook(context, expr).is_some() => {}
                Pattern::Equals(expr) => equals.push(Code::new(context, expr).limited()),
                _ => others.push(Test::new(context, pattern)),
            }
        }
        let inferred = tables.inferred.map(|expr| Code::new(context, expr));
        Self {
            tables,
            equals: equals.into(),
            test: Test::of_field(others),
            inferred,
        }
    }
}

impl LinkedField {
    fn new(ir: &Ir, tables: &'static tables::AttrField) -> Self {
        let context = ir.context();
        let sort = LinkedSort::new(context, tables.sort);
        let default = tables.default.and_then(|default| {
            let mut scratch = Scratch::default();
            scratch.checks = crate::ir::Checks::SortsOnly;
            Code::new(context, default)
                .run(&mut Env::new(ir, This::Nothing, &mut scratch))
                .to_attr(ir, &sort)
        });
        let mut tests = Vec::from_iter(
            (*tables.pattern != Pattern::Any).then(|| Test::new(context, tables.pattern)),
        );
        tests.extend(Test::wrapper_rules(context, &sort));
        if let (Some(expr @ (Expr::Attribute(..) | Expr::Type(..))), Some(default)) =
            (tables.default, default)
        {
            tests.push(Test::sound_default(context, expr, default));
        }
        let test = Test::of_field(tests);
        Self {
            tables,
            name: context.name(tables.name),
            sort,
            test,
            default,
        }
    }

    /// What fills the slot when nothing is given.
    #[inline]
    pub(crate) fn stored_default(&self) -> Option<Attr> {
        self.default.filter(|_| !self.tables.optional)
    }
}

impl LinkedSort {
    pub(crate) fn new(context: &Context, sort: Sort) -> Self {
        match sort {
            Sort::BOOL => Self::Number(Type::I1),
            Sort::Number(scalar) => Self::Number(context.scalar_type(scalar)),
            Sort::List(element) => Self::List(Box::new(Self::new(context, *element))),
            Sort::Array(scalar) => Self::Array(context.scalar_type(scalar)),
            Sort::Enum(name) => {
                let tables = context.enum_tables(name);
                Self::Enum(
                    context.scalar_type(tables::Scalar::Signless(tables.width)),
                    tables,
                )
            }
            Sort::Attribute(name) => Self::Attribute(
                context
                    .registry()
                    .attr_def(context.registry().resolve(Item::Attribute, name)),
            ),
            _ => Self::Plain(sort),
        }
    }

    /// Whether `attr` is of this sort.
    #[inline]
    pub(crate) fn admits(&self, context: &Context, attr: Attr) -> bool {
        match *self {
            Self::Attribute(wanted) => attr.def() == Some(wanted),
            Self::Number(wanted) if let Some((ty, _)) = attr.as_small_integer() => ty == wanted,
            Self::Plain(Sort::ANY) => true,
            Self::Plain(sort) if Attr::tag_of(sort) == attr.tag() => true,
            _ => self.admits_kind(context, attr),
        }
    }

    fn admits_kind(&self, context: &Context, attr: Attr) -> bool {
        use AttrKind as A;
        match (self, context.attr_kind(attr)) {
            (
                Self::Number(wanted),
                A::Integer { ty, .. } | A::WideInteger { ty, .. } | A::Float { ty, .. },
            ) => ty == *wanted,
            (Self::List(sort), A::Array(elements)) => elements
                .iter()
                .all(|&element| sort.admits(context, element)),
            (Self::Array(wanted), A::DenseArray { element, .. }) => element == *wanted,
            (Self::Enum(wanted, tables), A::Integer { ty, value }) => {
                ty == *wanted && tables.admits(value)
            }
            (&Self::Plain(Sort::Builtin(sort)), kind) => is_of_builtin_sort(sort, kind),
            _ => false,
        }
    }
}

fn is_of_builtin_sort(sort: BuiltinSort, kind: AttrKind<'_>) -> bool {
    use AttrKind as A;
    match sort {
        BuiltinSort::Any => true,
        BuiltinSort::Unit => matches!(kind, A::Unit),
        BuiltinSort::Bool => matches!(kind, A::Integer { ty: Type::I1, .. }),
        BuiltinSort::Integer => matches!(kind, A::Integer { .. } | A::WideInteger { .. }),
        BuiltinSort::Float => matches!(kind, A::Float { .. }),
        BuiltinSort::String | BuiltinSort::SymbolName => {
            matches!(kind, A::String(_) | A::TypedString { .. })
        }
        BuiltinSort::Symbol => matches!(kind, A::Symbol(_)),
        BuiltinSort::SymbolPath => matches!(kind, A::Symbol(_) | A::NestedSymbol(_)),
        BuiltinSort::Type => matches!(kind, A::Type(_)),
        BuiltinSort::Dictionary => matches!(kind, A::Dictionary(_)),
        BuiltinSort::Elements => matches!(
            kind,
            A::DenseElements { .. }
                | A::DenseStrings { .. }
                | A::SparseElements { .. }
                | A::DenseResource { .. }
        ),
        BuiltinSort::AffineMap => matches!(kind, A::AffineMap { .. }),
        BuiltinSort::Location => matches!(kind, A::Location(_)),
        BuiltinSort::Distinct => matches!(kind, A::Distinct { .. }),
    }
}

fn link_effect_conditions(context: &Context, effects: &[tables::Effect]) -> Box<[EffectCondition]> {
    let mut previous = None;
    let link = |effect: &tables::Effect| {
        let is_repeated = std::mem::replace(&mut previous, effect.condition) == effect.condition;
        match effect.condition {
            None => EffectCondition::Always,
            Some(_) if is_repeated => EffectCondition::LikePrevious,
            Some(condition) => EffectCondition::If(Code::new(context, condition)),
        }
    };
    effects.iter().map(link).collect()
}

/// A hook that a loaded dialect lacks is left out.
fn link_rules(context: &Context, dialect: &Dialect, rules: &'static [Rule]) -> Box<[LinkedRule]> {
    let link = |rule: &Rule| match *rule {
        Rule::Require {
            condition,
            message,
            warning,
            is_local,
            local_guard,
        } => Some(LinkedRule::Require {
            condition: Code::new(context, condition).limited_condition(),
            message,
            warning,
            is_local,
            local_guard: local_guard.map(|guard| Code::new(context, guard).limited_condition()),
        }),
        Rule::Hook(index) => dialect.hook(index).map(LinkedRule::Hook),
    };
    rules.iter().filter_map(link).collect()
}

fn field_names(op: &tables::Op) -> impl Iterator<Item = (&'static str, Field)> {
    fn named<T>(
        items: &'static [T],
        name: fn(&T) -> &'static str,
        field: fn(u16) -> Field,
    ) -> impl Iterator<Item = (&'static str, Field)> {
        items.iter().map(name).zip((0..).map(field))
    }
    named(op.operands, |it| it.name, Field::Operand)
        .chain(named(op.results, |it| it.name, Field::Result))
        .chain(named(op.attrs, |it| it.name, Field::Attr))
        .chain(named(op.regions, |it| it.name, Field::Region))
        .chain(named(op.arguments, |it| it.group.name, Field::Argument))
        .chain(named(op.successors, |it| it.name, Field::Successor))
        .chain(named(op.derived, |it| it.name, Field::Derived))
}
