//! Lays out the elements of a custom syntax. A long one breaks between phrases, such as
//! `"to" upper_bound` and `":" type(result)`.

use opdef_dsl::syntax::{Node, Rule};

use crate::document::{Doc, Indent, When, group, width};
use crate::layout::Layout;

/// A phrase that is already wider than this may end anywhere.
const LONGEST_PHRASE: usize = 40;

impl<'t> Layout<'t> {
    pub fn elements(&self, elements: &[Node<'t>]) -> Vec<Doc<'t>> {
        let mut docs = Vec::new();
        let mut phrase_width = 0;
        for (index, &element) in elements.iter().enumerate() {
            if index > 0 {
                let is_joined =
                    is_same_phrase(elements[index - 1], element) && phrase_width <= LONGEST_PHRASE;
                match self.tokens.break_before(element, When::NextFitsBelow) {
                    Doc::Break(When::NextFitsBelow) if is_joined => docs.push(Doc::Space),
                    line_break => {
                        docs.push(line_break);
                        phrase_width = 0;
                    }
                }
            }
            let element_docs = self.node(element);
            phrase_width = width(&element_docs)
                .saturating_add(phrase_width)
                .saturating_add(1);
            docs.extend(element_docs);
        }
        group(Indent::Hanging(1), docs)
    }
}

fn is_same_phrase(before: Node<'_>, after: Node<'_>) -> bool {
    match (literal(before), literal(after)) {
        (_, Some("," | "=" | "->" | "(" | ")" | "[" | "]" | "<" | ">" | "}")) => true,
        (Some("," | ")" | "]" | ">" | "}"), _) => false,
        (before, _) => before.is_some(),
    }
}

/// The text between the quotes.
fn literal(element: Node<'_>) -> Option<&str> {
    Some(element.get(Rule::literal)?.text().trim_matches('"'))
}
