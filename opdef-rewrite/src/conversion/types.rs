//! What each type becomes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use opdef_ir::__private::{CompiledExpr, Evaluator, Val};
use opdef_ir::{Context, Ir, List, Type, TypeKind};
use rustc_hash::FxHashMap;

/// A rule that asks for the conversion of ever larger types would never end.
const MAX_DEPTH: usize = 500;

#[derive(Clone)]
pub(super) enum TypeRule {
    Declared {
        applies: Arc<CompiledExpr>,
        converted: Arc<CompiledExpr>,
    },
    Rust(Arc<RustTypeRule>),
}

type RustTypeRule = dyn Fn(&Ir, Type) -> Option<List<Type>> + Send + Sync;

impl TypeRule {
    pub(super) fn declared(context: &Context, rule: &'static opdef_tables::TypeRule) -> Self {
        Self::Declared {
            applies: CompiledExpr::new(context, &rule.applies).into(),
            converted: CompiledExpr::new(context, &rule.converted).into(),
        }
    }
}

/// The rules of one run, with their answers so far.
pub(super) struct TypeMap {
    rules: Vec<TypeRule>,
    known: RefCell<FxHashMap<Type, Option<List<Type>>>>,
    depth: Cell<usize>,
}

impl TypeMap {
    pub(super) fn new(rules: Vec<TypeRule>) -> Rc<Self> {
        Rc::new(Self {
            rules,
            known: RefCell::default(),
            depth: Cell::new(0),
        })
    }

    /// One in which the function `converted` applies this map.
    pub(super) fn evaluator(self: &Rc<Self>) -> Evaluator {
        let map = Rc::clone(self);
        Evaluator::converting(move |ir, ty| map.convert(ir, ty))
    }

    /// `None` if `ty` cannot be converted.
    pub(super) fn convert(self: &Rc<Self>, ir: &Ir, ty: Type) -> Option<List<Type>> {
        if self.rules.is_empty() {
            return Some(List::from_iter([ty]));
        }
        if let Some(known) = self.known.borrow().get(&ty) {
            return known.clone();
        }
        if self.depth.get() == MAX_DEPTH {
            return None;
        }
        // This is the answer for a type whose conversion needs itself.
        self.known.borrow_mut().insert(ty, None);
        self.depth.update(|depth| depth + 1);
        let converted = self.apply_rules(ir, ty);
        self.depth.update(|depth| depth - 1);
        self.known.borrow_mut().insert(ty, converted.clone());
        converted
    }

    pub(super) fn convert_all(self: &Rc<Self>, ir: &Ir, types: &[Type]) -> Option<List<Type>> {
        let mut all = List::new();
        for &ty in types {
            all.extend(self.convert(ir, ty)?);
        }
        Some(all)
    }

    fn apply_rules(self: &Rc<Self>, ir: &Ir, ty: Type) -> Option<List<Type>> {
        let mut evaluator = self.evaluator();
        evaluator.locals().push(Val::Type(ty));
        for rule in &self.rules {
            match rule {
                TypeRule::Rust(rule) => {
                    if let Some(types) = rule(ir, ty) {
                        return Some(types);
                    }
                }
                TypeRule::Declared { applies, converted } => {
                    if evaluator.run(ir, ir.root(), applies).is_true(ir) {
                        let types = evaluator.run(ir, ir.root(), converted);
                        return types.to_types(ir).filter(|_| !types.is_absent());
                    }
                }
            }
        }
        let TypeKind::Function { inputs, results } = ir.context().type_kind(ty) else {
            return Some(List::from_iter([ty]));
        };
        let inputs = self.convert_all(ir, inputs)?;
        let results = self.convert_all(ir, results)?;
        Some(List::from_iter([ir
            .context()
            .function_type(&inputs, &results)]))
    }
}
