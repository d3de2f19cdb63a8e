//! Registration: numbering all that the dialects define, and interning their attribute names.

use std::sync::OnceLock;

use opdef_tables::{self as tables, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, Target, Traits};
use rustc_hash::FxHashMap;

use super::bindings::TraitTable;
use super::info::AnnotationInfo;
use super::name_table::{NameList, NameTable, NameTableBuilder, NewName};
use super::{
    AnnotationDef, Definition, Dialect, EntryInfo, ImplementationInfo, InterfaceId, OpInfo, OpKind,
    OpKindIndex, ParametricInfo,
};
use crate::error::{Error, Result};
use crate::eval::{Code, Test};
use crate::values::{Attr, AttrDef, IdBase, Interners, Name, TypeDef};

#[derive(Default)]
pub(crate) struct Registry {
    /// What turns the number of an op, type or attribute definition into its handle.
    pub(super) base: IdBase,
    pub(crate) names: NameTable,
    pub(crate) ops: Vec<OpInfo>,
    pub(crate) types: Vec<ParametricInfo>,
    pub(crate) attributes: Vec<ParametricInfo>,
    pub(crate) annotations: Vec<AnnotationInfo>,
    pub(crate) annotation_by_name: FxHashMap<Name, AnnotationDef>,
    pub(crate) entries: Vec<EntryInfo>,
    pub(crate) enums: Vec<&'static tables::Enum>,
    pub(crate) constraints: Vec<(&'static tables::Constraint, OnceLock<Test>)>,
    pub(crate) functions: Vec<(&'static tables::Function, OnceLock<Code>)>,
    pub(crate) interfaces: Vec<&'static tables::Interface>,
    /// Interfaces that classes of builtin types implement.
    pub(crate) class_implementations: Vec<(tables::Class, ImplementationInfo)>,
    /// By the number of the interface, up to the last that is a Rust trait.
    pub(crate) traits: Vec<TraitTable>,
    pub(crate) dialects: Vec<&'static Dialect>,
    /// By dialect number: the number of the dialect's first item of each kind.
    firsts: Vec<[u32; ITEMS]>,
    by_name: [FxHashMap<&'static str, u16>; ITEMS],
}

/// A kind of definition. Each has its own namespace and numbering.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Op,
    Type,
    Attribute,
    Annotation,
    Entry,
    Interface,
    Enum,
    Constraint,
    Function,
    Dialect,
}

const ITEMS: usize = Item::Dialect as usize + 1;
/// The first number of a dialect that is not registered. No index brings it into the range of
/// `u16`.
const ABSENT: u32 = 1 << 16;

static UNREGISTERED: tables::Op = tables::Op {
    traits: Traits::OPEN,
    ..tables::Op::EMPTY
};

impl Registry {
    pub(super) fn new(dialects: &[&'static Dialect], interners: &Interners) -> Result<Self> {
        let mut registry = Self {
            base: interners.bases.narrow,
            ..Self::default()
        };
        let mut names = NameTableBuilder::new(interners.bases.wide);
        registry.add_op(&UNREGISTERED, crate::builtin::DIALECT, NameList::default())?;
        registry.add_dialect(crate::builtin::DIALECT, interners, &mut names)?;
        for (index, &dialect) in dialects.iter().enumerate() {
            if dialects[..index]
                .iter()
                .any(|&earlier| std::ptr::eq(earlier, dialect))
            {
                return Err(registered_twice(Item::Dialect, dialect.name()));
            }
            registry.add_dialect(dialect, interners, &mut names)?;
        }
        registry.names = names.finish();
        for dialect in registry.dialects.clone() {
            if let Some(used) = dialect
                .tables
                .uses
                .iter()
                .find(|used| registry.find(Item::Dialect, used).is_none())
            {
                return Err(Error::new(format_args!(
                    "dialect `{}` uses `{used}`, which is not registered",
                    dialect.name()
                )));
            }
            dialect
                .tables
                .implementations
                .iter()
                .try_for_each(|tables| registry.add_implementation(tables))?;
            registry.add_bindings(dialect);
        }
        Ok(registry)
    }

    #[inline]
    pub(crate) fn find(&self, item: Item, name: &str) -> Option<u16> {
        self.by_name[item as usize]
            .get(name)
            .copied()
            .filter(|_| !name.is_empty())
    }

    #[inline]
    pub(crate) fn op_kind(&self, number: u16) -> OpKind {
        OpKind(self.base.id(number.into()))
    }

    #[inline]
    pub(crate) fn type_def(&self, number: u16) -> TypeDef {
        TypeDef(self.base.id(number.into()))
    }

    #[inline]
    pub(crate) fn attr_def(&self, number: u16) -> AttrDef {
        AttrDef(self.base.id(number.into()))
    }

    /// The inverse of [`Self::type_def`] and [`Self::attr_def`].
    #[inline]
    pub(crate) fn number_of_id(&self, id: u32) -> u32 {
        self.base.offset(id)
    }

    /// Whether `id`, of a type's or an attribute's definition, stands for `definition`.
    #[inline]
    pub(crate) fn is_definition(&self, id: u32, item: Item, definition: Definition) -> bool {
        self.base.offset(id) == self.number(item, definition)
    }

    /// The number of something that checked tables refer to.
    pub(crate) fn resolve(&self, item: Item, name: &str) -> u16 {
        self.find(item, name)
            .unwrap_or_else(|| panic!("{item:?} `{name}` is missing from the registered dialect"))
    }

    /// The number that `definition` has here. It is over `u16::MAX` if the dialect is not
    /// registered.
    #[inline]
    pub(crate) fn number(&self, item: Item, definition: Definition) -> u32 {
        let first = self
            .firsts
            .get(definition.dialect.number())
            .map_or(ABSENT, |firsts| firsts[item as usize]);
        first + u32::from(definition.index)
    }

    /// The number that `definition` has here, or an error that says what to register.
    #[inline]
    pub(crate) fn registered(&self, item: Item, definition: Definition) -> Result<u16> {
        u16::try_from(self.number(item, definition)).map_err(|_| not_registered(item, definition))
    }

    fn add_dialect(
        &mut self,
        dialect: &'static Dialect,
        interners: &Interners,
        names: &mut NameTableBuilder,
    ) -> Result<()> {
        if self
            .dialects
            .iter()
            .any(|&earlier| std::ptr::eq(earlier, dialect))
        {
            return Ok(());
        }
        dialect
            .dependencies
            .iter()
            .try_for_each(|used| self.add_dialect(used, interners, names))?;
        let number = dialect.assign_number();
        self.firsts
            .resize(self.firsts.len().max(number + 1), [ABSENT; ITEMS]);
        self.firsts[number] = self.by_name.each_ref().map(|items| items.len() as u32);
        self.add_name(Item::Dialect, dialect.name())?;
        self.dialects.push(dialect);

        let defined = dialect.tables;
        self.ops.reserve(defined.ops.len());
        for op in defined.ops {
            if op
                .name
                .strip_prefix(dialect.name())
                .is_none_or(|rest| !rest.starts_with('.'))
            {
                return Err(Error::new(format_args!(
                    "op `{}` must start with `{}.`",
                    op.name,
                    dialect.name()
                )));
            }
            self.add_op(op, dialect, names.add(&intern_attr_names(op, interners)?)?)?;
        }
        let parametric = |tables| {
            let linked = OnceLock::new();
            let syntax = OnceLock::new();
            ParametricInfo {
                tables,
                dialect,
                implementations: Vec::new(),
                type_param: (0..)
                    .zip(tables.params)
                    .find(|(_, it)| it.name == "type")
                    .map(|(index, _)| index),
                canonicalize: None,
                linked,
                syntax,
            }
        };
        for tables in defined.types {
            self.add_name(Item::Type, tables.name)?;
            self.types.push(parametric(tables));
        }
        for tables in defined.attributes {
            self.add_name(Item::Attribute, tables.name)?;
            self.attributes.push(parametric(tables));
        }
        for tables in defined.annotations {
            let def = AnnotationDef(self.add_name(Item::Annotation, tables.field.name)?);
            let name = interners.name(tables.field.name.as_bytes());
            self.annotation_by_name.insert(name, def);
            self.annotations.push(AnnotationInfo {
                tables,
                dialect,
                name,
                linked: OnceLock::new(),
            });
        }
        for tables in defined.entries {
            self.add_name(Item::Entry, tables.name)?;
            self.entries.push(EntryInfo {
                tables,
                dialect,
                linked: OnceLock::new(),
            });
        }
        for tables in defined.interfaces {
            self.add_name(Item::Interface, tables.name)?;
            self.interfaces.push(tables);
        }
        for tables in defined.enums {
            self.add_name(Item::Enum, tables.name)?;
            self.enums.push(tables);
        }
        for tables in defined.constraints {
            self.add_name(Item::Constraint, tables.name)?;
            self.constraints.push((tables, OnceLock::new()));
        }
        for tables in defined.functions {
            self.add_name(Item::Function, tables.name)?;
            self.functions.push((tables, OnceLock::new()));
        }
        Ok(())
    }

    fn add_op(
        &mut self,
        tables: &'static tables::Op,
        dialect: &'static Dialect,
        names: NameList,
    ) -> Result<()> {
        let index = OpKindIndex(self.add_name(Item::Op, tables.name)?);
        let stored = |mark, groups: &[tables::Group]| {
            if tables.traits.has(mark) {
                groups.len() as u16
            } else {
                0
            }
        };
        self.ops.push(OpInfo {
            index,
            tables,
            dialect,
            names,
            traits: tables.traits,
            segments: [
                stored(Traits::OPERAND_SEGMENTS, tables.operands),
                stored(Traits::RESULT_SEGMENTS, tables.results),
            ],
            implementations: Vec::new(),
            interface_bits: 0,
            linked: OnceLock::new(),
            syntax: OnceLock::new(),
        });
        Ok(())
    }

    fn add_implementation(&mut self, tables: &'static tables::Implementation) -> Result<()> {
        let interface = InterfaceId(self.resolve(Item::Interface, tables.interface));
        let info = ImplementationInfo {
            interface,
            has_readable_members: !tables.interface.starts_with("builtin."),
            tables,
            members: OnceLock::new(),
        };
        let (item, name) = match tables.target {
            Target::Op(name) => (Item::Op, name),
            Target::Type(name) => (Item::Type, name),
            Target::Attribute(name) => (Item::Attribute, name),
            Target::Class(class) => {
                self.class_implementations.push((class, info));
                return Ok(());
            }
        };
        let index = usize::from(self.resolve(item, name));
        let implementations = match item {
            Item::Op => {
                self.ops[index].interface_bits |= interface.bit();
                &mut self.ops[index].implementations
            }
            Item::Type => &mut self.types[index].implementations,
            _ => &mut self.attributes[index].implementations,
        };
        if implementations
            .iter()
            .any(|other| other.interface == interface)
        {
            return Err(Error::new(format_args!(
                "`{}` is implemented twice for `{name}`",
                tables.interface
            )));
        }
        implementations.push(info);
        Ok(())
    }

    fn add_name(&mut self, item: Item, name: &'static str) -> Result<u16> {
        let names = &mut self.by_name[item as usize];
        let number = u16::try_from(names.len())
            .ok()
            .filter(|&number| number < u16::MAX);
        let number = number
            .ok_or_else(|| Error::new("a context holds at most 65,535 definitions of a kind"))?;
        match names.insert(name, number) {
            Some(_) => Err(registered_twice(item, name)),
            None => Ok(number),
        }
    }
}

fn intern_attr_names(op: &tables::Op, interners: &Interners) -> Result<Vec<NewName>> {
    let implicit = [
        (Traits::OPERAND_SEGMENTS, OPERAND_SEGMENT_SIZES),
        (Traits::RESULT_SEGMENTS, RESULT_SEGMENT_SIZES),
    ];
    let implicit = implicit
        .into_iter()
        .filter(|&(mark, _)| op.traits.has(mark))
        .map(|(_, name)| (name, 0));
    let mut names = Vec::<NewName>::new();
    for (text, tag) in op
        .attrs
        .iter()
        .map(|attr| (attr.name, Attr::tag_of(attr.sort)))
        .chain(implicit)
    {
        let name = interners.name(text.as_bytes());
        if names.iter().any(|earlier| earlier.name == name) {
            return Err(Error::new(format_args!(
                "op `{}` declares the attribute `{text}` twice",
                op.name
            )));
        }
        names.push(NewName {
            name,
            text,
            tag: if name == Name::SYM_NAME { 0 } else { tag },
        });
    }
    Ok(names)
}

fn registered_twice(item: Item, name: &str) -> Error {
    Error::new(format_args!(
        "{} `{name}` is registered twice",
        format!("{item:?}").to_lowercase()
    ))
}

#[cold]
fn not_registered(item: Item, Definition { dialect, index }: Definition) -> Error {
    let message = format!(
        "dialect `{}` is not registered in this context",
        dialect.name()
    );
    match item {
        Item::Op => Error::new(format_args!(
            "`{}`: {message}",
            dialect.tables.ops[usize::from(index)].name
        )),
        _ => Error::new(message),
    }
}
