//! `builtin.module`

use super::MODULE;
use crate::context::Definition;
use crate::ir::{Parts, generated};
use crate::{At, Attr, Context, Error, Ir, Location, Name, Op, Region, Result, Subtype, TypedOp};

/// `builtin.module`: holds ops that share a table of symbols, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModuleOp(Op);

/// Builds a [`ModuleOp`]. Its region starts empty; [`Ir::add_entry_block`] gives it its block.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct ModuleOpBuilder {
    attrs: [Option<Attr>; 2],
    location: Option<Location>,
}

impl ModuleOp {
    /// The names of its attributes, in the order of their slots.
    pub const ATTR_NAMES: [&str; 2] = ["sym_name", "sym_visibility"];
    /// The slot of `sym_name`.
    pub const SYM_NAME_INDEX: usize = 0;
    /// The slot of `sym_visibility`.
    pub const SYM_VISIBILITY_INDEX: usize = 1;

    /// Starts a module without a name.
    pub fn builder() -> ModuleOpBuilder {
        ModuleOpBuilder { attrs: [None; 2], location: None }
    }

    /// [`Self::ATTR_NAMES`], interned.
    pub fn attr_names(context: &Context) -> &[Name] {
        context.attr_names(generated::op_kind(context, MODULE).expect("every context has the builtin dialect"))
    }

    /// The region, whose one block holds the ops.
    #[track_caller]
    pub fn body(self, ir: &Ir) -> Region {
        ir.region(self, 0)
    }

    /// The symbol that the module defines.
    #[track_caller]
    pub fn sym_name(self, ir: &Ir) -> Option<Name> {
        ir.slot(self.0, Self::SYM_NAME_INDEX)?.as_string()
    }

    /// Sets `sym_name`.
    #[track_caller]
    pub fn set_sym_name(self, ir: &mut Ir, name: Name) {
        ir.set_slot(self.0, Self::SYM_NAME_INDEX, Some(Attr::string(name)));
    }

    /// Removes `sym_name`.
    #[track_caller]
    pub fn remove_sym_name(self, ir: &mut Ir) {
        ir.set_slot(self.0, Self::SYM_NAME_INDEX, None);
    }

    /// Who may refer to the symbol: `public`, which is the default, `private` or `nested`.
    #[track_caller]
    pub fn sym_visibility(self, ir: &Ir) -> Option<Name> {
        ir.slot(self.0, Self::SYM_VISIBILITY_INDEX)?.as_string()
    }

    /// Sets `sym_visibility`.
    #[track_caller]
    pub fn set_sym_visibility(self, ir: &mut Ir, visibility: Name) {
        ir.set_slot(self.0, Self::SYM_VISIBILITY_INDEX, Some(Attr::string(visibility)));
    }

    /// Removes `sym_visibility`.
    #[track_caller]
    pub fn remove_sym_visibility(self, ir: &mut Ir) {
        ir.set_slot(self.0, Self::SYM_VISIBILITY_INDEX, None);
    }
}

impl ModuleOpBuilder {
    /// Sets the symbol that the module defines.
    pub fn sym_name(mut self, name: Name) -> Self {
        self.attrs[ModuleOp::SYM_NAME_INDEX] = Some(Attr::string(name));
        self
    }

    /// Sets who may refer to the symbol.
    pub fn sym_visibility(mut self, visibility: Name) -> Self {
        self.attrs[ModuleOp::SYM_VISIBILITY_INDEX] = Some(Attr::string(visibility));
        self
    }

    /// Sets the location. The default is that of the insertion point.
    pub fn location(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    /// Makes the op, in no block.
    #[track_caller]
    pub fn build(self, ir: &mut Ir) -> Result<ModuleOp> {
        self.make(ir, None)
    }

    /// Makes the op and inserts it.
    #[track_caller]
    pub fn insert(self, ir: &mut Ir, at: At) -> Result<ModuleOp> {
        self.make(ir, Some(at))
    }

    #[track_caller]
    fn make(self, ir: &mut Ir, at: Option<At>) -> Result<ModuleOp> {
        let (attrs, location) = (&self.attrs, self.location);
        let parts = Parts { operands: &[], results: &[], attrs, successors: &[], regions: 1, location };
        generated::build(ir, MODULE, &parts, at).map(ModuleOp)
    }
}

impl Subtype for ModuleOp {
    type Base = Op;

    fn cast(ir: &Ir, op: Op) -> Option<Self> {
        generated::is_op(ir, op, MODULE).then_some(Self(op))
    }
}

impl TypedOp for ModuleOp {
    const NAME: &str = "builtin.module";
    const DEFINITION: Definition = MODULE;
}

impl From<ModuleOp> for Op {
    fn from(module: ModuleOp) -> Self {
        module.0
    }
}

pub(super) fn verify(ir: &Ir, module: Op) -> Result<()> {
    if ir.entry_block(ir.region(module, 0)).is_some_and(|body| !ir.arguments(body).is_empty()) {
        return Err(Error::new("its block takes no arguments"));
    }
    let mut names = ir.discardable_attrs(module).into_iter().map(|attr| ir.context().text(attr.name));
    match names.find(|name| !name.contains('.')) {
        Some(name) => Err(Error::new(format_args!("the name of the attribute `{name}` must start with a dialect's"))),
        None => Ok(()),
    }
}
