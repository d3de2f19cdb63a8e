//! Tests rewrite rules against the meanings of their ops.
//!
//! For one rule, the tester finds the [types](typing) that its [left side](template) may have. For
//! each it builds [instances](instance) with various constants and attributes, applies the rule as
//! the driver would, and [compares](refinement) the two sides on many inputs. This is testing, and
//! not proof.

mod instance;
mod refinement;
mod samples;
mod template;
mod termination;
mod typing;

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use opdef_ir::{Context, Datum, Dialect, Error, IndexWidth, Result, Type};
use opdef_tables as tables;

use self::instance::{Choices, Instance};
use self::refinement::Comparison;
use self::samples::Sampler;
use self::template::Template;
use self::typing::Signatures;
use crate::declared::{Attempt, DeclaredRules, Rule, Workspace};

/// What became of each rule of a dialect. It displays as a summary with all that did not pass.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestReport {
    /// Each rule as it is written, with its verdict, in order of declaration.
    pub rules: Vec<(&'static str, Verdict)>,
}

/// What testing one rule showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The right side refined the left in every case that was tried.
    Passed {
        /// How many times both sides were run.
        cases: usize,
    },
    /// Why its sides could not be run.
    NotTested(String),
    /// What is wrong, with an example.
    Failed(String),
}

/// Tests the rules of `dialect`, with its hooks. It is meant for a one-line `#[test]`.
///
/// # Errors
///
/// If a rule is wrong. The error shows a counterexample to each.
pub fn test_rules(dialect: &'static Dialect) -> Result<TestReport> {
    let report = TestReport::new(&Context::builder().dialect(dialect).build()?, dialect);
    match report
        .rules
        .iter()
        .any(|(_, verdict)| matches!(verdict, Verdict::Failed(_)))
    {
        true => Err(Error::new(report)),
        false => Ok(report),
    }
}

impl TestReport {
    /// Tests the rules of `dialect`, which `context` must have, on all cores.
    pub fn new(context: &Context, dialect: &'static Dialect) -> Self {
        let rules = dialect.tables().rewrites;
        let next = AtomicUsize::new(0);
        let test_some = || {
            let mut tester = Tester {
                context,
                dialect,
                signatures: Signatures::default(),
                workspace: Workspace::default(),
                peers: None,
            };
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            Vec::from_iter(indices.map_while(|index| Some((index, tester.test(rules.get(index)?)))))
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
                    .map(|(index, verdict)| (rules[index].text, verdict)),
            ),
        }
    }

    /// How many rules passed.
    pub fn passed(&self) -> usize {
        self.rules
            .iter()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Passed { .. }))
            .count()
    }
}

impl fmt::Display for TestReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of {} rules passed their tests",
            self.passed(),
            self.rules.len()
        )?;
        for (rule, verdict) in &self.rules {
            match verdict {
                Verdict::Passed { .. } => {}
                Verdict::NotTested(reason) => write!(f, "\nnot tested, since {reason}: {rule}")?,
                Verdict::Failed(fault) => write!(f, "\nrewrite {rule};\n{fault}")?,
            }
        }
        Ok(())
    }
}

/// How much is tried for one choice of types.
struct Budget {
    instances: usize,
    runs: usize,
}

impl Budget {
    /// Enough to try everything at the smallest widths, for all but the largest patterns.
    const SMALL_WIDTHS: Self = Self {
        instances: 1024,
        runs: 20_000,
    };

    /// The other types share one budget, but each gets some.
    fn shared_among(typings: usize) -> Self {
        Self {
            instances: (1500 / typings).max(16),
            runs: (12_000 / typings).max(256),
        }
    }
}

struct Tester<'c> {
    context: &'c Context,
    dialect: &'static Dialect,
    signatures: Signatures,
    workspace: Workspace,
    /// The set that the last rule was in, with all its rules.
    peers: Option<(Option<&'static str>, DeclaredRules)>,
}

/// What the test of one rule has seen so far.
#[derive(Default)]
struct Tally {
    fired: usize,
    compared: usize,
    /// The first op that could not be run.
    unknown_op: Option<String>,
}

impl Tester<'_> {
    fn test(&mut self, tables: &'static tables::Rewrite) -> Verdict {
        let template = match Template::new(self.context, self.dialect, &tables.root) {
            Ok(template) => template,
            Err(reason) => return Verdict::NotTested(reason),
        };
        let rule = Rule::new(self.dialect, tables);
        let typings = self.signatures.typings(self.context, &template);
        let mut sampler = Sampler::new(tables);
        let mut tally = Tally::default();
        for types in &typings {
            let budget = match types.iter().all(|&ty| samples::is_small(self.context, ty)) {
                true => Budget::SMALL_WIDTHS,
                false => Budget::shared_among(typings.len()),
            };
            if let Err(fault) =
                self.test_typing(&rule, &template, types, &budget, &mut sampler, &mut tally)
            {
                return Verdict::Failed(fault);
            }
        }
        Verdict::NotTested(match tally {
            Tally {
                compared: cases @ 1..,
                ..
            } => return Verdict::Passed { cases },
            Tally {
                unknown_op: Some(name),
                ..
            } => format!("`{name}` has no meaning that gives a value here"),
            Tally { fired: 1.., .. } => {
                "its left side was always poison or undefined, or its values are not numbers"
                    .to_owned()
            }
            _ if typings.is_empty() => "no types of numbers make its left side valid".to_owned(),
            _ => "it fired on none of the inputs that were tried".to_owned(),
        })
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
        let runs_each = (budget.runs / all_choices.len().max(1)).max(24);
        let inputs = template
            .inputs()
            .map(|value| sampler.inputs(self.context, types[value]));
        let inputs = Vec::from_iter(inputs);
        let fired_before = tally.fired;
        for choices in &all_choices {
            let build = |workspace: &mut Workspace| {
                Instance::build(self.context, workspace, template, types, choices)
            };
            let Some(mut new) = build(&mut self.workspace) else {
                continue;
            };
            let attempt = rule.attempt_as_written(&mut new.ir, &mut self.workspace, new.root);
            if matches!(attempt, Ok(Attempt::Declined)) {
                continue;
            }
            let old = build(&mut self.workspace).expect("it has been built once");
            let invalid = match attempt {
                Ok(Attempt::Invalid(error)) | Err(error) => Some(error),
                _ => new.ir.verify(new.ir.root()).err(),
            };
            if let Some(error) = invalid {
                let cause = &error.diagnostics()[0].message;
                let example = old.describe(template, choices, None);
                return Err(format!(
                    "this rule's right side is not valid: {cause}\ncounterexample: {example}"
                ));
            }
            tally.fired += 1;

            let sizes = Vec::from_iter(inputs.iter().map(Vec::len));
            for picks in sampler.combinations(&sizes, runs_each) {
                let given: Vec<Datum> = picks
                    .iter()
                    .zip(&inputs)
                    .map(|(&pick, all)| all[pick].clone())
                    .collect();
                for &index in old.index_widths() {
                    self.compare(template, choices, [&old, &new], &given, index, tally)?;
                }
            }
            if tally.fired - fired_before <= 2 {
                self.check_termination(rule, new)?;
            }
        }
        Ok(())
    }

    fn compare(
        &mut self,
        template: &Template,
        choices: &Choices,
        [old, new]: [&Instance; 2],
        inputs: &[Datum],
        index: IndexWidth,
        tally: &mut Tally,
    ) -> Result<(), String> {
        match refinement::compare(&mut self.workspace.meanings, old, new, inputs, index) {
            Comparison::Refines => tally.compared += 1,
            Comparison::Unconstrained => {}
            Comparison::Unknown(name) => _ = tally.unknown_op.get_or_insert(name),
            Comparison::Differs { left, right } => {
                let example = old.describe(template, choices, Some((inputs, index)));
                return Err(format!(
                    "this rule changes what a program does\ncounterexample: {example}\n the left side gives {left}\nthe right side gives {right}"
                ));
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
