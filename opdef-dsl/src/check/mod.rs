//! Builds the [`model`] from a dialect's declarations, and reports what is wrong with them.
//!
//! Definitions refer to each other in any order, so there are two phases. [`outline_items`] finds
//! what names stand for, and [`check_items`] checks everything in the light of that. Each item is
//! checked by a plain function that is given a [`Typer`] for its expressions. A mistake is reported
//! and replaced by something harmless, so that it gives one message and the rest is still checked.

mod annotations;
mod defaults;
mod enums;
mod environment;
mod fields;
mod inference;
mod interfaces;
mod meaning;
mod named;
mod op;
mod op_traits;
mod options;
mod outline;
mod parametric;
mod regions;
mod rewrite;
mod rules;
mod rust_names;
mod session;
mod tables;
mod typer;
mod variants;

pub(crate) use defaults::WrittenDefault;
pub(crate) use environment::Environment;
pub(crate) use inference::only_match;
pub use op_traits::{effects, traits};
pub(crate) use outline::Outline;
pub use regions::region_options;
pub(crate) use rust_names::check_rust_names;
pub(crate) use session::Session;
pub(crate) use typer::Typer;
pub use typer::expression_keywords;

use crate::model::{self, DefinitionKind};
use crate::resolve;

/// Enters the enums and interfaces in the environment, and the fields of each definition.
pub(crate) fn outline_items(
    session: &mut Session<'_>,
    env: &mut Environment,
    dialect: &mut model::Dialect,
) {
    let recursive = resolve::recursive_constraints(session.names, &mut session.report);
    env.recursive_constraints.extend(recursive);
    dialect.enums = enums::check_all(session, env);
    // In this order most fields name only what is outlined already, so their types are precise.
    for kind in [
        DefinitionKind::Attribute,
        DefinitionKind::Type,
        DefinitionKind::Op,
    ] {
        outline::outline_all(session, env, kind);
    }
    dialect.interfaces = interfaces::check_all(session, env);
    session.forget_instances();
}

/// Fills in the rest of the model, but for custom syntax.
pub(crate) fn check_items(
    session: &mut Session<'_>,
    env: &mut Environment,
    dialect: &mut model::Dialect,
) {
    dialect.constraints = named::check_constraints(session, env);
    dialect.functions = named::check_functions(session, env);
    dialect.types = parametric::check_all(session, env, DefinitionKind::Type);
    dialect.attributes = parametric::check_all(session, env, DefinitionKind::Attribute);
    dialect.ops = op::check_all(session, env);
    dialect.annotations = annotations::check_annotations(session, env);
    dialect.entries = annotations::check_entries(session, env);
    tables::check_columns(session, env, &mut dialect.enums);
    dialect.implementations = interfaces::check_implementations(session, env);
    dialect.variants = variants::check_all(session);
    dialect.rewrite_sets = rewrite::check_sets(session);
    dialect.rewrites = rewrite::check_all(session, env, dialect);
    dialect.conversions = rewrite::check_conversions(session, env, dialect);

    let traits = &session.names.own.traits;
    let allowed = [
        "closed_annotations",
        "lenient_placement",
        "open_types",
        "open_attributes",
    ];
    let [closed, lenient, open_types, open_attributes] =
        options::find_traits(&mut Typer::global(session, env), traits, allowed);
    dialect.closed_annotations = closed.is_some();
    dialect.lenient_placement = lenient.is_some();
    dialect.open_types = open_types.is_some();
    dialect.open_attributes = open_attributes.is_some();

    defaults::refuse_impossible(session, env);
    named::check_unused_mixins(session, env);
}

/// A position in a table. The limit on entries keeps those of a sound dialect in range.
fn table_index(position: usize) -> u16 {
    u16::try_from(position).unwrap_or(u16::MAX)
}
