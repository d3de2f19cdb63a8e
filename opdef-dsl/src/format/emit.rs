//! From nodes to the elements of the model, with a lookahead at every point where the text may go
//! two ways.

use opdef_tables::{Field, Part};

use super::automaton::{Automaton, State};
use super::lookahead::{Alternative, Decision, may_outrun};
use super::node::{Branch, Grouping, Kind, Node, Repetition, all_parts, descendants};
use super::resolve::PLAIN_REGION;
use crate::model::{self, Element, Form, Inference, Item, Lookahead, Sort};
use crate::{Diagnostic, Span};

pub(super) fn elements(
    automaton: &Automaton<'_>,
    givens: &[Inference],
    nodes: &[Node],
    mistakes: &mut Vec<Diagnostic>,
) -> Vec<Element> {
    Emitter {
        automaton,
        givens,
        mistakes,
    }
    .run(nodes)
}

struct Emitter<'a> {
    automaton: &'a Automaton<'a>,
    givens: &'a [Inference],
    mistakes: &'a mut Vec<Diagnostic>,
}

impl Emitter<'_> {
    fn run(&mut self, nodes: &[Node]) -> Vec<Element> {
        nodes.iter().map(|node| self.node(node)).collect()
    }

    fn node(&mut self, node: &Node) -> Element {
        match &node.kind {
            Kind::Leaf(element) => element.clone(),
            Kind::NoSpace => unreachable!("spaces have been placed"),
            Kind::Indent(nodes) => Element::Indent(self.run(nodes)),
            Kind::Many(
                item,
                Repetition {
                    at_least_one: true,
                    at_most_one: true,
                    ..
                },
            ) => Element::One(item.clone()),
            Kind::Many(item, repetition) => {
                let more = (!repetition.at_most_one).then(|| self.more(node, repetition));
                Element::Many {
                    item: item.clone(),
                    start: self.start(node, repetition),
                    more,
                }
            }
            Kind::Each(each) => Element::Each(Box::new(model::Each {
                lists: each.lists.clone(),
                padded: each.padded.clone(),
                start: self.start(node, &each.repetition),
                first: self.run(&each.first),
                more: self.more(node, &each.repetition),
                later: self.run(&each.later),
            })),
            Kind::Dictionary(dictionary) => Element::Dictionary(Box::new(model::Dictionary {
                keyword: dictionary.keyword.clone(),
                properties: dictionary.properties,
                later: dictionary.later.clone(),
                keep: dictionary.keep.clone(),
                without: dictionary.without.clone(),
                start: self.optional(dictionary.entry, node, "the dictionary cannot be left out"),
            })),
            Kind::Definition(branch) => {
                let start = self.optional(branch.entry, node, "the definition cannot be left out");
                Element::Definition {
                    elements: self.run(&branch.nodes),
                    start,
                }
            }
            Kind::Branches(grouping @ (Grouping::AnyOrder | Grouping::Struct), branches) => {
                let starts = self.clause_starts(node, branches);
                Element::AnyOrder {
                    branches: self.branches(branches, starts),
                    commas: *grouping == Grouping::Struct,
                }
            }
            Kind::Branches(grouping, branches) => self.choice(*grouping, branches),
        }
    }

    fn start(&mut self, node: &Node, repetition: &Repetition) -> Option<Lookahead> {
        (!repetition.at_least_one)
            .then(|| self.optional(repetition.first, node, "this cannot be left out"))
    }

    fn more(&mut self, node: &Node, repetition: &Repetition) -> Lookahead {
        self.optional(repetition.again, node, "this list cannot end")
    }

    /// For a piece from `entry` to the end of `node`, which is there or not.
    fn optional(&mut self, entry: State, node: &Node, trouble: &str) -> Lookahead {
        let decision = Decision::new(self.automaton, entry, node.exit, &[node.exit]);
        if decision.may_be_empty {
            self.mistakes.push(Diagnostic::new(
                node.span,
                "this may have no text, so a reader cannot tell that it is there",
            ));
        }
        self.check(&decision, node.span, trouble);
        decision.lookahead
    }

    fn check(&mut self, decision: &Decision, span: Span, trouble: &str) {
        if decision.starts_with_hook {
            self.mistakes.push(
                Diagnostic::new(
                    span,
                    "a reader cannot tell whether this is there, because it starts with a hook",
                )
                .help("start it with a literal, or leave all of it to the hook"),
            );
        } else if let Some(symbol) = &decision.hides_rivals {
            self.mistakes.push(
                Diagnostic::new(
                    span,
                    format!("{trouble}: what comes instead also starts with {symbol}"),
                )
                .help("give one of them a keyword of its own"),
            );
        }
    }

    fn clause_starts(&mut self, node: &Node, branches: &[Branch]) -> Vec<Option<Lookahead>> {
        let mut starts = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            let rivals: Vec<_> = branches[index + 1..]
                .iter()
                .map(|it| it.entry)
                .chain([node.exit])
                .collect();
            let decision = self.decide(branch, &rivals);
            self.check_branch(&decision, branch);
            starts.push(Some(decision.lookahead));
        }
        starts
    }

    fn choice(&mut self, grouping: Grouping, branches: &[Branch]) -> Element {
        let readings: Vec<_> = branches
            .iter()
            .map(|branch| self.reading(&branch.nodes))
            .collect();
        let read: Vec<_> = (0..branches.len())
            .filter(|&index| !readings[..index].contains(&readings[index]))
            .collect();
        let rank = |&index: &usize| {
            let alone = self.decide(&branches[index], &[]);
            (alone.starts_with_hook, alone.may_be_empty)
        };
        let mut fallback = read.iter().copied().max_by_key(rank).unwrap_or_default();

        let mut decisions = self.decide_in_turn(branches, &read, fallback);
        // A branch that is read by another keeps this start, which matches nothing.
        let mut starts = vec![Some(Lookahead::default()); branches.len()];
        let is_unsure = decisions
            .iter()
            .any(|(_, decision)| decision.lookahead.fallible);
        if grouping == Grouping::OneOf && is_unsure && self.can_try_all(branches, &read) {
            for &index in &read {
                let alone = self.decide(&branches[index], &[]);
                starts[index] =
                    (!alone.may_be_empty && !alone.lookahead.fallible).then_some(alone.lookahead);
            }
            return Element::Longest(self.branches(branches, starts));
        }
        // An alternative that would hide others is read last, as any type is after a function type.
        // That place is taken if one of them starts with a hook or may have no text.
        let hides_rivals = |(_, decision): &(usize, Decision)| decision.hides_rivals.is_some();
        if let Some(&(widest, _)) = decisions.iter().find(|each| hides_rivals(each))
            && grouping == Grouping::OneOf
            && rank(&fallback) == (false, false)
        {
            let reordered = self.decide_in_turn(branches, &read, widest);
            if !reordered.iter().any(hides_rivals) {
                fallback = widest;
                decisions = reordered;
            }
        }
        starts[fallback] = None;
        let alone = self.decide(&branches[fallback], &[]);
        if !alone.may_be_empty && decisions.iter().any(|(_, decision)| decision.may_be_empty) {
            self.check(
                &alone,
                branches[fallback].span,
                "this group cannot be left out",
            );
        }
        for (index, decision) in decisions {
            self.check_branch(&decision, &branches[index]);
            starts[index] = Some(decision.lookahead);
        }
        Element::Choice(self.branches(branches, starts))
    }

    /// Tells each of the branches in `read` from those after it, with `fallback` after them all.
    fn decide_in_turn(
        &self,
        branches: &[Branch],
        read: &[usize],
        fallback: usize,
    ) -> Vec<(usize, Decision)> {
        let mut decisions = Vec::new();
        for (position, &index) in read.iter().enumerate() {
            if index == fallback {
                continue;
            }
            let rivals = read[position + 1..]
                .iter()
                .chain([&fallback])
                .map(|&other| branches[other].entry);
            let decision = self.decide(&branches[index], &Vec::from_iter(rivals));
            decisions.push((index, decision));
        }
        decisions
    }

    fn decide(&self, branch: &Branch, rivals: &[State]) -> Decision {
        let mut decision = Decision::new(self.automaton, branch.entry, branch.exit, rivals);
        decision.lookahead.fallible |=
            decision.may_be_empty && !rivals.is_empty() && !self.reading(&branch.nodes).is_empty();
        decision
    }

    fn check_branch(&mut self, decision: &Decision, branch: &Branch) {
        if !decision.has_text()
            && !decision.starts_with_hook
            && !self.reading(&branch.nodes).is_empty()
        {
            let mistake = Diagnostic::new(
                branch.span,
                "this group has no text, so a reader cannot tell that it is there",
            );
            self.mistakes.push(mistake.help("give it a keyword"));
        }
        self.check(decision, branch.span, "this group cannot be left out");
    }

    fn branches(
        &mut self,
        branches: &[Branch],
        starts: Vec<Option<Lookahead>>,
    ) -> Vec<model::Branch> {
        branches
            .iter()
            .zip(starts)
            .map(|(branch, start)| model::Branch {
                anchors: branch.anchors.clone(),
                start,
                elements: self.run(&branch.nodes),
            })
            .collect()
    }

    /// Whether each of the branches in `read` can be tried and taken back, and the right one gets
    /// furthest.
    fn can_try_all(&self, branches: &[Branch], read: &[usize]) -> bool {
        let parts = |branch: &Branch| all_parts(self.automaton.owner, &branch.nodes);
        let has_node = |branch: &Branch, test: fn(&Kind) -> bool| {
            descendants(&branch.nodes).iter().any(|it| test(&it.kind))
        };
        let cannot_be_undone = |branch: &Branch| {
            parts(branch)
                .iter()
                .any(|part| matches!(part, Part::Itself(Field::Region(_) | Field::Successor(_))))
                || has_node(branch, |kind| {
                    matches!(
                        kind,
                        Kind::Definition(_)
                            | Kind::Leaf(Element::Hook(..) | Element::Signature { .. })
                    )
                })
        };
        let only_spells = |branch: &Branch| {
            !has_node(branch, |kind| matches!(kind, Kind::Leaf(Element::Given(_))))
        };
        let clash = |a: &Branch, b: &Branch| {
            let alike = parts(a) == parts(b) && only_spells(a) && only_spells(b);
            let [a, b] = [a, b].map(|branch| Alternative {
                entry: branch.entry,
                exit: branch.exit,
            });
            may_outrun(self.automaton, a, b, alike)
        };
        read.iter().all(|&a| {
            !cannot_be_undone(&branches[a])
                && read
                    .iter()
                    .all(|&b| a == b || !clash(&branches[a], &branches[b]))
        })
    }

    /// What reading `nodes` does, without all that only concerns printing.
    fn reading(&self, nodes: &[Node]) -> Vec<Step> {
        let plain = |item: &Item| match item {
            Item::Region(index, _) => Item::Region(*index, PLAIN_REGION),
            _ => item.clone(),
        };
        let step = |node: &Node| {
            let inner = || {
                node.runs()
                    .into_iter()
                    .map(|run| self.reading(run))
                    .collect::<Vec<_>>()
            };
            Some(match &node.kind {
                Kind::Leaf(Element::Space | Element::Newline | Element::Holds { .. }) => {
                    return None;
                }
                Kind::Leaf(Element::Given(index)) => {
                    Step::Given(Box::new(self.givens[usize::from(*index)].clone()))
                }
                Kind::Leaf(Element::One(item)) => Step::Leaf(Element::One(plain(item))),
                &Kind::Leaf(Element::Attr(index, Form::Quoted))
                    if matches!(self.automaton.owner.attr(index).sort, Sort::Enum(_)) =>
                {
                    Step::Leaf(Element::Attr(index, Form::Short))
                }
                Kind::Leaf(element) => Step::Leaf(element.clone()),
                Kind::Many(item, Repetition { at_least_one, .. }) => {
                    Step::Many(plain(item), *at_least_one)
                }
                Kind::Branches(grouping, _) => Step::Branches(
                    *grouping,
                    Some(inner()).filter(|runs| runs.iter().any(|run| !run.is_empty()))?,
                ),
                _ => Step::Other(node.exit),
            })
        };
        nodes.iter().filter_map(step).collect()
    }
}

/// Two runs of these are equal only if they read the same text to the same effect.
#[derive(PartialEq)]
enum Step {
    Leaf(Element),
    Given(Box<Inference>),
    Many(Item, bool),
    Branches(Grouping, Vec<Vec<Step>>),
    /// Like no other.
    Other(State),
}
