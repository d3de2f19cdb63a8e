//! Elements that choose among branches: by lookahead, by longest match, or in any order.

use opdef_tables::{Branch, Element};
use smallvec::SmallVec;

use super::SyntaxParser;
use super::parsed::ParsedFields;
use crate::text::SourceMark;
use crate::{Error, Result};

impl SyntaxParser<'_, '_> {
    /// Reads the first branch whose lookahead matches, or else the one that has none.
    pub(super) fn choice(&mut self, branches: &'static [Branch]) -> Result<()> {
        let matching = branches.iter().find(|branch| self.starts(branch));
        match matching.or_else(|| branches.iter().find(|branch| branch.start.is_none())) {
            Some(branch) if !branch.elements.is_empty() => self.run(branch.elements),
            _ => Ok(()),
        }
    }

    /// Reads the branch that gets furthest, of those that lookahead does not rule out.
    pub(super) fn longest(&mut self, branches: &'static [Branch]) -> Result<()> {
        let mut candidates: SmallVec<[_; 4]> = branches
            .iter()
            .filter(|branch| branch.start.is_none() || self.starts(branch))
            .collect();
        if candidates.is_empty() {
            // Try one that needs some text, since its failure says what was expected.
            let needs_text =
                |branch: &&Branch| branch.start.is_none_or(|start| !start.runs.is_empty());
            candidates.extend(branches.iter().find(needs_text));
        }
        match candidates[..] {
            [only] => self.run(only.elements),
            _ => self.try_each(&candidates),
        }
    }

    /// Runs each candidate from the same state, and keeps the result that reaches furthest. If all
    /// fail, the error that reaches furthest is given. The first wins a tie.
    fn try_each(&mut self, candidates: &[&'static Branch]) -> Result<()> {
        // The memos outlive each attempt, so they are kept out of the state that is restored.
        let is_nested = self.parsed.memos.is_some();
        let mut memos = self.parsed.memos.take().unwrap_or_default();
        let start = self.parser.mark();
        let before = self.parsed.clone();
        let in_each = self.in_each;

        let mut success: Option<(SourceMark, ParsedFields)> = None;
        let mut failure: Option<(SourceMark, Error)> = None;
        for branch in candidates {
            self.parsed.memos = Some(memos);
            let outcome = self.run(branch.elements);
            memos = self.parsed.memos.take().unwrap_or_default();
            let end = self.parser.mark();
            let after = std::mem::replace(self.parsed, before.clone());
            match outcome {
                Err(error) if after.is_fatal => {
                    self.parsed.is_fatal = true;
                    return Err(error);
                }
                Ok(()) => keep_furthest(&mut success, end, after),
                Err(error) => keep_furthest(&mut failure, end, error),
            }
            self.in_each = in_each;
            self.parser.reset(start);
        }

        let outcome = match (success, failure) {
            (Some((end, parsed)), _) => {
                self.parser.reset(end);
                *self.parsed = parsed;
                Ok(())
            }
            (None, Some((_, error))) => Err(error),
            (None, None) => Ok(()),
        };
        self.parsed.memos = is_nested.then_some(memos);
        outcome
    }

    /// Reads each branch at most once, until none of the rest is next.
    pub(super) fn any_order(&mut self, branches: &'static [Branch], commas: bool) -> Result<()> {
        let mut seen = SmallVec::<[usize; 16]>::new();
        // How many of those came in the order of `branches`, as a printer writes them.
        let mut in_order = 0;
        loop {
            let before_comma = self.parser.mark();
            if commas && !seen.is_empty() && !self.parser.eat(",") {
                return Ok(());
            }
            // Entries between commas mostly come in order, and their names tell them apart in any
            // order.
            let first = match seen.last() {
                Some(last) if commas => last + 1,
                _ => 0,
            };
            let is_in_order = seen.len() == in_order;
            if commas
                && is_in_order
                && let Some((index, value)) = self.eat_entry_name(branches, first)
            {
                seen.push(index);
                in_order += 1;
                self.run(value)?;
                continue;
            }
            let mut search_order = (first..branches.len()).chain(0..first);
            let found =
                search_order.find(|&index| !seen.contains(&index) && self.starts(&branches[index]));
            let Some(index) = found else {
                self.refuse_repetition(branches, &seen)?;
                self.parser.reset(before_comma);
                return Ok(());
            };
            seen.push(index);
            self.run(branches[index].elements)?;
        }
    }

    /// Reads `name = ` if that starts one of the branches from `first` on, and gives the branch's
    /// position and the rest of it.
    #[inline]
    fn eat_entry_name(
        &mut self,
        branches: &'static [Branch],
        first: usize,
    ) -> Option<(usize, &'static [Element])> {
        use Element::{Literal, Space};
        let word = self.parser.peek_word();
        if !self.parser.rest()[word.len()..].starts_with(b" = ") {
            return None;
        }
        for (index, branch) in branches.iter().enumerate().skip(first) {
            let [Literal(name), Space, Literal("="), Space, value @ ..] = branch.elements else {
                return None;
            };
            if name.as_bytes() == word {
                // A longer lookahead tells two entries of one name apart by their values.
                let [[_] | [_, _]] = branch.start?.runs else {
                    return None;
                };
                self.parser.advance(word.len() + " =".len());
                return Some((index, value));
            }
        }
        None
    }

    fn refuse_repetition(&mut self, branches: &[Branch], seen: &[usize]) -> Result<()> {
        let mut starts = seen.iter().filter_map(|&index| branches[index].start);
        if starts.any(|start| !start.fallible && self.is_next(start)) {
            let word = self
                .parser
                .peek_identifier()
                .map_or("this clause".into(), |word| format!("`{word}`"));
            return Err(self.parser.error(format_args!("{word} is given twice")));
        }
        Ok(())
    }

    /// Gives a better message than that the bracket after a `struct` is missing.
    pub(super) fn refuse_unknown_entry(&mut self) -> Result<()> {
        let end = self.parser.mark();
        self.parser.eat(",");
        let Some(name) = self.parser.peek_identifier() else {
            self.parser.reset(end);
            return Ok(());
        };
        Err(self
            .parser
            .error(format_args!("`{}` has no entry `{name}`", self.schema.name)))
    }

    /// Whether `branch` has a lookahead, and it matches.
    #[inline]
    fn starts(&mut self, branch: &Branch) -> bool {
        branch.start.is_some_and(|start| self.is_next(start))
    }
}

fn keep_furthest<T>(best: &mut Option<(SourceMark, T)>, end: SourceMark, value: T) {
    if best.as_ref().is_none_or(|(best_end, _)| end > *best_end) {
        *best = Some((end, value));
    }
}
