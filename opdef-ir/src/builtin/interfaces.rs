//! The interfaces through which the general passes understand any dialect.
//!
//! One list gives their typed handles, their tables, and the rows from which the checker of
//! definitions learns of them.

use opdef_tables as tables;

use super::BUILTIN;
use crate::context::Definition;
use crate::error::Result;
use crate::ir::{Ir, List, Op, Region, Value};
use crate::support::generated::{Member, implements, member};
use crate::values::Type;
use crate::values::number::Int;
use crate::{OpKind, SymbolPathAttr};

/// What a member of a builtin interface holds. A single one must be stated, unless it is `Flag` or
/// `OpName`, but its expression may give `absent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum MemberKind {
    Flag,
    Integers,
    OpName,
    Region,
    Regions,
    Symbol,
    Type,
    Value,
    Values,
}

/// A builtin interface, for the checker of definitions.
#[derive(Debug)]
#[doc(hidden)]
pub struct InterfaceRow {
    pub name: &'static str,
    pub members: &'static [(&'static str, MemberKind)],
    pub is_rust_trait: bool,
}

/// The Rust type of a [`MemberKind`].
macro_rules! member_type {
    (Flag) => { bool };
    (Integers) => { List<Int> };
    (OpName) => { Option<OpKind> };
    (Region) => { Option<Region> };
    (Regions) => { List<Region> };
    (Symbol) => { Option<SymbolPathAttr> };
    (Type) => { Option<Type> };
    (Value) => { Option<Value> };
    (Values) => { List<Value> };
}

macro_rules! interfaces {
    ($(
        $(#[$docs:meta])*
        $name:ident { $($(#[$member_docs:meta])* $member:ident: $kind:ident,)* }
    )*) => {
        enum Position {
            $($name,)*
            InlineHooks,
        }

        pub(super) const TABLES: &[tables::Interface] = &[
            $(tables::Interface {
                name: concat!("builtin.", stringify!($name)),
                members: &[$(stringify!($member)),*],
            },)*
            tables::Interface { name: "builtin.InlineHooks", members: &[] },
        ];

        #[doc(hidden)]
        pub const BUILTIN_INTERFACES: &[InterfaceRow] = &[
            $(InterfaceRow {
                name: stringify!($name),
                members: &[$((stringify!($member), MemberKind::$kind)),*],
                is_rust_trait: false,
            },)*
            InterfaceRow { name: "InlineHooks", members: &[], is_rust_trait: true },
        ];

        $(
            $(#[$docs])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub struct $name(Op);

            crate::__subtype!($name: Op, |ir, op| implements(ir, op.into(), definition(Position::$name)));

            getters!($name, 0, $($(#[$member_docs])* $member: $kind,)*);
        )*
    };
}

macro_rules! getters {
    ($name:ident, $index:expr,) => {};
    ($name:ident, $index:expr, $(#[$docs:meta])* $member:ident: $kind:ident, $($rest:tt)*) => {
        impl $name {
            $(#[$docs])*
            pub fn $member(self, ir: &Ir) -> member_type!($kind) {
                FromMember::read(ir, member(ir, self.0.into(), definition(Position::$name), $index))
            }
        }
        getters!($name, $index + 1, $($rest)*);
    };
}

interfaces! {
    /// An op that runs its regions itself, one at a time, and ends when they do.
    ///
    /// The values that it or a [`RegionExit`] passes become the last arguments of the region that
    /// is entered, or the last results of the op.
    RegionBranch {
        /// The regions that may run first. An empty one stands for the end of the op.
        targets: Regions,
        /// Whether it may end without running any.
        exits: Flag,
        /// The values that it passes.
        passed: Values,
        /// Whether it can carry one more value. That is appended to its results and to the operands
        /// of each [`RegionExit`] and, if it is a [`Loop`], to its operands and the arguments of
        /// its regions.
        extensible: Flag,
    }

    /// A terminator that hands control back to the [`RegionBranch`] around it.
    RegionExit {
        /// The regions of that op that may run next.
        targets: Regions,
        /// Whether that op may end.
        exits: Flag,
        /// The values that it passes.
        passed: Values,
    }

    /// An op that goes where an integer says: to one of its successors, or else to one of its
    /// `targets`, which the end of the op follows if it `exits`.
    Switch {
        /// The integer.
        selector: Value,
        /// The number that picks each destination after the first, which is the default.
        cases: Integers,
    }

    /// An op whose regions may run many times, and before which other ops may stand.
    Loop {}

    /// An op that has no undefined behaviour and always ends, so that it may run where the program
    /// would not have run it.
    Speculatable {
        /// Whether this op is an exception.
        unless: Flag,
    }

    /// A symbol that a [`DirectCall`] runs, with its arguments as those of the entry block.
    Callable {
        /// Its code, which is empty in a declaration.
        body: Region,
        /// Whether nothing outside its symbol table can refer to it.
        private: Flag,
        /// Whether a call may do other than run `body` on its arguments, as when the linker may
        /// pick another definition.
        opaque: Flag,
        /// Whether its calls must stay.
        no_inline: Flag,
        /// The op that jumps to a block and passes its operands, if that is registered.
        jump: OpName,
    }

    /// An op that runs a [`Callable`], and whose results are what that returns.
    DirectCall {
        /// Its name. Without one, the call is indirect.
        callee: Symbol,
        /// The values passed.
        arguments: Values,
        /// Whether this call must stay.
        no_inline: Flag,
    }

    /// A terminator that leaves the [`Callable`] around it, and returns its operands.
    Return {}

    /// A terminator after which its function does not return: it is never reached, stops the
    /// program, or throws.
    NoReturn {}

    /// An op that depends on which function it is in, so that this function is not inlined.
    NotInlinable {
        /// Whether this op is an exception.
        unless: Flag,
    }

    /// An op that frees what each [`StackAllocation`] in a region made, when that region ends.
    AllocationScope {}

    /// An op that makes memory which lasts until the nearest [`AllocationScope`] ends.
    StackAllocation {
        /// Its address.
        address: Value,
        /// The type of the one value that it holds. Without one, it stays in memory.
        element: Type,
        /// The op without operands that gives what it holds at first, if that is registered.
        /// Without one, it stays in memory.
        undefined: OpName,
    }

    /// An op whose one result is the value at an address, and that does nothing else.
    Load {
        /// The address. Without one, as for a volatile access, the op must stay.
        address: Value,
    }

    /// An op that writes a value to an address, and does nothing else.
    Store {
        /// The address. Without one, as for a volatile access, the op must stay.
        address: Value,
        /// The value.
        value: Value,
    }

    /// An op without results that only describes a [`StackAllocation`], and goes when that does.
    SlotMarker {
        /// The address. Without one, the op must stay.
        address: Value,
        /// The op that is then made for each new value of the slot, with that value as its operand
        /// and with the attributes and the location of this op.
        tracker: OpName,
    }
}

/// What inlining a [`Callable`] takes beyond copying its body. It is implemented for the op's typed
/// handle.
pub trait InlineHooks {
    /// Whether this function may be inlined at `call`, which is in the function `caller`.
    fn accepts(&self, ir: &Ir, call: Op, caller: Op) -> bool;

    /// Edits this function, which is a copy in no block, until its body does in the place of `call`
    /// what the call did.
    ///
    /// # Errors
    ///
    /// If an edit fails. The pass then fails, and undoes all its edits.
    fn adapt(&self, ir: &mut Ir, call: Op, caller: Op) -> Result<()>;

    /// Whether [`Self::adapt`] has the body free the stack memory that cannot be moved to the start
    /// of the caller. If not, a function that makes any is not inlined.
    fn frees_stack(&self) -> bool {
        false
    }
}

crate::__trait_handle! {
    /// Any op that implements the trait [`InlineHooks`].
    DynInlineHooks: Op, dyn InlineHooks, definition(Position::InlineHooks)
}

impl DynInlineHooks {
    /// Whether the definition of `op` names the trait, which a dialect that is loaded at run time
    /// does without having its implementation.
    pub fn is_declared(ir: &Ir, op: Op) -> bool {
        implements(ir, op.into(), definition(Position::InlineHooks))
    }
}

fn definition(position: Position) -> Definition {
    Definition {
        dialect: &BUILTIN,
        index: position as u16,
    }
}

trait FromMember {
    fn read(ir: &Ir, member: Member<'_>) -> Self;
}

macro_rules! from_member {
    ($($kind:ident: |$ir:pat_param, $member:ident| $value:expr,)*) => {$(
        impl FromMember for member_type!($kind) {
            fn read($ir: &Ir, $member: Member<'_>) -> Self {
                $value
            }
        }
    )*};
}

from_member! {
    Flag: |ir, member| member.val().is_true(ir),
    Integers: |ir, member| member.val().items(ir).iter().map_while(|item| item.to_int(ir)).collect(),
    OpName: |ir, member| ir.context().op_kind(&member.val().to_text(ir)?),
    Region: |_, member| member.regions().first().copied(),
    Regions: |_, member| member.regions(),
    Symbol: |ir, member| ir.dyn_cast(member.attr(tables::Sort::SYMBOL_PATH)?),
    Type: |ir, member| member.val().to_type(ir),
    Value: |_, member| member.values().first().copied(),
    Values: |_, member| member.values(),
}
