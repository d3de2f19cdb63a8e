//! How much was imported, and what an overlay should have first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::hash::Hash;

use indexmap::IndexMap;

use crate::checking::Checked;
use crate::format::Directive;
use crate::output::COMMENT_PREFIX;
use crate::text;

/// How many suggestions are displayed.
const MAX_SHOWN: usize = 10;

/// How much of a dialect was imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of ops in the output.
    pub ops: usize,
    /// Those that have a custom form in ODS, declared or in C++.
    pub ops_with_custom_form: usize,
    /// Those of them that were given a `syntax`.
    pub ops_with_syntax: usize,
    /// The DRR patterns that match an op of the dialect.
    pub patterns: usize,
    /// Those that became rules.
    pub patterns_with_rule: usize,
    /// Those that need C++.
    pub patterns_needing_cpp: usize,
    /// Those that name an op of a dialect that was not found. The checker has refused the rest.
    pub patterns_lacking_an_op: usize,
    /// The number of `// C++:` comments.
    pub pieces_of_cpp: usize,
    /// The overlay's definitions that amend nothing. Each is new, or misspelt.
    pub additions: Vec<String>,
    /// What an overlay could add, with the most useful first.
    pub suggestions: Vec<Suggestion>,
    /// Where the overlay could not be applied.
    pub warnings: Vec<String>,
}

/// An item that an overlay lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// Its text, with `...` for what is to be written.
    pub outline: String,
    /// How many ops lack their custom form for want of it.
    pub ops: usize,
}

/// What the records say of an op's custom form.
pub(crate) struct FormOrigin {
    /// Without the dialect.
    pub(crate) op: String,
    pub(crate) has_custom_form: bool,
    /// Its TableGen classes, from the most general.
    pub(crate) classes: Vec<String>,
    /// The C++ function that its parser calls.
    pub(crate) parser: Option<String>,
    /// The `custom` directives that the overlay lacks.
    pub(crate) directives: Vec<Directive>,
}

/// What the records say of the dialect's DRR patterns.
#[derive(Default)]
pub(crate) struct PatternOrigins {
    /// The docs of each one's rule, by which it is found if the checker accepts it.
    pub(crate) labels: Vec<String>,
    pub(crate) needing_cpp: usize,
    pub(crate) lacking_an_op: usize,
}

impl Summary {
    pub(crate) fn new(
        checked: &Checked,
        origins: &[FormOrigin],
        patterns: &PatternOrigins,
        additions: Vec<String>,
    ) -> Self {
        let dialect = &checked.dialect;
        let has_syntax = dialect.ops.iter().map(|op| {
            (
                &op.header.name[dialect.name.len() + 1..],
                op.syntax.is_some(),
            )
        });
        let has_syntax = IndexMap::<_, _>::from_iter(has_syntax);
        let custom = origins
            .iter()
            .filter(|it| it.has_custom_form && has_syntax.contains_key(&*it.op));
        let (read, blocked): (Vec<_>, Vec<_>) = custom.partition(|it| has_syntax[&*it.op]);
        let labels = HashSet::<&str>::from_iter(patterns.labels.iter().map(String::as_str));
        let rules = dialect
            .rewrites
            .iter()
            .filter(|rule| labels.contains(rule.docs.trim()));
        let is_comment = |line: &&str| line.trim_start().starts_with(COMMENT_PREFIX);
        Self {
            ops: dialect.ops.len(),
            ops_with_custom_form: read.len() + blocked.len(),
            ops_with_syntax: read.len(),
            patterns: patterns.labels.len(),
            patterns_with_rule: rules.count(),
            patterns_needing_cpp: patterns.needing_cpp,
            patterns_lacking_an_op: patterns.lacking_an_op,
            pieces_of_cpp: checked.text.lines().filter(is_comment).count(),
            additions,
            suggestions: suggestions(origins, &blocked),
            warnings: checked.warnings.clone(),
        }
    }
}

fn suggestions<'a>(all: &'a [FormOrigin], blocked: &[&'a FormOrigin]) -> Vec<Suggestion> {
    let classes = blocked_classes(all, blocked);
    let class_of = |origin: &'a FormOrigin| {
        let mut most_particular_first = origin.classes.iter().rev().map(String::as_str);
        most_particular_first.find(|class| classes.contains(class))
    };
    let without_helper = blocked
        .iter()
        .filter(|it| it.directives.is_empty() && it.parser.is_none());
    let served = count(without_helper.filter_map(|origin| class_of(origin)));
    let mut found = Vec::new();
    let mut directives = IndexMap::new();
    for origin in blocked {
        let class = class_of(origin).filter(|class| served.get(class) > Some(&1));
        if !origin.directives.is_empty() {
            for Directive { name, parameters } in &origin.directives {
                let outline = || match parameters.join(", ").as_str() {
                    "" => format!("syntax {name} = ...;"),
                    parameters => format!("syntax {name}({parameters}) = ...;"),
                };
                found.push(
                    directives
                        .entry((name, parameters.len()))
                        .or_insert_with(outline)
                        .clone(),
                );
            }
        } else if let Some(group) = origin.parser.as_deref().or(class) {
            found.push(format!("mixin {group} {{ syntax ...; }}"));
        } else {
            found.push(format!("op {} {{ syntax ...; }}", text::path(&origin.op)));
        }
    }
    let counts = count(found);
    let mut suggestions = Vec::from_iter(
        counts
            .into_iter()
            .map(|(outline, ops)| Suggestion { outline, ops }),
    );
    suggestions.sort_by_key(|suggestion| Reverse(suggestion.ops));
    suggestions
}

/// The classes that have several ops, all of which lack their custom form. One syntax is likely to
/// serve them all.
fn blocked_classes<'a>(all: &'a [FormOrigin], blocked: &[&'a FormOrigin]) -> HashSet<&'a str> {
    let sizes = count(all.iter().flat_map(|origin| &origin.classes));
    let mut classes = count(blocked.iter().flat_map(|origin| &origin.classes));
    classes.retain(|&class, &mut ops| class != "Op" && ops > 1 && ops == sizes[class]);
    classes.into_keys().map(String::as_str).collect()
}

/// How often each item occurs.
fn count<T: Hash + Eq>(items: impl IntoIterator<Item = T>) -> IndexMap<T, usize> {
    let mut counts = IndexMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for warning in &self.warnings {
            writeln!(f, "warning: {warning}")?;
        }
        write!(
            f,
            "ops: {}; custom forms imported: {} of {}; pieces of C++ left as comments: {}",
            self.ops, self.ops_with_syntax, self.ops_with_custom_form, self.pieces_of_cpp
        )?;
        if self.patterns > 0 {
            write!(
                f,
                "\npatterns: {}; imported as rules: {}; need C++: {}",
                self.patterns, self.patterns_with_rule, self.patterns_needing_cpp
            )?;
        }
        if self.patterns_lacking_an_op > 0 {
            write!(f, "; need another dialect: {}", self.patterns_lacking_an_op)?;
        }
        let counted =
            self.patterns_with_rule + self.patterns_needing_cpp + self.patterns_lacking_an_op;
        if self.patterns > counted {
            write!(f, "; refused by the checker: {}", self.patterns - counted)?;
        }
        if !self.additions.is_empty() {
            let names = self.additions.join("`, `");
            write!(
                f,
                "\nadded by the overlay, and not in the records: `{names}`"
            )?;
        }
        if !self.suggestions.is_empty() {
            write!(
                f,
                "\nfor the other custom forms, write these in a file for `--overlay`:"
            )?;
        }
        for Suggestion { outline, ops } in self.suggestions.iter().take(MAX_SHOWN) {
            let unit = if *ops == 1 { "op " } else { "ops" };
            write!(f, "\n{ops:>6} {unit}  {outline}")?;
        }
        if self.suggestions.len() > MAX_SHOWN {
            write!(f, "\n  and {} more", self.suggestions.len() - MAX_SHOWN)?;
        }
        Ok(())
    }
}
