//! Finds the tokens that tell one way through a syntax from the others.
//!
//! Where a few tokens are not enough, the parser takes the optional piece, and the printer checks
//! that this is right for the op at hand. A syntax is refused if that would never be right.

use std::collections::HashSet;

use indexmap::IndexMap;
use opdef_tables::Token;

use super::automaton::{Automaton, Frontier, State, Transition};
use super::symbols::{Extent, Symbol};
use crate::model::{self, Lookahead};

const MAX_TOKENS: usize = 4;

/// Bounds the work on syntaxes that have many ways to start alike.
const MAX_STEPS: usize = 2000;

/// How a piece is told from its rivals, the texts that may come in its place.
#[derive(Default)]
pub(super) struct Decision {
    pub lookahead: Lookahead,
    /// Whether the piece may have no text.
    pub may_be_empty: bool,
    pub starts_with_hook: bool,
    /// What the piece starts with, if it would be read in place of every text of its rivals.
    pub hides_rivals: Option<Symbol>,
    steps: usize,
}

impl Decision {
    /// For the piece from `entry` to `exit`, against the texts that go on from `rivals`.
    pub fn new(automaton: &Automaton<'_>, entry: State, exit: State, rivals: &[State]) -> Self {
        let own = automaton.frontier_until(&[entry], exit);
        let others = automaton.frontier(rivals);
        let mut decision = Self {
            may_be_empty: own.stops,
            starts_with_hook: own.starts_with_hook(),
            ..Self::default()
        };
        if !decision.explore(automaton, &own, &others, &mut Vec::new()) {
            decision.hides_rivals = others.symbols().find(|other| own.covers(other)).cloned();
        }
        decision
    }

    pub fn has_text(&self) -> bool {
        !self.lookahead.runs.is_empty()
    }

    /// Adds the runs that start with `prefix`, and gives whether some text of the rivals matches
    /// none.
    fn explore(
        &mut self,
        automaton: &Automaton<'_>,
        own: &Frontier,
        others: &Frontier,
        prefix: &mut Vec<model::Token>,
    ) -> bool {
        let mut rivals_escape = others.stops || others.symbols().any(|other| !own.covers(other));
        let mut by_token = IndexMap::<_, Vec<_>>::new();
        for transition in own.transitions.iter().filter(|each| !each.symbol.is_hook()) {
            by_token
                .entry((&transition.symbol.first, &transition.symbol.named))
                .or_default()
                .push(transition);
        }
        for same in by_token.into_values() {
            let symbol = &same[0].symbol;
            let clashes = Vec::from_iter(
                others
                    .transitions
                    .iter()
                    .filter(|each| each.symbol.overlaps(symbol)),
            );
            self.lookahead.fallible |= same
                .iter()
                .any(|each| each.symbol.extent == Extent::Guessed);
            if others.stops && automaton.owner.is_op() && symbol.may_follow_op() {
                self.lookahead.at_end = true;
                self.lookahead.fallible |=
                    automaton.breaks_lines || may_follow_op_on_its_line(symbol);
            }
            // Where no rival starts alike, a wrong name is better reported by the piece itself.
            let needs_name = others
                .symbols()
                .any(|other| other.overlaps_without_names(symbol));
            let named = symbol.named.as_ref().filter(|_| needs_name);
            prefix.push(named.unwrap_or(&symbol.first).clone());
            self.steps += 1;
            match self.advance(automaton, &same, &clashes, prefix.len()) {
                Some((own, others)) => {
                    rivals_escape |= self.explore(automaton, &own, &others, prefix)
                }
                None => {
                    self.lookahead.fallible |= !clashes.is_empty();
                    self.lookahead.runs.push(prefix.clone());
                }
            }
            prefix.pop();
        }
        rivals_escape
    }

    /// What comes after a token that both sides may start with, if looking at it can help.
    fn advance(
        &self,
        automaton: &Automaton<'_>,
        own: &[&Transition],
        others: &[&Transition],
        length: usize,
    ) -> Option<(Frontier, Frontier)> {
        let are_single_tokens = own
            .iter()
            .chain(others)
            .all(|each| each.symbol.extent == Extent::Token);
        if others.is_empty() || length == MAX_TOKENS || self.steps > MAX_STEPS || !are_single_tokens
        {
            return None;
        }
        let after = |transitions: &[&Transition]| {
            automaton.frontier(&Vec::from_iter(transitions.iter().map(|each| each.to)))
        };
        let own = after(own);
        (!own.stops && !own.starts_with_hook()).then(|| (own, after(others)))
    }
}

/// The text of one alternative of a `one_of`.
#[derive(Clone, Copy)]
pub(super) struct Alternative {
    pub entry: State,
    pub exit: State,
}

/// Whether the text of `printed`, with what follows it, may be read at least as far by `rival`.
///
/// If the two are `alike`, they mean the same by the same text.
pub(super) fn may_outrun(
    automaton: &Automaton<'_>,
    printed: Alternative,
    rival: Alternative,
    alike: bool,
) -> bool {
    let after_printed = automaton.frontier(&[printed.exit]);
    let is_before_arrow = after_printed
        .symbols()
        .any(|symbol| symbol.first() == Token::Literal("->"));
    let opening = Symbol::token(Token::Literal("("));

    // Each entry is a state in either text, and whether the printed alternative has ended.
    let mut pending = vec![(printed.entry, rival.entry, false)];
    let mut seen = HashSet::<_>::from_iter(pending.clone());
    while let Some((own_state, rival_state, has_ended)) = pending.pop() {
        let theirs = automaton.frontier_until(&[rival_state], rival.exit);
        let ours = match has_ended {
            true => automaton.frontier(&[own_state]),
            false => automaton.frontier_until(&[own_state], printed.exit),
        };
        if theirs.stops && (has_ended || (ours.stops && !alike)) {
            return true;
        }
        let mut continuations = vec![(&ours, has_ended)];
        if !has_ended && ours.stops {
            continuations.push((&after_printed, true));
        }
        for (ours, has_ended) in continuations {
            if has_ended
                && ours.stops
                && automaton.owner.is_op()
                && theirs.symbols().any(Symbol::may_follow_op)
            {
                return true;
            }
            for own in &ours.transitions {
                for other in theirs
                    .transitions
                    .iter()
                    // Trying an alternative does not test constraints, so names do not help here.
                    .filter(|other| own.symbol.overlaps_without_names(&other.symbol))
                {
                    let pair = [&own.symbol, &other.symbol];
                    let is_same =
                        pair[0].first == pair[1].first && pair[0].extent == pair[1].extent;
                    if is_same
                        || pair.iter().all(|symbol| symbol.is_type())
                        || pair.iter().all(|symbol| symbol.extent == Extent::Token)
                    {
                        let next = (own.to, other.to, has_ended);
                        if seen.insert(next) {
                            pending.push(next);
                        }
                        continue;
                    }
                    // Types in parentheses are no function type, unless an arrow follows them.
                    let is_type_list =
                        pair.contains(&&opening) && pair.iter().any(|symbol| symbol.is_type());
                    if has_ended || !alike || !is_type_list || is_before_arrow {
                        return true;
                    }
                }
            }
        }
    }
    false
}

/// Whether it may be taken for a location, or for the brace that ends a region.
fn may_follow_op_on_its_line(symbol: &Symbol) -> bool {
    matches!(
        symbol.first(),
        Token::Word | Token::Attribute | Token::Literal("loc" | "}") | Token::Case("loc")
    )
}
