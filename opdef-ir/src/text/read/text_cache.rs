//! A cache from a text to what it was read as.
//!
//! Real IR has types and dictionaries of many kilobytes, again and again. This is a crit-bit tree: a
//! few bits of the text ahead pick the one cached text that it can start with, so finding it costs
//! one comparison, with no hash and no search for its end. The price is two nodes for each distinct
//! text, that no cached text may be a prefix of another, and that a text which lies too deep in the
//! tree is not found.

use crate::text::Parser;

/// What is nested deeper than this is not cached, since each level reads all the text inside it
/// once more.
const CACHED_DEPTH: usize = 12;

/// The tree is not balanced, and a search reads on past the end of a text that is not in it. Without
/// this bound, many such short texts could each follow one long chain.
const MAX_BRANCHES: usize = 128;

pub(in crate::text) struct TextCache<'a, T> {
    /// The first is the root.
    nodes: Vec<Node<'a, T>>,
}

#[derive(Clone, Copy)]
enum Node<'a, T> {
    /// The texts below agree up to `bit`, and it decides between them.
    Branch {
        bit: usize,
        children: [usize; 2],
    },
    Leaf {
        text: &'a [u8],
        value: T,
    },
}

impl Parser<'_> {
    /// Whether the text at the cursor means what it means anywhere else. Inside an identified type,
    /// the same text can be valid or not, depending on which types are open.
    #[inline]
    pub(super) fn is_cacheable_here(&self) -> bool {
        self.depth < CACHED_DEPTH && self.open_types.is_empty()
    }
}

impl<T> Default for TextCache<'_, T> {
    fn default() -> Self {
        Self { nodes: Vec::new() }
    }
}

impl<'a, T: Copy> TextCache<'a, T> {
    /// What `source` starts with, and the length of its text.
    #[inline]
    pub(super) fn find(&self, source: &[u8]) -> Option<(T, usize)> {
        match *self.nodes.get(self.descend(source, usize::MAX))? {
            Node::Leaf { text, value } if source.starts_with(text) => Some((value, text.len())),
            _ => None,
        }
    }

    /// `text` must mean `value` whatever follows it. An earlier value for it is replaced.
    pub(super) fn insert(&mut self, text: &'a [u8], value: T) {
        let leaf = Node::Leaf { text, value };
        let nearest_node = self.descend(text, usize::MAX);
        let nearest = match self.nodes.get(nearest_node) {
            None => return self.nodes.push(leaf),
            Some(Node::Branch { .. }) => return,
            Some(&Node::Leaf { text, .. }) => text,
        };
        let Some(byte) = text.iter().zip(nearest).position(|(a, b)| a != b) else {
            debug_assert_eq!(text.len(), nearest.len(), "no text is a prefix of another");
            self.nodes[nearest_node] = leaf;
            return;
        };
        let bit = byte * 8 + (text[byte] ^ nearest[byte]).trailing_zeros() as usize;
        // The node where the new branch belongs moves down, to be the sibling of the leaf.
        let node = self.descend(text, bit);
        let moved = self.nodes.len();
        let mut children = [moved; 2];
        children[bit_of(text, bit)] = moved + 1;
        self.nodes.extend([self.nodes[node], leaf]);
        self.nodes[node] = Node::Branch { bit, children };
    }

    /// The first node on the way to `text` that is no branch before the bit `limit`, or that
    /// follows [`MAX_BRANCHES`] branches.
    #[inline]
    fn descend(&self, text: &[u8], limit: usize) -> usize {
        let mut node = 0;
        for _ in 0..MAX_BRANCHES {
            match self.nodes.get(node) {
                Some(&Node::Branch { bit, children }) if bit < limit => {
                    node = children[bit_of(text, bit)];
                }
                _ => break,
            }
        }
        node
    }
}

#[inline]
fn bit_of(text: &[u8], bit: usize) -> usize {
    text.get(bit / 8)
        .map_or(0, |byte| usize::from(byte >> (bit % 8) & 1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_search_does_not_follow_a_long_chain() {
        let chain = Vec::from_iter((0..1000).map(|length| "a".repeat(length) + ">"));
        let mut cache = TextCache::default();
        for text in chain.iter().rev() {
            cache.insert(text.as_bytes(), ());
        }
        let found = chain.iter().filter_map(|text| cache.find(text.as_bytes()));
        assert_eq!(found.count(), MAX_BRANCHES);
    }

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn it_finds_exactly_the_inserted_texts(
            inserted in prop::collection::vec("[abc]{0,3}>", 0..20),
            sought in "[abc]{0,3}>[abc>]{0,2}",
        ) {
            let mut cache = TextCache::default();
            for (index, text) in inserted.iter().enumerate() {
                cache.insert(text.as_bytes(), index);
            }
            let latest = inserted.iter().rposition(|text| sought.starts_with(text));
            let expected = latest.map(|index| (index, inserted[index].len()));
            prop_assert_eq!(cache.find(sought.as_bytes()), expected);
        }
    }
}
