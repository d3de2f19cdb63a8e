//! The Rust traits and values that a compiled dialect brings, and the table through which a trait
//! is found.
//!
//! A trait's implementations come from any number of crates, so the registry holds each as `Any`.
//! Finding one is two indexings and a comparison of type ids. The price is two words for each
//! definition up to the last that implements the trait.

use std::any::Any;
use std::panic::RefUnwindSafe;

use opdef_tables::Target;

use super::{Dialect, InterfaceId, Item, Registry};

/// A [`Dispatch`](crate::__private::Dispatch) without its type.
pub(crate) type AnyDispatch = &'static (dyn Any + Send + Sync + RefUnwindSafe);

/// Gives the canonical text of the Rust value that a text stands for, or says why there is none.
pub(crate) type Canonicalize = fn(&str) -> Result<String, String>;

/// The Rust behind an entry of a dialect's tables.
#[derive(Clone, Copy)]
#[doc(hidden)]
#[allow(
    missing_debug_implementations,
    reason = "only a dialect holds one, and shows its name"
)]
pub enum Binding {
    /// The implementation at this index is that of a Rust trait.
    Trait(usize, AnyDispatch),
    /// The attribute at this index holds a Rust value.
    Value(usize, Canonicalize),
}

/// What implements one Rust trait.
#[derive(Default)]
pub(crate) struct TraitTable {
    /// By the number of the op, type or attribute.
    pub(crate) definitions: Vec<Option<AnyDispatch>>,
    pub(crate) classes: Vec<(opdef_tables::Class, AnyDispatch)>,
}

impl Registry {
    /// Enters the bindings of a dialect, once all that its tables name is registered.
    pub(super) fn add_bindings(&mut self, dialect: &Dialect) {
        for binding in dialect.bindings {
            match *binding {
                Binding::Trait(index, dispatch) => {
                    let tables = &dialect.tables.implementations[index];
                    let interface = InterfaceId(self.resolve(Item::Interface, tables.interface));
                    self.add_dispatch(interface, tables.target, dispatch);
                }
                Binding::Value(index, canonicalize) => {
                    let name = dialect.tables.attributes[index].name;
                    let number = usize::from(self.resolve(Item::Attribute, name));
                    self.attributes[number].canonicalize = Some(canonicalize);
                }
            }
        }
    }

    fn add_dispatch(&mut self, interface: InterfaceId, target: Target, dispatch: AnyDispatch) {
        let interface = usize::from(interface.0);
        if self.traits.len() <= interface {
            self.traits.resize_with(interface + 1, TraitTable::default);
        }
        let number = match target {
            Target::Op(name) => self.resolve(Item::Op, name),
            Target::Type(name) => self.resolve(Item::Type, name),
            Target::Attribute(name) => self.resolve(Item::Attribute, name),
            Target::Class(class) => return self.traits[interface].classes.push((class, dispatch)),
        };
        let number = usize::from(number);
        let definitions = &mut self.traits[interface].definitions;
        if definitions.len() <= number {
            definitions.resize(number + 1, None);
        }
        definitions[number] = Some(dispatch);
    }
}
