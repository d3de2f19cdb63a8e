//! Tests rewrite rules against the meanings of their ops.
//!
//! For one rule, the tester finds the [types](typing) that its [left side](template) may have. For
//! each it builds [instances](instance) with various constants and attributes, applies the rule as
//! the driver would, and [compares](refinement) the two sides on many inputs. This is testing, and
//! not proof.

mod budget;
mod conversion;
mod instance;
mod named_types;
mod program;
mod refinement;
mod report;
mod samples;
mod template;
mod termination;
mod typing;

use std::sync::atomic::{AtomicUsize, Ordering};

use opdef_ir::__private::dialect_hook;
use opdef_ir::{Context, Datum, Dialect, Error, IndexWidth, Result, Type};
use opdef_tables as tables;

use self::budget::{
    Budget, Effort, MAX_LIST_LENGTH, MAX_PROBED_TYPINGS, MAX_TYPINGS, PROBES, TERMINATION_CHECKS,
};
use self::instance::{Choices, Instance};
use self::named_types::named_types;
use self::program::{DatumId, Runner};
use self::refinement::Comparison;
pub use self::report::{TestReport, Verdict};
use self::samples::Sampler;
use self::template::Template;
use self::typing::Signatures;
use crate::conversion::Conversion;
use crate::declared::{Attempt, DeclaredRules, Rule, Workspace};

/// Tests the rules of `dialect`, with its hooks. It is meant for a one-line `#[test]`.
///
/// # Errors
///
/// If a rule is wrong. The error shows a counterexample to each.
pub fn test_rules(dialect: &'static Dialect) -> Result<TestReport> {
    test_with_effort(dialect, Effort::Full)
}

/// The same as [`test_rules`], on few types and values. It is for a debug build of a dialect with
/// hundreds of rules, whose full test is run elsewhere.
///
/// # Errors
///
/// As for [`test_rules`].
pub fn test_rules_briefly(dialect: &'static Dialect) -> Result<TestReport> {
    test_with_effort(dialect, Effort::Brief)
}

fn test_with_effort(dialect: &'static Dialect, effort: Effort) -> Result<TestReport> {
    let context = Context::builder().dialect(dialect).build()?;
    let report = TestReport::with_effort(&context, dialect, effort);
    let mut verdicts = report.rules.iter().map(|(_, verdict)| verdict);
    match verdicts.any(|verdict| matches!(verdict, Verdict::Failed(_))) {
        true => Err(Error::new(report)),
        false => Ok(report),
    }
}

impl TestReport {
    /// Tests the rules of `dialect`, which `context` must have, on all cores.
    pub fn new(context: &Context, dialect: &'static Dialect) -> Self {
        Self::with_effort(context, dialect, Effort::Full)
    }

    fn with_effort(context: &Context, dialect: &'static Dialect, effort: Effort) -> Self {
        let mut rules = Vec::from_iter(dialect.tables().rewrites.iter().map(|rule| (rule, None)));
        let parts = dialect.tables().conversions;
        let conversions = Vec::from_iter(
            parts
                .iter()
                .map(|part| Conversion::named(context, part.name)),
        );
        for (part, conversion) in parts.iter().zip(&conversions) {
            rules.extend(part.rules.iter().map(|rule| (rule, conversion.as_ref())));
        }
        let next = AtomicUsize::new(0);
        let test_some = || {
            let mut tester = Tester {
                context,
                dialect,
                signatures: Signatures::default(),
                workspace: Workspace::default(),
                runner: Runner::default(),
                effort,
                peers: None,
                conversion: None,
            };
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            Vec::from_iter(indices.map_while(|index| {
                let &(rule, conversion) = rules.get(index)?;
                tester.conversion = conversion;
                Some((index, tester.test(rule)))
            }))
        };
        let thread_count = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(rules.len());
        let mut verdicts = std::thread::scope(|scope| {
            let threads = Vec::from_iter((0..thread_count).map(|_| scope.spawn(test_some)));
            let joined = threads.into_iter().map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|cause| std::panic::resume_unwind(cause))
            });
            Vec::from_iter(joined.flatten())
        });
        verdicts.sort_by_key(|(index, _)| *index);
        Self {
            rules: Vec::from_iter(
                verdicts
                    .into_iter()
                    .map(|(index, verdict)| (rules[index].0.text, verdict)),
            ),
        }
    }
}

struct Tester<'c> {
    context: &'c Context,
    dialect: &'static Dialect,
    signatures: Signatures,
    workspace: Workspace,
    runner: Runner,
    effort: Effort,
    /// The set that the last rule was in, with all its rules.
    peers: Option<(Option<&'static str>, DeclaredRules)>,
    /// The one that the rule at hand is in.
    conversion: Option<&'c Conversion>,
}

/// What the test of one rule has seen so far.
#[derive(Default)]
struct Tally {
    fired: usize,
    compared: usize,
    /// Whether some left side that was compared gave more than poison.
    has_compared_values: bool,
    has_typings: bool,
    /// The first op that could not be run.
    unknown_op: Option<String>,
}

/// An instance before the rule has fired, and after.
struct Sides {
    old: Instance,
    new: Instance,
}

/// All that is fixed while inputs are tried.
struct Case<'c> {
    template: &'c Template,
    choices: &'c Choices,
    sides: &'c Sides,
    index: IndexWidth,
}

impl Tester<'_> {
    fn test(&mut self, tables: &'static tables::Rewrite) -> Verdict {
        let mut templates = Vec::new();
        for list_length in 1..=MAX_LIST_LENGTH {
            match Template::new(self.context, self.dialect, &tables.root, list_length) {
                Ok(template) if list_length > 1 && !template.has_open_list => break,
                Ok(template) => templates.push(template),
                Err(reason) => return Verdict::NotTested(reason),
            }
        }
        if let tables::Replacement::Hook(index) = tables.replacement
            && dialect_hook(self.dialect, index).is_none()
        {
            return Verdict::NotTested("its hook is not loaded".to_owned());
        }
        let rule = Rule::new(self.dialect, tables);
        let mut tally = Tally::default();
        for template in &templates {
            if let Err(fault) = self.test_template(&rule, template, &mut tally) {
                return Verdict::Failed(fault);
            }
        }
        Verdict::NotTested(match tally {
            // Poison passes through an op whose meaning never gives a value.
            Tally {
                unknown_op: Some(name),
                has_compared_values: false,
                ..
            } => format!("`{name}` has no meaning that gives a value here"),
            Tally {
                compared: cases @ 1..,
                ..
            } => return Verdict::Passed { cases },
            Tally { fired: 1.., .. } => {
                "its left side was always poison or undefined, or its values are not numbers"
                    .to_owned()
            }
            Tally {
                has_typings: false, ..
            } => "its ops accept none of the types that are tried".to_owned(),
            _ => "it fired on none of the inputs that were tried".to_owned(),
        })
    }

    fn test_template(
        &mut self,
        rule: &Rule,
        template: &Template,
        tally: &mut Tally,
    ) -> Result<(), String> {
        let mut sampler = Sampler::new(rule.tables);
        let typings = self.choose_typings(rule, template, &mut sampler);
        tally.has_typings |= !typings.is_empty();
        let earlier = tally.compared;
        self.runner.trim();
        for types in &typings {
            let is_small = types.iter().all(|&ty| samples::is_small(self.context, ty));
            let budget = match self.effort {
                Effort::Brief if tally.compared - earlier >= Budget::BRIEF_CASES => break,
                Effort::Brief => Budget::BRIEF,
                Effort::Full if is_small => Budget::SMALL_WIDTHS,
                Effort::Full => Budget::shared_among(typings.len()),
            };
            self.test_typing(rule, template, types, &budget, &mut sampler, tally)?;
        }
        Ok(())
    }

    /// If there are too many, those at which the rule fires are preferred, since its conditions may
    /// admit only a few.
    fn choose_typings(
        &mut self,
        rule: &Rule,
        template: &Template,
        sampler: &mut Sampler,
    ) -> Vec<Vec<Type>> {
        let named = named_types(self.context, rule.tables, template);
        let all = self.signatures.typings(self.context, template, &named);
        if all.len() <= MAX_TYPINGS {
            return all;
        }
        let mut firing = Vec::new();
        let mut others = Vec::new();
        for position in sampler
            .shuffled(all.len())
            .into_iter()
            .take(MAX_PROBED_TYPINGS)
        {
            let types = &all[position];
            let probes = Choices::sample(self.context, template, types, sampler, PROBES);
            let declines = |choices| matches!(self.apply(rule, template, types, choices), Ok(None));
            match probes.iter().take(PROBES).all(declines) {
                true => others.push(position),
                false => firing.push(position),
            }
            if firing.len() == MAX_TYPINGS {
                break;
            }
        }
        let mut chosen = Vec::from_iter(firing.into_iter().chain(others).take(MAX_TYPINGS));
        chosen.sort_unstable();
        chosen
            .into_iter()
            .map(|position| all[position].clone())
            .collect()
    }

    fn test_typing(
        &mut self,
        rule: &Rule,
        template: &Template,
        types: &[Type],
        budget: &Budget,
        sampler: &mut Sampler,
        tally: &mut Tally,
    ) -> Result<(), String> {
        let all_choices = Choices::sample(self.context, template, types, sampler, budget.instances);
        let mut fired = Vec::new();
        for choices in &all_choices {
            let sides = self.apply(rule, template, types, choices)?;
            fired.extend(sides.map(|sides| (choices, sides)));
        }
        if fired.is_empty() {
            return Ok(());
        }
        tally.fired += fired.len();

        // A rule that seldom fires gets more inputs each time that it does.
        let runs_each = (budget.runs / fired.len()).max(budget.least_runs_each);
        let input_types = Vec::from_iter(template.inputs().map(|value| types[value]));
        let samples = input_types
            .iter()
            .map(|&ty| sampler.inputs(self.context, ty));
        let samples = Vec::from_iter(samples);
        let sizes = Vec::from_iter(samples.iter().map(Vec::len));
        for &index in fired[0].1.old.index_widths() {
            let inputs = self.intern_inputs(&samples, &input_types, index);
            for (choices, sides) in &fired {
                let runs = sampler.combinations(&sizes, runs_each);
                let case = Case {
                    template,
                    choices,
                    sides,
                    index,
                };
                self.compare(&case, &inputs, &runs, tally)?;
            }
        }

        if self.conversion.is_some() {
            return Ok(());
        }
        let stride = fired.len().div_ceil(TERMINATION_CHECKS);
        let mut checked = fired.into_iter().step_by(stride);
        checked.try_for_each(|(_, sides)| self.check_termination(rule, sides.new))
    }

    /// `None` if the choices make no valid IR, or the rule does not fire on it.
    fn apply(
        &mut self,
        rule: &Rule,
        template: &Template,
        types: &[Type],
        choices: &Choices,
    ) -> Result<Option<Sides>, String> {
        let build = |workspace: &mut Workspace| {
            Instance::build(self.context, workspace, template, types, choices)
        };
        let Some(mut new) = build(&mut self.workspace) else {
            return Ok(None);
        };
        if let Some(conversion) = self.conversion {
            let has_fired = conversion::apply(conversion, rule, &mut new);
            let old = has_fired.then(|| build(&mut self.workspace)).flatten();
            return Ok(old.map(|old| Sides { old, new }));
        }
        // The rule has verified each op that it made, unless a hook made them.
        let is_hook = matches!(rule.tables.replacement, tables::Replacement::Hook(_));
        let invalid = match rule.attempt_as_written(&mut new.ir, &mut self.workspace, new.root) {
            Ok(Attempt::Declined) => return Ok(None),
            Ok(Attempt::Invalid(error)) | Err(error) => Some(error),
            Ok(Attempt::Fired) if is_hook => new.ir.verify(new.ir.root()).err(),
            Ok(Attempt::Fired) => None,
        };
        let old = build(&mut self.workspace).expect("it has been built once");
        match invalid {
            None => Ok(Some(Sides { old, new })),
            Some(error) => Err(format!(
                "this rule's right side is not valid: {}\ncounterexample: {}",
                error.diagnostics()[0].message,
                old.describe(template, choices, None)
            )),
        }
    }

    fn intern_inputs(
        &mut self,
        samples: &[Vec<Datum>],
        types: &[Type],
        index: IndexWidth,
    ) -> Vec<Vec<DatumId>> {
        let mut intern = |datum: &Datum, ty: Type| {
            self.runner.intern(match datum {
                Datum::Integer { signed, .. } if ty == Type::INDEX => {
                    Datum::integer(signed, index.bits())
                }
                _ => datum.clone(),
            })
        };
        std::iter::zip(samples, types)
            .map(|(data, &ty)| data.iter().map(|datum| intern(datum, ty)).collect())
            .collect()
    }

    /// Each of `runs` picks one sample of each of `inputs`.
    fn compare(
        &mut self,
        case: &Case<'_>,
        inputs: &[Vec<DatumId>],
        runs: &[Vec<usize>],
        tally: &mut Tally,
    ) -> Result<(), String> {
        let runner = &mut self.runner;
        let old = runner.compile(&case.sides.old, case.index);
        let new = runner.compile(&case.sides.new, case.index);
        for picks in runs {
            let given = Vec::from_iter(picks.iter().zip(inputs).map(|(&pick, all)| all[pick]));
            match refinement::compare(runner, &old, &new, &given) {
                Comparison::Refines => {
                    tally.compared += 1;
                    tally.has_compared_values = true;
                }
                Comparison::RefinesPoison => tally.compared += 1,
                Comparison::Unconstrained => {}
                Comparison::Unknown(name) => _ = tally.unknown_op.get_or_insert(name),
                Comparison::Differs { left, right } => {
                    let given = Vec::from_iter(given.iter().map(|&id| runner.datum(id).clone()));
                    let run = Some((given.as_slice(), case.index));
                    let example = old.instance.describe(case.template, case.choices, run);
                    return Err(format!(
                        "this rule changes what a program does\ncounterexample: {example}\n the left side gives {left}\nthe right side gives {right}"
                    ));
                }
            }
        }
        Ok(())
    }

    fn check_termination(&mut self, rule: &Rule, instance: Instance) -> Result<(), String> {
        let set = rule.tables.set;
        self.peers.take_if(|(known, _)| *known != set);
        let (_, peers) = self
            .peers
            .get_or_insert_with(|| (set, DeclaredRules::new(self.context, set)));
        let endless = termination::endless_rules(instance.ir, &mut self.workspace, peers);
        match endless.as_slice() {
            [] => Ok(()),
            [only] if *only == rule.tables.text => {
                Err("this rule matches what it makes, and so never stops".to_owned())
            }
            _ => Err(format!(
                "after this rule, these undo one another without end:\n{}",
                endless.join("\n")
            )),
        }
    }
}
