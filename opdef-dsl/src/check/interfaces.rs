//! Checks interfaces and their implementations.

use std::sync::Arc;

use opdef_tables::Kinds;

use super::outline::repeated;
use super::rust_names::{field_header, item_header};
use super::typer::builtin_member;
use super::{Environment, Outline, Session, Typer};
use crate::Diagnostic;
use crate::model::{
    Classes, DefinitionKind, Expr, ExprKind, ExprType, Implementation, Interface, Member,
    MemberSort, Pattern, Sort, Target, Text,
};
use crate::naming::{self, TypeKind};
use crate::resolve::{BUILTIN_OP_FIELDS, BuiltinInterface, Named};
use crate::syntax::ast::{self, Arity, Name};

/// They are also entered in the environment.
pub(super) fn check_all(session: &mut Session<'_>, env: &mut Environment) -> Vec<Arc<Interface>> {
    let mut interfaces = Vec::new();
    for declared in session.names.own.items.values() {
        let Named::Interface(written) = &declared.item else {
            continue;
        };
        let name = declared.full_name.clone();
        let typer = &mut Typer::in_item(session, env, declared.span);
        let interface = Arc::new(check_interface(typer, name.clone(), written));
        for member in &interface.members {
            env.add_member(&member.header.name, member_type(member));
        }
        env.interfaces.insert(name, interface.clone());
        interfaces.push(interface);
    }
    interfaces
}

/// Those in definitions, then those that stand alone.
pub(super) fn check_implementations(
    session: &mut Session<'_>,
    env: &mut Environment,
) -> Vec<Implementation> {
    let own = session.names.own;
    let mut all = Vec::new();
    for kind in [
        DefinitionKind::Op,
        DefinitionKind::Type,
        DefinitionKind::Attribute,
    ] {
        for declared in own.definitions(kind).values() {
            let outline = env.outlines[&(kind, declared.full_name.clone())].clone();
            for member in &outline.members.others {
                if let ast::Member::Implements(written) = member {
                    let target = Target::Definition(kind, outline.name.clone());
                    all.extend(check_implementation(
                        session,
                        env,
                        written,
                        target,
                        declared.span,
                    ));
                }
            }
        }
    }
    for (targets, written) in &own.implementations {
        let span = written.interface.span;
        for target in check_targets(&mut Typer::in_item(session, env, span), targets) {
            all.extend(check_implementation(session, env, written, target, span));
        }
    }
    all
}

/// What the member gives in an expression.
pub(super) fn member_type(member: &Member) -> ExprType {
    let one = match &member.sort {
        MemberSort::Attribute(sort) => ExprType::of_sort(sort),
        MemberSort::Value => ExprType::of(Kinds::VALUE),
        MemberSort::Region => ExprType::of(Kinds::REGION),
        MemberSort::Block => ExprType::of(Kinds::BLOCK),
        MemberSort::Op => ExprType::OP,
    };
    repeated(one, member.arity)
}

fn check_interface(typer: &mut Typer<'_, '_>, name: Text, written: &ast::Interface) -> Interface {
    let names = written.members.iter().map(|(header, ..)| &header.name);
    typer.session.report.check_distinct("member", names);
    let mut members = Vec::new();
    for (header, written_sort, arity) in &written.members {
        let sort = match written_sort.path().as_ref().and_then(Name::keyword) {
            Some("value") => MemberSort::Value,
            Some("region") => MemberSort::Region,
            Some("block") => MemberSort::Block,
            Some("op") => MemberSort::Op,
            _ => MemberSort::Attribute(typer.sort(written_sort).sort),
        };
        if *arity == Arity::Nested {
            typer.error(
                header.name.span,
                "a member of an interface cannot be a list of lists",
            );
        }
        if written.target != DefinitionKind::Op && !matches!(sort, MemberSort::Attribute(_)) {
            typer.error(
                written_sort.span,
                format!("only an op has a `{written_sort}`"),
            );
        }
        members.push(Member {
            header: field_header(header),
            sort,
            arity: *arity,
        });
    }
    let mut header = item_header(TypeKind::Plain, name, &written.header);
    let rust_traits = &typer.names().own.rust_traits;
    let rust_trait = rust_traits
        .contains(&written.header.name.text)
        .then(|| header.rust_name.clone());
    if let Some(rust_trait) = &rust_trait {
        header.rust_name = naming::trait_handle_name(rust_trait);
    }
    Interface {
        header,
        rust_trait,
        target: written.target,
        members,
    }
}

/// What follows the `for` of an `implement`.
fn check_targets(typer: &mut Typer<'_, '_>, written: &ast::Expr) -> Vec<Target> {
    let checkpoint = typer.checkpoint();
    let pattern = typer.pattern(written, &ExprType::ANY).pattern;
    let parts = match &pattern {
        Pattern::AnyOf(parts) => parts,
        one => std::slice::from_ref(one),
    };
    let target = |part: &Pattern| match part {
        Pattern::Op(name) => Some(Target::Definition(DefinitionKind::Op, name.clone())),
        Pattern::Type(name, params) if params.is_empty() => {
            Some(Target::Definition(DefinitionKind::Type, name.clone()))
        }
        Pattern::Attribute(name, params) if params.is_empty() => {
            Some(Target::Definition(DefinitionKind::Attribute, name.clone()))
        }
        Pattern::Class(class) => Some(Target::Class(*class)),
        _ => None,
    };
    let targets: Option<Vec<_>> = parts.iter().map(target).collect();
    if targets.is_none() && typer.is_clean_since(checkpoint) {
        typer.expected(
            "an op, a type, an attribute or a class of builtin types",
            written,
        );
    }
    targets.unwrap_or_default()
}

/// `item` is where the definition or the `implement` is declared.
fn check_implementation(
    session: &mut Session<'_>,
    env: &mut Environment,
    written: &ast::Implementation,
    target: Target,
    item: crate::Span,
) -> Option<Implementation> {
    let (kind, self_type) = match &target {
        Target::Definition(kind, name) => {
            (*kind, ExprType::of_definition(*kind, Some(name.clone())))
        }
        Target::Class(class) => (
            DefinitionKind::Type,
            ExprType::of_classes(Classes::of(*class)),
        ),
    };
    let outline = env.outline_of(&self_type);
    let typer = &mut match outline {
        Some(outline) => Typer::in_outline(session, env, outline).with_text_at(item),
        None => Typer::in_item(session, env, item).with_self(self_type.clone()),
    };
    let interface = find_interface(typer, &written.interface, kind)?;
    let members = check_members(typer, written, &interface, outline, &self_type);

    check_destinations(typer, &written.interface, &interface, &members);

    let name = &written.interface;
    let key = (interface.header.name.clone(), target.clone());
    if let Some(first) = env.implementations.insert(key, name.span) {
        let message = format!("`{name}` is implemented twice for the same {kind}");
        session
            .report
            .add(Diagnostic::new(name.span, message).related(first, "first implemented here"));
    }
    Some(Implementation {
        interface: interface.header.name.clone(),
        target,
        members,
    })
}

/// The passes would take all that follows an op without a destination to be unreachable.
fn check_destinations(
    typer: &mut Typer<'_, '_>,
    name: &Name,
    interface: &Interface,
    values: &[Expr],
) {
    if !["builtin.RegionBranch", "builtin.RegionExit"].contains(&&*interface.header.name) {
        return;
    }
    let is_nothing = |value: &Expr| match &value.kind {
        ExprKind::Bool(holds) => !holds,
        ExprKind::List(entries) => entries.is_empty(),
        _ => value.ty.is_absent(),
    };
    let mut destinations = std::iter::zip(&interface.members, values)
        .filter(|(member, _)| ["targets", "exits"].contains(&&*member.header.name));
    if destinations.all(|(_, value)| is_nothing(value)) {
        let message = format!("this `{name}` does not say where control goes next");
        let help = "state `targets = ...;` for the regions that may run, `exits = true;` if the op with the regions may end, or both";
        typer.report(Diagnostic::new(name.span, message).help(help));
    }
}

fn find_interface(
    typer: &mut Typer<'_, '_>,
    name: &Name,
    kind: DefinitionKind,
) -> Option<Arc<Interface>> {
    let names = typer.names();
    let found = match BuiltinInterface::find(&name.text) {
        Some(builtin) => Some(&builtin.model),
        None => names
            .find_item(name)
            .and_then(|declared| typer.env.interfaces.get(&declared.full_name)),
    };
    let Some(interface) = found else {
        let mut candidates = names.names_in(name.span, |dialect| &dialect.items);
        candidates.extend(BuiltinInterface::full_names());
        typer.unknown("interface", name, &candidates);
        return None;
    };
    if interface.target != kind {
        typer.error(
            name.span,
            format!(
                "`{name}` is an interface for `{}`, not for `{kind}`",
                interface.target
            ),
        );
        return None;
    }
    Some(interface.clone())
}

/// A value for each member of the interface.
fn check_members(
    typer: &mut Typer<'_, '_>,
    written: &ast::Implementation,
    interface: &Interface,
    outline: Option<&Outline>,
    self_type: &ExprType,
) -> Vec<Expr> {
    typer
        .session
        .report
        .check_distinct("member", written.members.iter().map(|(name, _)| name));
    let declared = Vec::from_iter(interface.members.iter().map(|member| &*member.header.name));
    let mut has_unknown_member = false;
    for (name, _) in &written.members {
        if !declared.contains(&name.text.as_str()) {
            let message = format!("`{}` has no member `{}`", interface.header.name, name.text);
            typer.report(Diagnostic::new(name.span, message).suggest(&name.text, &declared));
            has_unknown_member = true;
        }
    }

    let span = written.interface.span;
    let builtin = BuiltinInterface::find(&interface.header.name);
    let names_op = |member: &Member| builtin.is_some_and(|it| it.names_op(&member.header.name));
    let value = |member: &Member| match written
        .members
        .iter()
        .find(|(name, _)| *name.text == *member.header.name)
    {
        Some((_, value)) if names_op(member) => op_name(typer, value),
        Some((name, value)) => {
            typer.names().refer(name, member.header.span);
            stated_member(typer, value, member)
        }
        None if names_op(member) => Expr::absent(span),
        // The unknown one may be a misspelling of this.
        None if has_unknown_member => Expr::error(span),
        None => implied_member(
            typer,
            member,
            outline,
            Expr::new(ExprKind::This, self_type.clone(), span),
        ),
    };
    interface.members.iter().map(value).collect()
}

/// The name of an op that a pass is to make. Its dialect need not be used, so that `func` can name
/// `cf.br` and still be registered without `cf`.
fn op_name(typer: &mut Typer<'_, '_>, value: &ast::Expr) -> Expr {
    let Some(name) = typer.path(value, "the name of an op") else {
        return Expr::error(value.span);
    };
    let mut visible = typer.names().visible(name.span);
    let is_foreign = name
        .text
        .split_once('.')
        .is_some_and(|(prefix, _)| !visible.any(|dialect| *dialect.name == *prefix));
    if !is_foreign && typer.definition(DefinitionKind::Op, &name).is_none() {
        return Expr::error(value.span);
    }
    Expr::new(
        ExprKind::String(name.text.into()),
        ExprType::STRING,
        value.span,
    )
}

fn stated_member(typer: &mut Typer<'_, '_>, value: &ast::Expr, member: &Member) -> Expr {
    if let Some(call) = typer.hook_call(value) {
        return call;
    }
    match &member.sort {
        MemberSort::Attribute(sort) if member.arity == Arity::List => {
            return typer.value_of_sort(value, &Sort::List(sort.clone().into()));
        }
        MemberSort::Attribute(sort) => return typer.value_of_sort(value, sort),
        _ => {}
    }
    let typed = typer.any_expr(value);
    let one = typed.ty.innermost();
    let has_right_kind = one.is_absent() || one.may_be(member_type(member).innermost().kinds);
    if !has_right_kind || (member.arity != Arity::List && typed.ty.is_only(Kinds::LIST)) {
        typer.error(
            value.span,
            format!("`{value}` gives {}, which this member cannot be", typed.ty),
        );
    }
    typed
}

/// A member that is left out is the field of its name, or else absent.
fn implied_member(
    typer: &mut Typer<'_, '_>,
    member: &Member,
    outline: Option<&Outline>,
    this: Expr,
) -> Expr {
    let name = &*member.header.name;
    let span = this.span;
    if typer.binds(name) {
        if let Some(declared) = outline.and_then(|outline| outline.members.declaration_span(name)) {
            let pair = (declared, member.header.span);
            typer
                .names()
                .record(|index| _ = index.namesakes.insert(pair));
        }
        let field = Name {
            escaped: true,
            ..Name::new(name, span)
        };
        return stated_member(typer, &field.into(), member);
    }
    let is_builtin_member = match this.ty.is_only(Kinds::OP) {
        true => BUILTIN_OP_FIELDS.contains(&name),
        false => builtin_member(name).is_some(),
    };
    if is_builtin_member && outline.is_none() {
        return Expr::new(
            ExprKind::Member(this.into(), name.into()),
            member_type(member),
            span,
        );
    }
    let is_needed = member.arity == Arity::One && member.sort != MemberSort::Attribute(Sort::UNIT);
    if is_needed && !outline.is_some_and(|outline| outline.members.may_declare(name)) {
        let message = format!("the member `{name}` is not optional, and no field gives it");
        typer.report(
            Diagnostic::new(span, message).help(format!("state it, as in `{{ {name} = ...; }}`")),
        );
    }
    Expr::absent(span)
}
