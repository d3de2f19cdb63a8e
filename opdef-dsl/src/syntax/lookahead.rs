//! Finds the tokens that tell one way through a syntax from the others.
//!
//! Where a few tokens are not enough, the reader takes the optional piece, and the printer checks that this is right
//! for the op at hand. A syntax is refused if that would never be right.

use std::collections::{HashMap, HashSet};

use opdef_tables::{Lookahead, Token};

use super::automaton::{Automaton, Frontier, State};
use super::symbols::{Extent, Symbol};
use crate::leak::leak_slice;

const MAX_TOKENS: usize = 4;

/// Bounds the work on syntaxes that have many ways to start alike.
const MAX_STEPS: usize = 2000;

/// How a piece is told from its rivals.
#[derive(Default)]
pub(super) struct Decision {
    runs: Vec<Vec<Token>>,
    at_end: bool,
    pub(super) fallible: bool,
    /// Whether the piece may have no text.
    pub(super) may_be_empty: bool,
    pub(super) starts_with_hook: bool,
    /// What the piece starts with, if it would be read in place of every text of its rivals.
    pub(super) hides_rivals: Option<Symbol>,
    steps: usize,
}

impl Decision {
    /// For the piece from `entry` to `exit`, against the texts that go on from `rivals`.
    pub(super) fn new(
        automaton: &Automaton<'_>,
        entry: State,
        exit: State,
        rivals: &[State],
    ) -> Self {
        let own = automaton.frontier_until(&[entry], exit);
        let may_be_empty = own.stops;
        let starts_with_hook = own.moves.iter().any(|it| it.0 == Symbol::UNKNOWN);
        let mut decision = Self {
            may_be_empty,
            starts_with_hook,
            ..Self::default()
        };
        let others = automaton.frontier(rivals);
        let clash = others
            .moves
            .iter()
            .map(|it| it.0)
            .find(|&other| own.moves.iter().any(|it| it.0.covers(other)));
        if !decision.explore(automaton, &own, &others, &mut Vec::new()) {
            decision.hides_rivals = clash;
        }
        decision
    }

    pub(super) fn has_text(&self) -> bool {
        !self.runs.is_empty()
    }

    pub(super) fn lookahead(&self) -> Lookahead {
        let runs = leak_slice(self.runs.iter().map(|run| leak_slice(run.iter().copied())));
        Lookahead {
            runs,
            at_end: self.at_end,
            fallible: self.fallible,
        }
    }

    /// Adds the runs that start with `prefix`, and gives whether some text of the rivals matches none.
    fn explore(
        &mut self,
        automaton: &Automaton<'_>,
        own: &Frontier,
        others: &Frontier,
        prefix: &mut Vec<Token>,
    ) -> bool {
        let mut escapes = others.stops
            || others
                .moves
                .iter()
                .any(|other| own.moves.iter().all(|it| !it.0.covers(other.0)));
        let mut by_token = HashMap::<_, Vec<_>>::new();
        own.moves
            .iter()
            .for_each(|&step| by_token.entry(step.0.first).or_default().push(step));
        for &(symbol, _) in own.moves.iter().filter(|it| it.0 != Symbol::UNKNOWN) {
            let Some(same) = by_token.remove(&symbol.first) else {
                continue;
            };
            let clashes: Vec<_> = others
                .moves
                .iter()
                .copied()
                .filter(|it| it.0.overlaps(symbol))
                .collect();
            self.fallible |= same.iter().any(|it| it.0.extent == Extent::Guessed);
            if others.stops && automaton.owner.is_op() && symbol.may_follow_op() {
                self.at_end = true;
                self.fallible |= automaton.breaks_lines || is_like_location_or_brace(symbol.first);
            }
            prefix.push(symbol.first);
            self.steps += 1;
            match self.advance(automaton, &same, &clashes, prefix.len()) {
                Some((own, others)) => escapes |= self.explore(automaton, &own, &others, prefix),
                None => {
                    self.fallible |= !clashes.is_empty();
                    self.runs.push(prefix.clone());
                }
            }
            prefix.pop();
        }
        escapes
    }

    /// What comes after a token that both sides may start with, if looking at it can help.
    fn advance(
        &self,
        automaton: &Automaton<'_>,
        own: &[(Symbol, State)],
        others: &[(Symbol, State)],
        length: usize,
    ) -> Option<(Frontier, Frontier)> {
        let is_token = |step: &(Symbol, State)| step.0.extent == Extent::Token;
        if others.is_empty()
            || length == MAX_TOKENS
            || self.steps > MAX_STEPS
            || !own.iter().chain(others).all(is_token)
        {
            return None;
        }
        let [own, others] = [own, others]
            .map(|steps| automaton.frontier(&Vec::from_iter(steps.iter().map(|it| it.1))));
        (!own.stops && own.moves.iter().all(|it| it.0 != Symbol::UNKNOWN)).then_some((own, others))
    }
}

/// Whether the text of one alternative, with what follows it, may be read at least as far by `rival`.
///
/// Each alternative is its entry and its exit. If they are `alike`, they mean the same by the same text.
pub(super) fn may_outrun(
    automaton: &Automaton<'_>,
    printed: [State; 2],
    rival: [State; 2],
    alike: bool,
) -> bool {
    let before_arrow = automaton
        .frontier(&[printed[1]])
        .moves
        .iter()
        .any(|it| it.0.first == Token::Literal("->"));
    // The third entry is whether the printed alternative has ended.
    let mut pending = vec![(printed[0], rival[0], false)];
    let mut seen: HashSet<_> = pending.iter().copied().collect();
    while let Some((left, right, ended)) = pending.pop() {
        let theirs = automaton.frontier_until(&[right], rival[1]);
        let ours = if ended {
            automaton.frontier(&[left])
        } else {
            automaton.frontier_until(&[left], printed[1])
        };
        if theirs.stops && (ended || ours.stops && !alike) {
            return true;
        }
        let mut sides = vec![(ours, ended)];
        if !ended && sides[0].0.stops {
            sides.push((automaton.frontier(&[printed[1]]), true));
        }
        for (ours, ended) in sides {
            if ended
                && ours.stops
                && automaton.owner.is_op()
                && theirs.moves.iter().any(|it| it.0.may_follow_op())
            {
                return true;
            }
            for (&(a, left), &(b, right)) in ours
                .moves
                .iter()
                .flat_map(|a| theirs.moves.iter().map(move |b| (a, b)))
            {
                if !a.overlaps(b) {
                    continue;
                }
                let in_step = a == b || a.extent == Extent::Token && b.extent == Extent::Token;
                // Types in parentheses are no function type, unless an arrow follows them.
                let is_type_list = [(a, b), (b, a)].contains(&(
                    Symbol::token(Token::Literal("(")),
                    Symbol::open(Token::Type),
                ));
                if !in_step && (ended || !alike || !is_type_list || before_arrow) {
                    return true;
                }
                if in_step && seen.insert((left, right, ended)) {
                    pending.push((left, right, ended));
                }
            }
        }
    }
    false
}

/// These may follow an op on its own line.
fn is_like_location_or_brace(token: Token) -> bool {
    matches!(
        token,
        Token::Word | Token::Attribute | Token::Literal("loc" | "}") | Token::Case("loc")
    )
}
