//! Writes out the mixins of a definition.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Binding, Members, Names, Owner, Report, Substitution};
use crate::Span;
use crate::syntax::ast::{Expr, Member, Name};

/// The members of the item whose name is declared at `span`, with those of its mixins in place.
pub(crate) fn expand_members(
    names: &Names<'_>,
    report: &mut Report,
    owner: Owner,
    span: Span,
    written: &[Member],
) -> Members {
    let checkpoint = report.checkpoint();
    report.start_item();
    let mut expander = Expander {
        names,
        report,
        members: Vec::new(),
        is_incomplete: false,
        reached: HashSet::new(),
        open: Vec::new(),
    };
    for member in written {
        expander.add(member.clone());
    }

    let mut members = Members::new(span, expander.is_incomplete);
    members.mixins = expander.reached;
    for member in expander.members {
        members.add(member, owner, names, report);
    }
    report.limit_entries(members.fields.len(), "fields", span);
    members.has_errors |= !report.is_clean_since(checkpoint);
    members
}

struct Expander<'a> {
    names: &'a Names<'a>,
    report: &'a mut Report,
    members: Vec<Member>,
    /// Whether a mixin could not be expanded, so that any field may be missing.
    is_incomplete: bool,
    /// The mixins that have been named.
    reached: HashSet<Arc<str>>,
    /// The mixins that are being expanded.
    open: Vec<Arc<str>>,
}

impl Expander<'_> {
    fn add(&mut self, member: Member) {
        let Member::With(name, arguments) = member else {
            return self.members.push(member);
        };
        if !self.report.descend(name.span) {
            self.is_incomplete = true;
            return;
        }
        self.is_incomplete |= !self.apply(&name, &arguments);
        self.report.ascend();
    }

    /// Whether the mixin could be expanded.
    fn apply(&mut self, name: &Name, arguments: &[Expr]) -> bool {
        let Some(declared) = self.names.find(name, |dialect| &dialect.mixins) else {
            let candidates = self.names.names_in(name.span, |dialect| &dialect.mixins);
            let unknown = self.names.unknown("mixin", name, &candidates);
            self.report.add_unless_explained(unknown);
            return false;
        };
        let mixin = &declared.item;
        let is_first_use = self.reached.insert(declared.full_name.clone());
        if self.open.contains(&declared.full_name) {
            let message = format!("the mixin `{}` contains itself", name.text);
            self.report.error(name.span, message);
            return false;
        }
        let count = mixin.parameters.len();
        if !self
            .report
            .check_arity(name, count..=count, arguments.len())
        {
            return false;
        }
        if count == 0 && !is_first_use {
            return true;
        }

        let bindings = Binding::to_exprs(&mixin.parameters, arguments);
        self.open.push(declared.full_name.clone());
        for member in &mixin.members {
            if !self.report.count_nodes(1, name.span) {
                break;
            }
            let mut member = member.clone();
            Substitution::new(self.report).member(&mut member, &bindings);
            self.add(member);
        }
        self.open.pop();
        true
    }
}
