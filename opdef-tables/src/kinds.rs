//! The kinds of thing that an expression can give.

/// A set of kinds. An attribute has the kind of what it holds. `absent` has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kinds(u16);

impl Kinds {
    pub const NONE: Self = Self(0);

    pub const BOOL: Self = Self(1);
    /// Also a case of an enum.
    pub const INTEGER: Self = Self(1 << 1);
    pub const FLOAT: Self = Self(1 << 2);
    pub const STRING: Self = Self(1 << 3);
    pub const SYMBOL: Self = Self(1 << 4);
    pub const LIST: Self = Self(1 << 5);
    pub const DICTIONARY: Self = Self(1 << 6);
    /// An attribute that is more than one of the kinds above, such as a dialect's.
    pub const ATTRIBUTE: Self = Self(1 << 7);
    pub const TYPE: Self = Self(1 << 8);
    pub const VALUE: Self = Self(1 << 9);
    pub const OP: Self = Self(1 << 10);
    pub const BLOCK: Self = Self(1 << 11);
    pub const REGION: Self = Self(1 << 12);

    pub const ANY: Self = Self((1 << 13) - 1);
    pub const NUMBER: Self = Self::INTEGER.or(Self::FLOAT);
    /// What an attribute can hold.
    pub const STORED: Self = Self::ANY.without(Self::IN_REGION);
    /// What may have a type.
    pub const TYPED: Self = Self::STORED
        .without(Self::SYMBOL.or(Self::DICTIONARY))
        .or(Self::VALUE);
    /// What may have a name.
    pub const NAMED: Self = Self::OP.or(Self::TYPE).or(Self::ATTRIBUTE).or(Self::SYMBOL);
    /// A block, or what is in one.
    pub const IN_BLOCK: Self = Self::OP.or(Self::VALUE).or(Self::BLOCK);
    /// A region, or what is in one.
    pub const IN_REGION: Self = Self::IN_BLOCK.or(Self::REGION);
    /// A block, or a region for its blocks.
    pub const BLOCKS: Self = Self::BLOCK.or(Self::REGION);
    /// What an op can use: a value as an operand, or a block as a successor.
    pub const USED: Self = Self::VALUE.or(Self::BLOCK);
    pub const HOLDS_OPS: Self = Self::BLOCKS.or(Self::OP);

    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
