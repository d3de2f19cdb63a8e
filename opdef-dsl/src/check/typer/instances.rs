//! Infers types through functions and named constraints.
//!
//! Neither declares types. Each use types the body again with the types that it is given there, and
//! the outcome is cached. Past the limits the outcome is "anything", which is always true.

use std::collections::HashMap;

use super::Typer;
use super::mismatch::{Mismatch, Origin};
use super::scope::Scope;
use crate::model::{ExprType, Text};
use crate::resolve::{Declared, Named, Report};
use crate::{Diagnostic, Span};

/// How many calls deep types are followed.
const MAX_DEPTH: usize = 8;
/// How many nodes are typed again for one dialect.
const MAX_SIZE: usize = 200_000;

#[derive(Default)]
pub(crate) struct Instances {
    /// By item and by the types of its arguments, or of its subject.
    known: HashMap<(Text, Vec<ExprType>), Instance>,
    /// The items whose bodies are being typed.
    open: Vec<Text>,
    size: usize,
}

#[derive(Clone)]
struct Instance {
    ty: ExprType,
    mismatch: Option<Mismatch>,
}

const UNKNOWN: Instance = Instance {
    ty: ExprType::ANY,
    mismatch: None,
};

impl Typer<'_, '_> {
    /// What the function `item` gives for these arguments, or what the constraint `item` admits of
    /// a subject of this one type. `span` is that of the use.
    pub(super) fn instantiate(
        &mut self,
        item: &Declared<Named>,
        inputs: Vec<ExprType>,
        span: Span,
    ) -> ExprType {
        let unknown_inputs = vec![ExprType::ANY; inputs.len()];
        let Instance { ty, mismatch } = self.instance(item, inputs);
        match mismatch {
            None => self.note_match(span),
            // What is wrong for all arguments is reported at the definition.
            Some(_) if self.instance(item, unknown_inputs).mismatch.is_some() => {}
            Some(Mismatch {
                cause,
                diagnostic: inner,
            }) => {
                let message = format!(
                    "`{}` cannot be used here: {}",
                    item.full_name, inner.message
                );
                let diagnostic = Diagnostic::new(span, message).related(inner.span, "in its body");
                self.mismatch(
                    span,
                    cause,
                    Diagnostic {
                        help: inner.help,
                        ..diagnostic
                    },
                );
            }
        }
        ty
    }

    fn instance(&mut self, item: &Declared<Named>, inputs: Vec<ExprType>) -> Instance {
        let instances = &mut self.session.instances;
        let key = (item.full_name.clone(), inputs);
        if let Some(known) = instances.known.get(&key) {
            return known.clone();
        }
        if instances.open.contains(&item.full_name)
            || instances.open.len() == MAX_DEPTH
            || instances.size > MAX_SIZE
        {
            return UNKNOWN;
        }

        instances.open.push(item.full_name.clone());
        let report = std::mem::replace(&mut self.session.report, Report::silent());
        let instance = self
            .names()
            .without_suggestions(|| self.type_body(&item.item, &key.1));
        let silent = std::mem::replace(&mut self.session.report, report);

        let instances = &mut self.session.instances;
        instances.open.pop();
        instances.size += silent.dialect_size();
        instances.known.insert(key, instance.clone());
        instance
    }

    fn type_body(&mut self, item: &Named, inputs: &[ExprType]) -> Instance {
        let mut typer = Typer {
            session: self.session,
            env: self.env,
            scope: Scope::default(),
            origin: Origin::Instance(None),
            is_guarded: false,
            has_fallback: false,
        };
        let ty = match item {
            Named::Function(function) => {
                let names = function.parameters.iter().map(|name| name.text.clone());
                typer
                    .scope
                    .bind_for_item(names.zip(inputs.iter().cloned()).collect());
                typer.any_expr(&function.body).ty
            }
            Named::Constraint(constraint) => typer.pattern(&constraint.body, &inputs[0]).admits,
            Named::Enum(_) | Named::Interface(_) => unreachable!("only a body has instances"),
        };
        let Origin::Instance(mismatch) = typer.origin else {
            unreachable!("the origin was set above");
        };
        Instance { ty, mismatch }
    }
}
