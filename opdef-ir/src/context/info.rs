//! Handles to what is registered, and what a context knows of each.

use std::sync::OnceLock;

use opdef_tables::{self as tables, Sort, Traits};

use super::linked::{LinkedAnnotation, LinkedEntry, LinkedOp, LinkedParametric};
use super::name_table::NameList;
use super::{Context, Dialect, Item};
use crate::eval::Code;
use crate::values::{AttrDef, Name, TypeDef, foreign_handle};

/// A registered kind of op, such as `toy.load`, in one context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpKind(pub(crate) u32);

/// The position of an [`OpKind`] in the registry. Ops store this, which is half the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OpKindIndex(pub(crate) u16);

/// A registered annotation in one context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AnnotationDef(pub(crate) u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InterfaceId(pub(crate) u16);

pub(crate) struct OpInfo {
    pub(crate) index: OpKindIndex,
    pub(crate) tables: &'static tables::Op,
    pub(crate) dialect: &'static Dialect,
    pub(crate) names: NameList,
    pub(crate) traits: Traits,
    /// The number of operand groups, and of result groups, whose ends each op stores.
    pub(crate) segments: [u16; 2],
    pub(crate) implementations: Vec<ImplementationInfo>,
    /// The [bits](InterfaceId::bit) of those interfaces, which rule out most others at once.
    pub(crate) interface_bits: u64,
    pub(super) linked: OnceLock<Box<LinkedOp>>,
    pub(crate) syntax: OnceLock<crate::syntax::LinkedSyntax>,
}

pub(crate) struct ParametricInfo {
    pub(crate) tables: &'static tables::Parametric,
    pub(crate) dialect: &'static Dialect,
    pub(crate) implementations: Vec<ImplementationInfo>,
    /// The position of the parameter that is called `type`.
    pub(crate) type_param: Option<u16>,
    /// Set for an attribute that holds a Rust value.
    pub(crate) canonicalize: Option<super::bindings::Canonicalize>,
    pub(super) linked: OnceLock<LinkedParametric>,
    pub(crate) syntax: OnceLock<crate::syntax::LinkedSyntax>,
}

pub(crate) struct ImplementationInfo {
    pub(crate) interface: InterfaceId,
    /// The members of a builtin interface are only for passes. Otherwise declaring one would change
    /// what `x.value` gives in the rules of other ops.
    pub(crate) has_readable_members: bool,
    pub(super) tables: &'static tables::Implementation,
    pub(super) members: OnceLock<Box<[(Name, Code)]>>,
}

pub(crate) struct AnnotationInfo {
    pub(crate) tables: &'static tables::Annotation,
    pub(crate) dialect: &'static Dialect,
    pub(crate) name: Name,
    pub(super) linked: OnceLock<LinkedAnnotation>,
}

pub(crate) struct EntryInfo {
    pub(crate) tables: &'static tables::Entry,
    pub(crate) dialect: &'static Dialect,
    pub(super) linked: OnceLock<LinkedEntry>,
}

impl InterfaceId {
    /// Two interfaces may share one.
    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

impl OpKind {
    /// Stands for every op of an unknown dialect. Its two slots, which have no names, hold the op's
    /// name and properties.
    pub(crate) const UNREGISTERED: Self = Self(0);
}

impl OpKindIndex {
    pub(crate) const UNREGISTERED: Self = Self(0);
}

impl ParametricInfo {
    /// The parameter of an attribute that is written after it, behind a colon.
    #[inline]
    pub(crate) fn self_type(&self) -> Option<u16> {
        let is_type =
            |&index: &u16| matches!(self.tables.params[usize::from(index)].sort, Sort::TYPE);
        self.type_param.filter(is_type)
    }
}

impl OpInfo {
    /// The number of attributes, with the segment sizes.
    #[inline]
    pub(crate) fn name_count(&self) -> usize {
        self.tables.attrs.len() + self.segments.iter().filter(|&&groups| groups > 0).count()
    }
}

impl Context {
    /// The registered op with this full name.
    pub fn op_kind(&self, name: &str) -> Option<OpKind> {
        let registry = self.registry();
        Some(registry.op_kind(registry.find(Item::Op, name)?))
    }

    /// All registered ops, in the order of their definitions.
    pub fn op_kinds(&self) -> impl Iterator<Item = OpKind> + use<> {
        let base = self.registry().base;
        (1..self.registry().ops.len() as u32).map(move |index| OpKind(base.id(index)))
    }

    /// The full name of an op kind.
    pub fn op_kind_name(&self, kind: OpKind) -> &'static str {
        self.op_info(kind).tables.name
    }

    /// The interned names of an op kind's attributes, in declaration order, with the segment sizes
    /// last.
    #[inline]
    pub fn attr_names(&self, kind: OpKind) -> &[Name] {
        self.attr_names_of(self.op_info(kind))
    }

    #[inline]
    pub(crate) fn attr_names_of(&self, info: &OpInfo) -> &[Name] {
        self.registry().names.names(info.names, info.name_count())
    }

    /// The registered type definition with this full name, such as `"toy.ref"`.
    pub fn type_def(&self, name: &str) -> Option<TypeDef> {
        let registry = self.registry();
        Some(registry.type_def(registry.find(Item::Type, name)?))
    }

    /// The registered attribute definition with this full name.
    pub fn attr_def(&self, name: &str) -> Option<AttrDef> {
        let registry = self.registry();
        Some(registry.attr_def(registry.find(Item::Attribute, name)?))
    }

    /// The full name of a type definition.
    pub fn type_def_name(&self, def: TypeDef) -> &'static str {
        self.type_info(def).tables.name
    }

    /// The full name of an attribute definition.
    pub fn attr_def_name(&self, def: AttrDef) -> &'static str {
        self.attr_info(def).tables.name
    }

    pub(crate) fn has_dialect(&self, name: &str) -> bool {
        self.registry().find(Item::Dialect, name).is_some()
    }

    pub(crate) fn dialect_tables(&self, name: &str) -> Option<&'static tables::Dialect> {
        let found = self.dialects().find(|dialect| dialect.name() == name)?;
        Some(found.tables)
    }

    /// The enum that the tables call `name`.
    pub(crate) fn enum_tables(&self, name: &str) -> &'static tables::Enum {
        self.registry().enums[usize::from(self.registry().resolve(Item::Enum, name))]
    }

    #[inline]
    #[track_caller]
    pub(crate) fn op_info(&self, kind: OpKind) -> &OpInfo {
        self.definition(&self.registry().ops, kind.0)
    }

    #[inline]
    pub(crate) fn op_info_at(&self, index: OpKindIndex) -> &OpInfo {
        &self.registry().ops[usize::from(index.0)]
    }

    #[inline]
    #[track_caller]
    fn definition<'a, T>(&self, definitions: &'a [T], id: u32) -> &'a T {
        match definitions.get(self.registry().base.index(id) as usize) {
            Some(definition) => definition,
            None => foreign_handle(),
        }
    }

    #[inline]
    pub(crate) fn type_info(&self, def: TypeDef) -> &ParametricInfo {
        self.definition(&self.registry().types, def.0)
    }

    #[inline]
    pub(crate) fn attr_info(&self, def: AttrDef) -> &ParametricInfo {
        self.definition(&self.registry().attributes, def.0)
    }

    #[inline]
    pub(crate) fn annotation_info(&self, def: AnnotationDef) -> &AnnotationInfo {
        &self.registry().annotations[usize::from(def.0)]
    }
}
