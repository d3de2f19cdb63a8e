//! The types whose text has been read before.
//!
//! Real IR repeats types of many kilobytes. This is a crit-bit tree: a few bits of the text ahead pick the one
//! known text that it can start with, so finding a type costs one comparison, with no hash and no search for its end.

use crate::Type;

#[derive(Default)]
pub(in crate::text) struct TypeCache<'a> {
    /// The first is the root.
    nodes: Vec<Node<'a>>,
}

#[derive(Clone, Copy)]
enum Node<'a> {
    /// The texts below agree up to `bit`, and it decides between them.
    Fork {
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
        let place = self.descend(text, bit);
        let mut children = [self.nodes.len(); 2];
        children[bit_of(text, bit)] += 1;
        self.nodes.extend([self.nodes[place], leaf]);
        self.nodes[place] = Node::Fork { bit, children };
    }

    /// The first node on the way to `text` that is no fork before the bit `limit`.
    #[inline]
    fn descend(&self, text: &[u8], limit: usize) -> usize {
        let mut place = 0;
        while let Some(&Node::Fork { bit, ref children }) = self.nodes.get(place)
            && bit < limit
        {
            place = children[bit_of(text, bit)];
        }
        place
    }
}

#[inline]
fn bit_of(text: &[u8], bit: usize) -> usize {
    text.get(bit / 8)
        .map_or(0, |byte| usize::from(byte >> (bit % 8) & 1))
}
