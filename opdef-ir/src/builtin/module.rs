//! `builtin.module`

use super::MODULE;
use crate::context::Context;
use crate::edit::{At, BuilderFields};
use crate::error::{Error, Result};
use crate::ir::{Ir, Op, Region};
use crate::support::{IntoOptionalAttr, Pending, fields, generated};
use crate::values::{Location, Name};

/// `builtin.module`: holds ops that share a table of symbols, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModuleOp(Op);

/// Builds a [`ModuleOp`]. Its region starts empty; [`Ir::add_entry_block`] gives it its block.
#[derive(Debug)]
#[must_use]
pub struct ModuleOpBuilder {
    attrs: [Option<Pending>; 2],
    location: Option<Location>,
}

impl ModuleOp {
    /// The names of its attributes, in order of declaration.
    pub const ATTR_NAMES: &[&str] = &["sym_name", "sym_visibility"];

    /// Starts a module without a name.
    pub fn builder() -> ModuleOpBuilder {
        ModuleOpBuilder {
            attrs: [None, None],
            location: None,
        }
    }

    /// [`Self::ATTR_NAMES`], interned.
    pub fn attr_names(context: &Context) -> &[Name] {
        generated::attr_names(context, MODULE)
    }

    /// The region, whose one block holds the ops.
    #[track_caller]
    pub fn body(self, ir: &Ir) -> Region {
        ir.region(self, 0)
    }
}

impl ModuleOpBuilder {
    crate::__op_builder_methods!(ModuleOp);

    #[track_caller]
    fn __finish(self, ir: &mut Ir, at: Option<At>) -> Result<ModuleOp> {
        let attrs = &self.attrs.map(|attr| fields::resolve(ir, attr));
        let location = self.location;
        let parts = BuilderFields {
            operands: &[],
            results: &[],
            attrs,
            successors: &[],
            regions: 1,
            location,
        };
        generated::build(ir, MODULE, &parts, at).map(ModuleOp)
    }
}

macro_rules! optional_strings {
    ($($(#[$doc:meta])* $get:ident $set:ident $remove:ident $index:ident = $slot:literal;)*) => {$(
        impl ModuleOp {
            #[doc = concat!("The position of `", stringify!($get), "` among the attribute names.")]
            pub const $index: usize = $slot;

            $(#[$doc])*
            #[track_caller]
            pub fn $get(self, ir: &Ir) -> Option<Name> {
                fields::read_optional::<Name>(ir, ir.slot(self.0, $slot))
            }

            #[doc = concat!("Sets `", stringify!($get), "`.")]
            #[track_caller]
            pub fn $set(self, ir: &mut Ir, value: impl IntoOptionalAttr<Name>) {
                ir.set_slot(self.0, $slot, fields::make_optional(ir, value));
            }

            #[doc = concat!("Removes `", stringify!($get), "`.")]
            #[track_caller]
            pub fn $remove(self, ir: &mut Ir) {
                ir.set_slot(self.0, $slot, None);
            }
        }

        impl ModuleOpBuilder {
            #[doc = concat!("Sets `", stringify!($get), "`.")]
            pub fn $get(mut self, value: impl IntoOptionalAttr<Name>) -> Self {
                self.attrs[$slot] = fields::defer_optional(value);
                self
            }
        }
    )*};
}

optional_strings! {
    /// The symbol that the module defines.
    sym_name set_sym_name remove_sym_name SYM_NAME_INDEX = 0;
    /// Who may refer to the symbol: `public`, which is the default, `private` or `nested`.
    sym_visibility set_sym_visibility remove_sym_visibility SYM_VISIBILITY_INDEX = 1;
}

crate::__build_op!(ModuleOpBuilder, ModuleOp);
crate::__typed_op!(ModuleOp, "builtin.module", MODULE);

pub(super) fn verify(ir: &Ir, module: Op) -> Result<()> {
    if ir
        .entry_block(ir.region(module, 0))
        .is_some_and(|body| !ir.arguments(body).is_empty())
    {
        return Err(Error::new("its block takes no arguments"));
    }
    let mut names = ir
        .discardable_attrs(module)
        .into_iter()
        .map(|attr| ir.context().text(attr.name));
    match names.find(|name| !name.contains('.')) {
        Some(name) => Err(Error::new(format_args!(
            "the name of the attribute `{name}` must start with a dialect's"
        ))),
        None => Ok(()),
    }
}
