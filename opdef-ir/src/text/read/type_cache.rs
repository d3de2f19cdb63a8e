//! A cache from the text of a dialect's type to the type.
//!
//! Real IR has types of many kilobytes, again and again. This is a crit-bit tree: a few bits of the
//! text ahead pick the one cached text that it can start with, so finding a type costs one
//! comparison, with no hash and no search for its end. The price is two nodes for each distinct
//! text, and that no cached text may be a prefix of another.

use crate::Type;

#[derive(Default)]
pub(in crate::text) struct TypeCache<'a> {
    /// The first is the root.
    nodes: Vec<Node<'a>>,
}

#[derive(Clone, Copy)]
enum Node<'a> {
    /// The texts below agree up to `bit`, and it decides between them.
    Branch {
        bit: usize,
        children: [usize; 2],
    },
    Leaf {
        text: &'a [u8],
        ty: Type,
    },
}

impl<'a> TypeCache<'a> {
    /// The type that `source` starts with, and the length of its text.
    #[inline]
    pub(super) fn find(&self, source: &[u8]) -> Option<(Type, usize)> {
        match *self.nodes.get(self.descend(source, usize::MAX))? {
            Node::Leaf { text, ty } if source.starts_with(text) => Some((ty, text.len())),
            _ => None,
        }
    }

    /// `text` must mean `ty` whatever follows it.
    pub(super) fn insert(&mut self, text: &'a [u8], ty: Type) {
        let leaf = Node::Leaf { text, ty };
        let Some(Node::Leaf { text: nearest, .. }) = self.nodes.get(self.descend(text, usize::MAX))
        else {
            return self.nodes.push(leaf);
        };
        let Some(byte) = text.iter().zip(*nearest).position(|(a, b)| a != b) else {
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

    /// The first node on the way to `text` that is no branch before the bit `limit`.
    #[inline]
    fn descend(&self, text: &[u8], limit: usize) -> usize {
        let mut node = 0;
        while let Some(&Node::Branch { bit, ref children }) = self.nodes.get(node)
            && bit < limit
        {
            node = children[bit_of(text, bit)];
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

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn it_finds_exactly_the_inserted_texts(
            inserted in prop::collection::vec("[abc]{0,3}>", 0..20),
            sought in "[abc]{0,3}>[abc>]{0,2}",
        ) {
            let types = [Type::I1, Type::I8, Type::F32];
            let type_of = |text: &str| types[usize::from(text.as_bytes()[0]) % 3];
            let mut cache = TypeCache::default();
            for text in &inserted {
                cache.insert(text.as_bytes(), type_of(text));
            }
            let prefix = inserted.iter().find(|text| sought.starts_with(*text));
            let expected = prefix.map(|text| (type_of(text), text.len()));
            prop_assert_eq!(cache.find(sought.as_bytes()), expected);
        }
    }
}
