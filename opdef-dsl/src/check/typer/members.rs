//! Types `x.member`.

use opdef_tables::{BuiltinMember, Kinds};

use super::Typer;
use super::calls::fixed_result_type;
use super::mismatch::{Cause, Origin};
use super::names::op_alias;
use crate::Diagnostic;
use crate::check::Outline;
use crate::check::interfaces::member_type;
use crate::model::{Classes, DefinitionKind, Expr, ExprKind, ExprType, Member};
use crate::resolve::BUILTIN_OP_FIELDS;
use crate::syntax::ast::{self, Name};

/// What may have members. A value has those of its type.
const WITH_MEMBERS: Kinds = Kinds::OP
    .or(Kinds::TYPE)
    .or(Kinds::VALUE)
    .or(Kinds::ATTRIBUTE)
    .or(Kinds::DICTIONARY);

impl<'t> Typer<'t, '_> {
    pub(super) fn member(&mut self, expr: &ast::Expr, base: &ast::Expr, member: &Name) -> Expr {
        let checkpoint = self.checkpoint();
        // In a rule, a name after `as` stands for the op here, and not for its result.
        let is_alias =
            matches!(&base.kind, ast::ExprKind::Name(name) if self.binds(&op_alias(&name.text)));
        let typed = self.expr(
            base,
            &if is_alias {
                ExprType::OP
            } else {
                ExprType::ANY
            },
        );
        let name = member.text.as_str();
        let outline = self.env.outline_of(&typed.ty);
        if let Some(field) = outline.and_then(|outline| outline.field(name))
            && typed.kind == ExprKind::This
        {
            self.names().refer(member, field.name().span);
            return Expr::new(
                ExprKind::Field(field.field),
                field.holds.ty.clone(),
                expr.span,
            );
        }

        // A function may be given a value where it means its type.
        let is_named_value = typed.ty.is_only(Kinds::VALUE)
            && matches!(typed.kind, ExprKind::Field(_) | ExprKind::Local(_))
            && !matches!(self.origin, Origin::Instance(_));
        let ty = if !self.is_clean_since(checkpoint) {
            ExprType::ANY
        } else if is_named_value {
            let help = format!("its type may have: `type({base}).{name}`");
            self.report(Diagnostic::new(member.span, "a value has no members").help(help));
            ExprType::ANY
        } else if !typed.ty.is_absent() && !typed.ty.may_be(WITH_MEMBERS) {
            let message = format!("`{base}` is {}, which has no members", typed.ty);
            self.mismatch(
                expr.span,
                Cause::Kind,
                Diagnostic::new(member.span, message),
            );
            ExprType::ANY
        } else if let Some(outline) = outline {
            self.member_of_definition(expr, outline, member)
        } else if self.check_member_exists(member, &typed.ty) {
            self.record(|index| _ = index.open_members.insert((member.span, typed.ty.clone())));
            self.member_of_unknown(expr, base, &typed.ty.values_as_types(), member)
        } else {
            ExprType::ANY
        };
        Expr::new(ExprKind::Member(typed.into(), name.into()), ty, expr.span)
    }

    fn member_of_definition(
        &mut self,
        expr: &ast::Expr,
        outline: &Outline,
        member: &Name,
    ) -> ExprType {
        let name = member.text.as_str();
        if let Some(field) = outline.field(name) {
            self.names().refer(member, field.name().span);
            self.note_match(expr.span);
            return field.holds.ty.clone();
        }
        let through_interfaces = self.interface_member_type(outline.kind, name);
        if !through_interfaces.is_absent() {
            let members = self.interface_members(outline.kind);
            for declared in members.filter(|each| *each.header.name == *name) {
                self.names().refer(member, declared.header.span);
            }
            self.note_match(expr.span);
            return through_interfaces;
        }
        if outline.members.may_declare(name) {
            self.session.report.fail_silently();
            return ExprType::ANY;
        }
        let interface_members = self
            .interface_members(outline.kind)
            .map(|each| &*each.header.name);
        let diagnostic = Diagnostic::new(
            member.span,
            format!("`{}` has no member `{name}`", outline.name),
        )
        .suggest(name, interface_members.chain(outline.field_names()));
        let is_known_anywhere =
            builtin_member(name).is_some() || self.env.members.contains_key(name);
        let cause = if is_known_anywhere {
            Cause::Class
        } else {
            Cause::Kind
        };
        self.mismatch(expr.span, cause, diagnostic);
        ExprType::ANY
    }

    /// The member of something whose definition is not known.
    fn member_of_unknown(
        &mut self,
        expr: &ast::Expr,
        base: &ast::Expr,
        owner: &ExprType,
        member: &Name,
    ) -> ExprType {
        let name = member.text.as_str();
        let builtin = builtin_member(name).map(BuiltinMember::row);
        if !owner.is_only(Kinds::TYPE)
            || (builtin.is_none() && owner.classes.intersects(Classes::DIALECT))
        {
            self.note_match(expr.span);
            return self.unknown_member_type(name);
        }

        let mut ty = self.interface_member_type(Some(DefinitionKind::Type), name);
        if let Some(row) = builtin
            && row
                .classes
                .iter()
                .any(|class| owner.classes.intersects(Classes::of(*class)))
        {
            ty = ty.union(&fixed_result_type(row.returns));
        }
        if owner.classes.intersects(Classes::DIALECT) {
            let namesakes = self.env.members.get(name).into_iter().flatten();
            ty = namesakes.fold(ty, |all, each| all.union(each));
            if ty.is_absent() {
                ty = ExprType::ANY;
            }
        }
        if !ty.is_absent() {
            self.note_match(expr.span);
            return ty;
        }

        let mut diagnostic = Diagnostic::new(
            member.span,
            format!("`{base}` is never a type that has a `{name}`"),
        );
        if let Some(row) = builtin {
            let classes = Vec::from_iter(row.classes.iter().map(|class| class.name())).join(" | ");
            diagnostic = diagnostic.help(format!("only a type that is `{classes}` has one"));
        }
        self.mismatch(expr.span, Cause::Class, diagnostic);
        ExprType::ANY
    }

    /// Another dialect may have a member of this name, so what the known ones agree on is only a
    /// hint: for resolving an enum's case, and for telling a list of types from one type.
    fn unknown_member_type(&self, name: &str) -> ExprType {
        let mut ty = ExprType::ANY;
        let known = Vec::from_iter(self.env.members.get(name).into_iter().flatten());
        let enum_name = |each: &&ExprType| Some(&self.env.enum_of(each)?.header.name);
        if let Some(first) = known.first().and_then(enum_name)
            && known.iter().all(|each| enum_name(each) == Some(first))
        {
            ty.enumeration = Some(first.clone());
        }
        let is_builtin_list = matches!(
            builtin_member(name),
            Some(BuiltinMember::Inputs | BuiltinMember::Results | BuiltinMember::Elements)
        );
        if is_builtin_list || (!known.is_empty() && known.iter().all(|each| each.is_known_list())) {
            ty.entry = Some(ExprType::ANY.into());
        }
        ty
    }

    /// Whether anything in reach has a member of this name. Reports it if not.
    fn check_member_exists(&mut self, member: &Name, owner: &ExprType) -> bool {
        let name = member.text.as_str();
        let builtin = BuiltinMember::ALL
            .iter()
            .map(|each| each.row().name)
            .chain(BUILTIN_OP_FIELDS);
        if builtin.clone().any(|each| each == name) || self.env.members.contains_key(name) {
            return true;
        }
        let mut diagnostic = Diagnostic::new(member.span, format!("nothing has a member `{name}`"));
        if owner.is_only(Kinds::DICTIONARY) {
            diagnostic = diagnostic.help(format!("an entry of a dictionary is `[\"{name}\"]`"));
        }
        if self.may_have_missed_member(member) {
            self.session.report.fail_silently();
        } else {
            let declared = self.env.members.keys().map(String::as_str);
            self.report(
                diagnostic.suggest(name, declared.chain(builtin.map(|name| -> &str { name }))),
            );
        }
        false
    }

    /// Whether an earlier mistake may have hidden the definition that has this member.
    fn may_have_missed_member(&self, member: &Name) -> bool {
        let names = self.names();
        let lacks_used_dialect =
            names.visible(member.span).count() <= names.home(member.span).uses.len();
        lacks_used_dialect
            || names
                .all
                .iter()
                .any(|dialect| dialect.may_declare(&member.text))
            || self
                .env
                .outlines
                .values()
                .any(|outline| outline.members.may_declare(&member.text))
    }

    fn interface_members(
        &self,
        target: Option<DefinitionKind>,
    ) -> impl Iterator<Item = &'t Member> + use<'t> {
        let interfaces = self.env.interfaces.values();
        let suitable = interfaces.filter(move |interface| Some(interface.target) == target);
        suitable.flat_map(|interface| &interface.members)
    }

    /// Always absent if no interface for `target` has such a member.
    fn interface_member_type(&self, target: Option<DefinitionKind>, name: &str) -> ExprType {
        let namesakes = self
            .interface_members(target)
            .filter(|member| *member.header.name == *name);
        namesakes.fold(ExprType::ABSENT, |all, member| {
            all.union(&member_type(member))
        })
    }
}

pub(in crate::check) fn builtin_member(name: &str) -> Option<BuiltinMember> {
    BuiltinMember::ALL
        .iter()
        .copied()
        .find(|member| member.row().name == name)
}
