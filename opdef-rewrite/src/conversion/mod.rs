//! [`Conversion`]: lowering ops to others whose types may differ.
//!
//! The [driver] visits each op once, users before the ops that they use, so that a pattern sees the
//! IR as it was.
//! [Casts](casts) join converted ops to the others, and most cancel as the conversion goes on. Nothing is undone.

mod casts;
mod declared;
mod driver;
mod reconcile;
mod retype;
mod types;

use std::fmt;
use std::sync::Arc;

use opdef_ir::__private::{Hook, dialect_hook, index_of_kind, op_kind_count};
use opdef_ir::{Context, Converter, Dialect, Ir, List, Op, OpKind, Result, Subtype, Type};
use opdef_tables::{OpSet, Treatment};

pub(crate) use self::casts::Casts;
pub use self::declared::{ConversionPass, conversion_passes};
pub use self::reconcile::reconcile_casts;
use self::types::TypeRule;
use crate::declared::{DeclaredRules, Rule, kind_named};

/// Rules, a mapping of types, and a statement of which ops may remain, for the ops of one
/// [`Context`].
///
/// Threads may share one.
#[must_use]
pub struct Conversion {
    context: Context,
    name: String,
    type_rules: Vec<TypeRule>,
    /// By the index of an op's kind.
    treatments: Vec<Option<Treatment>>,
    rust_rules: Vec<Arc<RustRule>>,
    declared: DeclaredRules,
    fallbacks: Vec<Fallback>,
    keeps_signatures: bool,
}

type RustRule = dyn Fn(&mut Ir, &mut dyn Converter, Op) -> Result<bool> + Send + Sync;
type Fallback = fn(&mut Ir, &mut dyn Converter, Op) -> Result<bool>;

impl Conversion {
    /// All that the context's dialects declare in `conversion name { ... }`. `None` if none does.
    pub fn named(context: &Context, name: &str) -> Option<Self> {
        let parts = declared::parts(context, name);
        let own = Vec::from_iter(parts.iter().filter(|(_, part)| part.name == name));
        if own.is_empty() {
            return None;
        }
        let mut conversion = Self::new(context, name);
        conversion.keeps_signatures = own.iter().any(|(_, part)| part.keeps_signatures);
        let mut rules = Vec::new();
        for &(dialect, part) in &parts {
            conversion.type_rules.extend(
                part.types
                    .iter()
                    .map(|rule| TypeRule::declared(context, rule)),
            );
            rules.extend(part.rules.iter().map(|rule| Rule::new(dialect, rule)));
            for &index in part.fallbacks {
                if let Some(Hook::Conversion(hook)) = dialect_hook(dialect, index) {
                    conversion.fallbacks.push(hook);
                }
            }
        }
        conversion.declared = DeclaredRules::from_rules(context, rules);

        // A later statement overwrites an earlier one, so the weakest come first.
        let statements = parts.iter().rev().flat_map(|(_, part)| part.treatments);
        let mut statements = Vec::from_iter(statements.copied());
        statements.sort_by_key(|(ops, _)| matches!(ops, OpSet::Op(_)));
        for (ops, treatment) in statements {
            conversion = match ops {
                OpSet::Dialect(name) => conversion.treat_dialect(name, treatment),
                OpSet::Op(name) => conversion.treat_op(kind_named(context, name), treatment),
            };
        }
        Some(conversion)
    }

    /// A conversion that changes nothing yet. Errors call it `name`.
    pub fn new(context: &Context, name: &str) -> Self {
        Self {
            context: context.clone(),
            name: name.to_owned(),
            type_rules: Vec::new(),
            treatments: vec![None; op_kind_count(context)],
            rust_rules: Vec::new(),
            declared: DeclaredRules::from_rules(context, Vec::new()),
            fallbacks: Vec::new(),
            keeps_signatures: false,
        }
    }

    /// Adds a mapping of types, which is asked before all that are there. It gives `None` to leave
    /// a type to those.
    pub fn type_rule(
        mut self,
        rule: impl Fn(&Ir, Type) -> Option<List<Type>> + Send + Sync + 'static,
    ) -> Self {
        self.type_rules.insert(0, TypeRule::Rust(Arc::new(rule)));
        self
    }

    /// Adds a rule for each op that is a `T`. It gives whether it converted the op, and must
    /// otherwise leave the IR as it was. Such rules are tried in order, and before those of
    /// definitions.
    pub fn rule<T: Subtype<Base = Op>>(
        mut self,
        rule: impl Fn(&mut Ir, &mut dyn Converter, T) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        self.rust_rules
            .push(Arc::new(move |ir, converter, op| match ir.dyn_cast(op) {
                Some(typed) => rule(ir, converter, typed),
                None => Ok(false),
            }));
        self
    }

    /// Makes it an error for an op of `dialect` to remain.
    pub fn illegal(self, dialect: &Dialect) -> Self {
        self.treat_dialect(dialect.name(), Treatment::Illegal)
    }

    /// Leaves the ops of this kind as they are.
    pub fn legal(self, kind: OpKind) -> Self {
        self.treat_op(kind, Treatment::Legal)
    }

    /// Keeps the ops of `dialect` that no rule converts, but converts their types.
    pub fn retype(self, dialect: &Dialect) -> Self {
        self.treat_dialect(dialect.name(), Treatment::Retype)
    }

    /// Converts the ops inside `root`. It does not verify the result.
    ///
    /// # Errors
    ///
    /// At each illegal op that remains, or if a rule fails. The IR is then partly converted.
    ///
    /// # Panics
    ///
    /// If `ir` belongs to another context.
    #[track_caller]
    pub fn run(&self, ir: &mut Ir, root: impl Into<Op>) -> Result<()> {
        assert!(
            *ir.context() == self.context,
            "the `Ir` belongs to another context than the conversion"
        );
        driver::run(self, ir, root.into())
    }

    fn treat_dialect(mut self, dialect: &str, treatment: Treatment) -> Self {
        let context = self.context.clone();
        let ops = context
            .dialects()
            .filter(|each| each.name() == dialect)
            .flat_map(|each| each.tables().ops);
        for op in ops {
            self = self.treat_op(kind_named(&context, op.name), treatment);
        }
        self
    }

    fn treat_op(mut self, kind: OpKind, treatment: Treatment) -> Self {
        self.treatments[index_of_kind(&self.context, kind)] = Some(treatment);
        self
    }

    fn treatment(&self, ir: &Ir, op: Op) -> Option<Treatment> {
        self.treatments[opdef_ir::__private::op_kind_index(ir, op)]
    }

    /// The state of a new run.
    pub(crate) fn casts(&self) -> Casts {
        Casts::new(types::TypeMap::new(self.type_rules.clone()))
    }
}

impl fmt::Debug for Conversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Conversion").field(&self.name).finish()
    }
}
