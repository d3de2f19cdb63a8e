//! Lowers interfaces and their implementations.

use std::sync::Arc;

use indexmap::IndexMap;
use opdef_tables::{BUILTIN_MEMBERS, Expr, Implementation, Interface, Pattern, Sort, Target, Text};

use super::Checker;
use super::frame::Frame;
use super::kind::{self, Kind};
use super::resolve::BUILTIN_OP_FIELDS;
use super::rust_names::{Namespace, field_model, rust_type_name};
use crate::Diagnostic;
use crate::ast::{self, Arity, DefinitionKind, Member, Name};
use crate::leak::{leak, leak_slice, leak_text};
use crate::model::{self, MemberSort};
use crate::naming::TypeKind;
use crate::unit::Named;

pub(super) struct InterfaceShape {
    pub target: DefinitionKind,
    pub members: IndexMap<String, (MemberSort, Arity)>,
}

impl Checker<'_> {
    pub(super) fn interfaces(&mut self) -> Vec<model::Interface> {
        let declared = self
            .unit
            .items
            .values()
            .filter_map(|declared| match &declared.item {
                Named::Interface(interface) => Some((declared.full_name, interface)),
                _ => None,
            });
        declared
            .map(|(name, interface)| {
                self.in_frame(Frame::default(), |this| this.interface(name, interface))
            })
            .collect()
    }

    /// Those in definitions, then those that stand alone.
    pub(super) fn implementations(&mut self) -> &'static [Implementation] {
        let mut all = Vec::new();
        for kind in [
            DefinitionKind::Op,
            DefinitionKind::Type,
            DefinitionKind::Attribute,
        ] {
            for declared in self.unit.definitions(kind).values() {
                let shape = self.known.shapes[&(kind, declared.full_name)].clone();
                for member in &shape.members {
                    if let Member::Implements(implementation) = member {
                        all.extend(
                            self.implementation(implementation, target_of(kind, shape.name)),
                        );
                    }
                }
            }
        }
        for (targets, implementation) in &self.unit.implementations {
            let pattern = self.in_frame(Frame::default(), |this| this.targets(targets));
            for target in pattern {
                all.extend(self.implementation(implementation, target));
            }
        }
        leak_slice(all)
    }

    fn interface(&mut self, name: Text, interface: &ast::Interface) -> model::Interface {
        let headers = interface.members.iter().map(|(header, ..)| header);
        self.check_distinct("member", headers.clone().map(|header| &header.name));
        self.check_getter_names(Namespace::default(), headers.clone());
        let mut shape = InterfaceShape {
            target: interface.target,
            members: IndexMap::new(),
        };
        let mut members = Vec::new();
        for (header, written, arity) in &interface.members {
            let sort = match written.path().as_ref().and_then(Name::keyword) {
                Some("value") => MemberSort::Value,
                Some("region") => MemberSort::Region,
                Some("block") => MemberSort::Block,
                Some("op") => MemberSort::Op,
                _ => MemberSort::Attribute(self.sort(written).0),
            };
            if *arity == Arity::Nested {
                self.error(
                    header.name.span,
                    "a member of an interface cannot be a list of lists",
                );
            }
            if interface.target != DefinitionKind::Op && !matches!(sort, MemberSort::Attribute(_)) {
                self.error(written.span, format!("only an op has a `{written}`"));
            }
            self.known
                .add_member(&header.name.text, &kind_of_member(sort, *arity));
            shape
                .members
                .insert(header.name.text.clone(), (sort, *arity));
            members.push(model::Member {
                field: field_model(header, None),
                sort,
                arity: *arity,
            });
        }
        self.known.interfaces.insert(name, Arc::new(shape));
        model::Interface {
            tables: leak(Interface {
                name,
                members: leak_slice(headers.map(|header| leak_text(header.name.text.as_str()))),
            }),
            docs: interface.header.docs.clone(),
            rust_name: rust_type_name(TypeKind::Plain, &interface.header),
            target: interface.target,
            members,
        }
    }

    fn targets(&mut self, written: &ast::Expr) -> Vec<Target> {
        let mistakes = self.mistakes;
        let pattern = self.pattern(written, &Kind::Unknown);
        let parts = if let Pattern::AnyOf(parts) = &pattern {
            parts
        } else {
            std::slice::from_ref(&pattern)
        };
        let targets = parts.iter().map(|part| match *part {
            Pattern::Op(name) => Some(Target::Op(name)),
            Pattern::Type(name, []) => Some(Target::Type(name)),
            Pattern::Attribute(name, []) => Some(Target::Attribute(name)),
            Pattern::Class(class) => Some(Target::Class(class)),
            _ => None,
        });
        targets.collect::<Option<_>>().unwrap_or_else(|| {
            if self.mistakes == mistakes {
                self.expected(
                    "an op, a type, an attribute or a class of builtin types",
                    written,
                );
            }
            Vec::new()
        })
    }

    fn implementation(
        &mut self,
        written: &ast::Implementation,
        target: Target,
    ) -> Option<Implementation> {
        let (kind, definition) = match target {
            Target::Op(name) => (DefinitionKind::Op, Some(name)),
            Target::Type(name) => (DefinitionKind::Type, Some(name)),
            Target::Attribute(name) => (DefinitionKind::Attribute, Some(name)),
            Target::Class(_) => (DefinitionKind::Type, None),
        };
        let frame = match definition.and_then(|name| self.known.shapes.get(&(kind, name))) {
            Some(shape) => Frame::of(shape),
            None => Frame {
                this: Some(Kind::of_definition(kind, None)),
                ..Frame::default()
            },
        };
        self.in_frame(frame, |this| {
            let (interface, shape) =
                this.implemented_interface(&written.interface, kind, target)?;
            this.check_distinct("member", written.members.iter().map(|(name, _)| name));
            let mistakes = this.mistakes;
            for (name, _) in written
                .members
                .iter()
                .filter(|(name, _)| !shape.members.contains_key(&name.text))
            {
                let diagnostic = Diagnostic::new(
                    name.span,
                    format!("`{interface}` has no member `{}`", name.text),
                );
                this.report(diagnostic.suggest(&name.text, shape.members.keys()));
            }
            let is_sound = this.mistakes == mistakes;
            let members = shape.members.iter().map(|(name, (sort, arity))| {
                match written
                    .members
                    .iter()
                    .find(|(stated, _)| stated.text == *name)
                {
                    Some((_, value)) => this.member_value(value, *sort, *arity),
                    None if is_sound => {
                        this.implied_member(&Name::new(name, written.interface.span), *sort, *arity)
                    }
                    None => Expr::Absent,
                }
            });
            Some(Implementation {
                interface,
                target,
                members: leak_slice(members),
            })
        })
    }

    fn implemented_interface(
        &mut self,
        name: &Name,
        kind: DefinitionKind,
        target: Target,
    ) -> Option<(Text, Arc<InterfaceShape>)> {
        let found = self
            .find_item(name)
            .and_then(|declared| self.known.interfaces.get_key_value(declared.full_name));
        let Some((&interface, shape)) = found else {
            self.unknown(
                "interface",
                name,
                self.names_in(name.span, |unit| &unit.items),
            );
            return None;
        };
        let shape = shape.clone();
        if shape.target != kind {
            self.error(
                name.span,
                format!(
                    "`{name}` is an interface for `{}`, not for `{kind}`",
                    shape.target
                ),
            );
            return None;
        }
        if let Some(first) = self
            .known
            .implementations
            .insert((interface, format!("{target:?}")), name.span)
        {
            let diagnostic = Diagnostic::new(
                name.span,
                format!("`{name}` is implemented twice for the same {kind}"),
            );
            self.report(diagnostic.related(first, "first implemented here"));
        }
        Some((interface, shape))
    }

    fn member_value(&mut self, value: &ast::Expr, sort: MemberSort, arity: Arity) -> Expr {
        match (sort, arity) {
            (MemberSort::Attribute(sort), Arity::List) => {
                self.value_of_sort(value, Sort::List(leak(sort)))
            }
            (MemberSort::Attribute(sort), _) => self.value_of_sort(value, sort),
            _ => {
                let (lowered, kind) = self.expr(value, &Kind::Unknown);
                let fits = matches!(
                    (kind.innermost(), sort),
                    (Kind::Unknown, _)
                        | (Kind::Value(_), MemberSort::Value)
                        | (Kind::Op(_), MemberSort::Op)
                );
                if !fits || (arity != Arity::List && matches!(kind, Kind::List(_))) {
                    self.error(
                        value.span,
                        format!(
                            "`{value}` gives {}, which this member cannot be",
                            kind.description()
                        ),
                    );
                }
                lowered
            }
        }
    }

    /// A member that is left out.
    fn implied_member(&mut self, name: &Name, sort: MemberSort, arity: Arity) -> Expr {
        let text = name.text.as_str();
        if self.frame.binds(text) {
            return self.member_value(
                &Name {
                    escaped: true,
                    ..name.clone()
                }
                .into(),
                sort,
                arity,
            );
        }
        let builtin = if let Some(Kind::Op(_)) = self.frame.this {
            &BUILTIN_OP_FIELDS[..]
        } else {
            &BUILTIN_MEMBERS
        };
        if let Some(member) = builtin
            .iter()
            .find(|member| **member == text && self.frame.shape.is_none())
        {
            return Expr::Member(&Expr::This, member);
        }
        let is_needed = arity == Arity::One && sort != MemberSort::Attribute(Sort::Unit);
        if is_needed
            && !self
                .frame
                .shape
                .as_ref()
                .is_some_and(|shape| shape.may_declare(text))
        {
            let diagnostic = Diagnostic::new(
                name.span,
                format!("the member `{text}` is not optional, and no field gives it"),
            );
            self.report(diagnostic.help(format!("state it, as in `{{ {text} = ...; }}`")));
        }
        Expr::Absent
    }
}

fn target_of(kind: DefinitionKind, name: Text) -> Target {
    match kind {
        DefinitionKind::Op => Target::Op(name),
        DefinitionKind::Type => Target::Type(name),
        DefinitionKind::Attribute => Target::Attribute(name),
    }
}

fn kind_of_member(sort: MemberSort, arity: Arity) -> Kind {
    if let MemberSort::Attribute(sort) = sort {
        kind::of_sort(sort)
    } else {
        Kind::Unknown
    }
    .repeated(arity)
}
