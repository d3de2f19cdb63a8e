//! From DRR's `Pattern` records to rewrite rules.
//!
//! A constraint on an op may be weakened, but one on a rule may not: the rule would fire where it
//! is wrong. So a pattern is translated whole, or becomes a comment.

mod condition;
mod guards;
mod replacement;
mod source;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;
use opdef_tables::FLOAT_NAMES;

use self::guards::Guards;
use crate::dialect::{Importer, dialect_name};
use crate::op::{Arity, arity_of, name_or_numbered, unwrap_variable};
use crate::output::{Declaration, Item};
use crate::records::{Dag, Record, Records};
use crate::sort::IntegerSort;
use crate::summary::PatternOrigins;
use crate::{text, traits};

/// Each `either` doubles the number of rules.
const MAX_EITHERS: u32 = 4;

/// Words that a rule would not take for the name of what it has matched.
const RULE_WORDS: [&str; 6] = ["as", "const", "erase", "index", "none", "unit"];

/// Why a pattern has no rule.
enum Obstacle {
    /// This piece of it is not understood.
    Cpp(String),
    /// The op of this name is not known.
    UnknownOp(String),
}

type Translated<T> = Result<T, Obstacle>;

/// An op as a pattern sees it.
struct Signature<'a> {
    record: Record<'a>,
    /// As a rule writes it.
    name: String,
    /// Operands and attributes, in the order in which a pattern gives them.
    slots: Vec<Slot<'a>>,
    /// The name of each result field, and whether it is one value.
    results: Vec<(String, bool)>,
}

struct Slot<'a> {
    name: String,
    /// The constraint, attribute or property.
    record: Record<'a>,
    /// `None` for an attribute.
    arity: Option<Arity>,
}

/// What a name of the pattern stands for.
#[derive(Clone)]
struct Binding<'a> {
    text: String,
    kind: BindingKind<'a>,
}

#[derive(Clone, Copy)]
enum BindingKind<'a> {
    Value,
    Values,
    /// The attribute of this declaration.
    Attr(Record<'a>),
}

/// Translates one pattern, with one choice of order for each `either`.
struct RuleTranslator<'i, 'a> {
    importer: &'i mut Importer<'a>,
    /// The names of all enum cases, which a rule would read as those.
    cases: &'i HashSet<&'a str>,
    /// How often the pattern has each name.
    mentions: HashMap<&'a str, usize>,
    bindings: HashMap<String, Binding<'a>>,
    /// The names that the rule has bound.
    taken: HashSet<String>,
    conditions: Vec<String>,
    /// `None` unless the rule is to be guarded.
    guards: Option<Guards>,
    /// Each is `let x = ... in`.
    lets: Vec<String>,
    /// A bit for each `either`, set if it is swapped.
    swaps: u32,
    eithers: u32,
}

impl<'a> Importer<'a> {
    /// The rules for the patterns that match an op of the dialect. With `set`, they form the named
    /// set of that name.
    pub(crate) fn patterns(
        &mut self,
        records: &'a Records,
        set: Option<&str>,
    ) -> (Vec<Item>, PatternOrigins) {
        let is_own =
            |pattern: &Record<'_>| matched_ops(*pattern).any(|op| dialect_name(op) == self.name);
        let mut own = Vec::from_iter(records.instances("Pattern").into_iter().filter(is_own));
        // DRR tries the pattern with the highest benefit first, and opdef the first rule.
        own.sort_by_cached_key(|&pattern| Reverse(benefit(pattern)));
        let cases = records
            .instances("EnumCase")
            .into_iter()
            .flat_map(|case| [case.text("str"), case.text("symbol")]);
        let cases = HashSet::from_iter(cases);

        let mut patterns = PatternOrigins::default();
        let mut rules = Vec::new();
        let mut untranslated = Vec::new();
        for pattern in own {
            let label = label(pattern);
            let uses = self.uses.len();
            match self.rules(pattern, &label, &cases) {
                Ok(declarations) => rules.extend(declarations),
                Err(obstacle) => {
                    self.uses.truncate(uses);
                    let cause = match obstacle {
                        Obstacle::Cpp(piece) => {
                            patterns.needing_cpp += 1;
                            text::abbreviate(&piece)
                        }
                        Obstacle::UnknownOp(name) => {
                            patterns.lacking_an_op += 1;
                            format!("the op `{name}`")
                        }
                    };
                    untranslated.push(format!("the pattern {label}, which needs {cause}"));
                }
            }
            patterns.labels.push(label);
        }
        let mut items = Vec::new();
        match set {
            Some(name) => items.push(Item {
                body: Some(rules),
                ..Item::line(format!("rewrites {}", text::name(name)))
            }),
            None => items.extend(rules.into_iter().map(Item::line)),
        }
        if !untranslated.is_empty() {
            items.push(Item {
                untranslated,
                ..Item::default()
            });
        }
        (items, patterns)
    }

    /// One rule for each order of the operands in an `either`.
    fn rules(
        &mut self,
        pattern: Record<'a>,
        label: &str,
        cases: &HashSet<&'a str>,
    ) -> Translated<Vec<Declaration>> {
        let mut rules = Vec::new();
        let mut count = 1;
        while rules.len() < count {
            let swaps = rules.len() as u32;
            let suffix = if swaps == 0 { "" } else { ", in another order" };
            let mut versions = Vec::new();
            for is_guarded in [false, true] {
                let mut translator = RuleTranslator::new(self, pattern, cases, swaps);
                let rule = translator.rule(pattern, is_guarded)?;
                count = 1 << translator.eithers;
                versions.push(format!("/// {label}{suffix}\n{rule}"));
            }
            rules.push(Declaration::with_fallbacks(versions));
        }
        Ok(rules)
    }

    fn signature(&mut self, op: Record<'a>) -> Translated<Signature<'a>> {
        if !op.is("Op") {
            return Err(describe(op));
        }
        let dialect = dialect_name(op);
        let full_name = format!("{dialect}.{}", op.text("opName"));
        let unknown = || Obstacle::UnknownOp(full_name.clone());
        let mut slots = Vec::new();
        for (index, argument) in op.dag("arguments").enumerate() {
            let record = unwrap_variable(argument.record.ok_or_else(unknown)?);
            let is_attribute = record.is("Attr") || record.is("Property");
            slots.push(Slot {
                name: text::name(&name_or_numbered(argument, "operand", index)),
                record,
                arity: (!is_attribute).then(|| arity_of(record)),
            });
        }
        let mut results = Vec::new();
        for (index, result) in op.dag("results").enumerate() {
            let arity = arity_of(unwrap_variable(result.record.ok_or_else(unknown)?));
            results.push((
                text::name(&name_or_numbered(result, "result", index)),
                arity == Arity::Single,
            ));
        }
        if dialect != self.name {
            // Operands go by position and attributes by their text name, but results may differ.
            let mut ops = self
                .foreign_dialect(dialect)
                .ok_or_else(unknown)?
                .ops
                .iter();
            let tables = ops.find(|it| it.name == full_name).ok_or_else(unknown)?;
            let operands = slots.iter().filter(|slot| slot.arity.is_some()).count();
            if tables.operands.len() != operands || tables.results.len() != results.len() {
                return Err(unknown());
            }
            for ((name, _), group) in results.iter_mut().zip(tables.results) {
                *name = text::name(group.name);
            }
            self.uses.insert(dialect);
        }
        Ok(Signature {
            record: op,
            name: text::path(&full_name),
            slots,
            results,
        })
    }
}

impl<'i, 'a> RuleTranslator<'i, 'a> {
    fn new(
        importer: &'i mut Importer<'a>,
        pattern: Record<'a>,
        cases: &'i HashSet<&'a str>,
        swaps: u32,
    ) -> Self {
        let roots = pattern
            .whole_dag("sourcePattern")
            .into_iter()
            .chain(pattern.dags("resultPatterns"))
            .chain(pattern.dags("constraints"));
        let mut mentions = HashMap::new();
        for dag in roots.flat_map(Dag::descendants) {
            for name in dag
                .arguments()
                .map(|argument| argument.name)
                .chain([dag.name()])
            {
                *mentions.entry(without_result_number(name)).or_default() += 1;
            }
        }
        Self {
            importer,
            cases,
            mentions,
            bindings: HashMap::new(),
            taken: HashSet::new(),
            conditions: Vec::new(),
            guards: None,
            lets: Vec::new(),
            swaps,
            eithers: 0,
        }
    }

    fn rule(&mut self, pattern: Record<'a>, is_guarded: bool) -> Translated<String> {
        if let Some(extra) = pattern.dags("supplementalPatterns").next() {
            return Err(describe(operator(extra)?));
        }
        let source = pattern.whole_dag("sourcePattern").ok_or_else(malformed)?;
        let root = self.importer.signature(operator(source)?)?;
        let mut left = self.matched_root(source, &root, is_guarded)?;
        for constraint in pattern.dags("constraints") {
            self.add_constraint(constraint)?;
        }
        let right = self.replacement(&root, &Vec::from_iter(pattern.dags("resultPatterns")))?;
        if !self.conditions.is_empty() {
            let distinct = IndexSet::<_>::from_iter(self.conditions.iter().map(String::as_str));
            left += &format!("\n    where {}", Vec::from_iter(distinct).join(" and "));
        }
        let lets = String::from_iter(
            self.lets
                .iter()
                .map(|binding| format!("{binding}\n       ")),
        );
        let is_short =
            left.len() + right.len() < 100 && self.conditions.is_empty() && lets.is_empty();
        let space = if is_short { " " } else { "\n    " };
        Ok(format!("rewrite {left}{space}=> {lets}{right};"))
    }

    /// Whether the pattern has `name` in more than one place.
    fn is_used(&self, name: &str) -> bool {
        !matches!(name, "" | "_") && self.mentions.get(name).is_some_and(|&count| count > 1)
    }

    /// A name for the rule to bind, which is `wanted` unless that would mean something else.
    fn fresh_name(&mut self, wanted: &str) -> String {
        let is_plain = text::is_word(wanted) && wanted != "_";
        let mut name = String::from(if is_plain { wanted } else { "value" });
        let is_type =
            |name: &str| IntegerSort::parse(name).is_some() || FLOAT_NAMES.contains(&name);
        while is_type(&name)
            || text::name(&name) != name
            || RULE_WORDS.contains(&name.as_str())
            || self.cases.contains(name.as_str())
            || !self.taken.insert(name.clone())
        {
            name.push('_');
        }
        name
    }

    fn bind(&mut self, name: &str, text: &str, kind: BindingKind<'a>) {
        let text = text.into();
        self.bindings.insert(name.into(), Binding { text, kind });
    }

    /// Binds the pattern's `name` for the results of an op, which the rule calls `alias`.
    fn bind_results(&mut self, name: &str, alias: &str, op: &Signature<'a>) {
        if let [(_, true)] = op.results[..] {
            self.bind(name, alias, BindingKind::Value);
            return self.bind(&format!("{name}__0"), alias, BindingKind::Value);
        }
        self.bind(name, &format!("results({alias})"), BindingKind::Values);
        for (index, (field, is_single)) in op.results.iter().enumerate() {
            let kind = if *is_single {
                BindingKind::Value
            } else {
                BindingKind::Values
            };
            self.bind(
                &format!("{name}__{index}"),
                &format!("{alias}.{field}"),
                kind,
            );
        }
    }

    fn binding(&self, name: &str) -> Translated<Binding<'a>> {
        let found = self.bindings.get(name).cloned();
        found.ok_or_else(|| Obstacle::Cpp(format!("`${name}`")))
    }
}

impl Signature<'_> {
    /// Whether a rule would match its operands in both orders.
    fn is_commutative_pair(&self) -> bool {
        let arities = Vec::from_iter(self.slots.iter().filter_map(|slot| slot.arity.as_ref()));
        self.has_trait("IsCommutative") && matches!(arities[..], [Arity::Single, Arity::Single])
    }

    fn has_trait(&self, name: &str) -> bool {
        let mut all = traits::declared(self.record).into_iter();
        all.any(|it| traits::core_name(it) == Some(name))
    }
}

/// The ops that a pattern matches, with its root first.
pub(crate) fn matched_ops(pattern: Record<'_>) -> impl Iterator<Item = Record<'_>> {
    let dags = pattern
        .whole_dag("sourcePattern")
        .into_iter()
        .flat_map(Dag::descendants);
    dags.filter_map(Dag::operator).filter(|it| it.is("Op"))
}

fn benefit(pattern: Record<'_>) -> i64 {
    let added = pattern.dag("benefitDelta").next().and_then(|it| it.int);
    added
        .unwrap_or(0)
        .saturating_add(matched_ops(pattern).count() as i64)
}

fn label(pattern: Record<'_>) -> String {
    let (file, line) = pattern.location();
    text::abbreviate(&if pattern.is_anonymous() {
        format!("{file}:{line}")
    } else {
        pattern.name().into()
    })
}

/// The `op` of `op__1`, which names one result.
fn without_result_number(name: &str) -> &str {
    match name.rsplit_once("__") {
        Some((op, number)) if number.parse::<u32>().is_ok() => op,
        _ => name,
    }
}

fn operator(dag: Dag<'_>) -> Translated<Record<'_>> {
    dag.operator().ok_or_else(malformed)
}

/// Whether `dag` is one of DRR's directives, such as `(either a, b)`.
fn is_directive(dag: Dag<'_>, name: &str) -> bool {
    dag.operator()
        .is_some_and(|operator| operator.name() == name)
}

/// The obstacle of a `NativeCodeCall` or a constraint.
fn describe(record: Record<'_>) -> Obstacle {
    let test = record
        .record("predicate")
        .map_or("", |it| it.text("predExpr"));
    let code = [record.text("expression"), test]
        .into_iter()
        .find(|code| record.is_anonymous() && !code.is_empty());
    Obstacle::Cpp(format!("`{}`", code.unwrap_or(record.name_or_class())))
}

fn malformed() -> Obstacle {
    Obstacle::Cpp("other arguments than it has".into())
}
