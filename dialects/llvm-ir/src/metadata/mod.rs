//! The numbered nodes at the end of a module.
//!
//! A node is written as soon as its operands have numbers. LLVM merges equal nodes as it reads
//! them, unless they are `distinct`, so only those must be written exactly once.

mod aliasing;
mod debug_info;
mod debug_types;
mod expression;
mod fields;
mod locations;
mod loops;

use std::fmt::{self, Display};

use indexmap::IndexMap;
use opdef_ir::{Attr, Ir, Name, Result};
use rustc_hash::FxHashMap;

pub(crate) use self::aliasing::{Aliasing, aliasing};
use self::debug_info::DebugInfo;
pub(crate) use self::expression::expression;
use self::locations::Locations;
pub(crate) use self::locations::SourcePlace;
use crate::text::{commas, emit, quoted};

/// The number of a node, as in `!0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Node(u32);

impl Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("!")?;
        self.0.fmt(f)
    }
}

/// `!"text"`
pub(crate) fn string(ir: &Ir, text: Name) -> impl Display {
    fmt::from_fn(move |f| write!(f, "!{}", quoted(ir, text)))
}

pub(crate) struct Metadata<'a> {
    ir: &'a Ir,
    count: u32,
    /// A line for each node.
    text: String,
    /// The lists that have names, such as `llvm.ident`.
    named: IndexMap<&'static str, Vec<Node>>,
    by_operands: FxHashMap<String, Node>,
    by_attr: FxHashMap<Attr, Node>,
    debug: DebugInfo,
    locations: Locations,
}

impl<'a> Metadata<'a> {
    pub(crate) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            count: 0,
            text: String::new(),
            named: IndexMap::new(),
            by_operands: FxHashMap::default(),
            by_attr: FxHashMap::default(),
            debug: DebugInfo::default(),
            locations: Locations::default(),
        }
    }

    /// A number for a node that must be named before it can be defined.
    fn reserve(&mut self) -> Node {
        self.count += 1;
        Node(self.count - 1)
    }

    fn define(&mut self, node: Node, text: impl Display) -> Node {
        emit!(self.text, "{node} = {text}\n");
        node
    }

    pub(crate) fn add(&mut self, text: impl Display) -> Node {
        let node = self.reserve();
        self.define(node, text)
    }

    /// `!{operands}`
    pub(crate) fn tuple(&mut self, operands: impl Display) -> Node {
        let operands = operands.to_string();
        if let Some(&node) = self.by_operands.get(&operands) {
            return node;
        }
        let node = self.add(format_args!("!{{{operands}}}"));
        self.by_operands.insert(operands, node);
        node
    }

    /// A node that is its own first operand, which makes it unlike any other.
    fn self_referring(&mut self, rest: impl Display) -> Node {
        let node = self.reserve();
        self.define(node, format_args!("distinct !{{{node}{rest}}}"))
    }

    /// The node of `attr`, which `make` gives the first time.
    fn cached(
        &mut self,
        attr: impl Into<Attr>,
        make: impl FnOnce(&mut Self) -> Result<Node>,
    ) -> Result<Node> {
        let attr = attr.into();
        if let Some(&node) = self.by_attr.get(&attr) {
            return Ok(node);
        }
        let node = crate::recurse(|| make(self))?;
        self.by_attr.insert(attr, node);
        Ok(node)
    }

    pub(crate) fn append_to(&mut self, name: &'static str, node: Node) {
        self.named.entry(name).or_default().push(node);
    }

    pub(crate) fn finish(mut self, out: &mut String) -> Result<()> {
        self.define_compile_units()?;
        for (name, nodes) in &self.named {
            emit!(out, "!{name} = !{{{}}}\n", commas(nodes));
        }
        out.push('\n');
        out.push_str(&self.text);
        Ok(())
    }
}
