//! Choosing which branches of a syntax to print.

use opdef_tables::Element::{Literal, Space};
use opdef_tables::{Branch, Element, Field};
use smallvec::SmallVec;

use super::SyntaxPrinter;
use crate::syntax::{Inexpressible, Printed};

impl SyntaxPrinter<'_, '_> {
    /// Prints the first branch that applies. The parser must pick the same one by lookahead.
    pub(super) fn choice(&mut self, branches: &'static [Branch]) -> Printed {
        let chosen = self.first_applicable(branches)?;
        // The parser stops at the first lookahead that matches, and tries them all before it takes
        // a branch without one.
        let has_lookahead = branches[chosen]
            .start
            .is_some_and(|start| !start.runs.is_empty());
        let tried = if has_lookahead {
            &branches[..=chosen]
        } else {
            branches
        };
        for (index, branch) in tried.iter().enumerate() {
            self.expect_lookahead(branch.start, index == chosen);
        }
        self.run(branches[chosen].elements, true)
    }

    /// Prints the first branch that applies. The parser will find it by trying them.
    pub(super) fn longest(&mut self, branches: &'static [Branch]) -> Printed {
        let chosen = self.first_applicable(branches)?;
        self.run(branches[chosen].elements, true)
    }

    /// Prints every branch that applies.
    pub(super) fn any_order(&mut self, branches: &'static [Branch], commas: bool) -> Printed {
        // The parser tries a skipped branch again at each later place.
        let mut skipped = SmallVec::<[_; 4]>::new();
        let mut is_first = true;
        for branch in branches {
            if !self.applies(branch) {
                skipped.extend(branch.start.filter(|start| start.fallible));
                continue;
            }
            if commas && !is_first {
                self.printer.write(", ");
            }
            is_first = false;
            for &start in &skipped {
                self.expect_lookahead(Some(start), false);
            }
            self.expect_lookahead(branch.start, true);
            match *branch.elements {
                // An entry of a `struct`, of which debug info is mostly made.
                [
                    Literal(name),
                    Space,
                    Literal("="),
                    Space,
                    Element::Attr(index, form),
                ] => {
                    self.printer.write(name);
                    self.printer.write(" = ");
                    self.attribute(index, form)?;
                }
                _ => self.run(branch.elements, true)?,
            }
        }
        for &start in &skipped {
            self.expect_lookahead(Some(start), false);
        }
        Ok(())
    }

    #[inline]
    fn first_applicable(&self, branches: &[Branch]) -> Result<usize, Inexpressible> {
        branches
            .iter()
            .position(|branch| self.applies(branch))
            .ok_or(Inexpressible)
    }

    /// Whether one of the anchors of `branch` is present, if it has any, and the guards at its
    /// start hold.
    #[inline]
    fn applies(&self, branch: &Branch) -> bool {
        let is_anchored = match *branch.anchors {
            [] => true,
            [Field::Attr(index)] if self.state.entry.is_none() => !self.is_implied(index),
            ref anchors => anchors.iter().any(|&anchor| self.is_present(anchor)),
        };
        let is_guard =
            |element: &&Element| matches!(element, Element::Given(_) | Element::Holds { .. });
        let mut guards = branch.elements.iter().take_while(is_guard);
        is_anchored && guards.all(|guard| self.holds(guard))
    }
}
