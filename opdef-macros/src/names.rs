//! What the Rust names of generated types stand for in the definition language.

use std::collections::{HashMap, HashSet};

use opdef_dsl::model;
use opdef_dsl::syntax::ast::Sigil;

/// A definition, an enum, a case or an interface, as the language writes it.
#[derive(Clone)]
pub(crate) struct Named {
    pub(crate) sigil: Sigil,
    /// The words between the dots.
    pub(crate) path: Vec<String>,
}

pub(crate) struct Names {
    /// The name of the dialect that is being defined.
    pub(crate) dialect: String,
    used_dialects: HashSet<String>,
    /// By a path such as `RefType`, `Ordering::Acquire` or `arith::OverflowAttr`.
    by_rust_path: HashMap<String, Named>,
    /// The dialect's constraints. They have no Rust type, so one may share its name with a type.
    constraints: HashSet<String>,
}

impl Names {
    pub(crate) fn new(dialect: String) -> Self {
        Self {
            dialect,
            used_dialects: HashSet::from(["builtin".to_owned()]),
            by_rust_path: HashMap::new(),
            constraints: HashSet::new(),
        }
    }

    pub(crate) fn add(&mut self, rust_path: String, sigil: Sigil, path: Vec<String>) {
        self.by_rust_path.insert(rust_path, Named { sigil, path });
    }

    pub(crate) fn add_used_dialect(&mut self, used: &model::Dialect) {
        self.used_dialects.insert(used.name.to_string());
        let module = opdef_dsl::naming::module_name(&used.name);
        self.add_model(used, &format!("{module}::"));
    }

    /// Adds what the dialect's files and `definitions!` declare, which only its model tells.
    pub(crate) fn add_own_dialect(&mut self, own: &model::Dialect) {
        self.dialect = own.name.to_string();
        self.add_model(own, "");
        self.constraints.extend(constraint_names(own));
    }

    /// Whether a name that was taken for a Rust type may mean a constraint of `own`.
    pub(crate) fn is_shadowed_in(&self, own: &model::Dialect) -> bool {
        constraint_names(own).any(|name| self.by_rust_path.contains_key(&name))
    }

    pub(crate) fn is_dialect(&self, name: &str) -> bool {
        name == self.dialect || self.used_dialects.contains(name)
    }

    pub(crate) fn is_constraint(&self, name: &str) -> bool {
        self.constraints.contains(name)
    }

    /// What a Rust path names. A used dialect is known by the name of its module, wherever that is.
    pub(crate) fn find(&self, segments: &[String]) -> Option<&Named> {
        let segments = match segments {
            [first, rest @ ..] if first == "self" => rest,
            _ => segments,
        };
        let mut starts = 0..segments.len().saturating_sub(1).max(1);
        starts.find_map(|start| self.by_rust_path.get(&segments[start..].join("::")))
    }

    fn add_model(&mut self, dialect: &model::Dialect, prefix: &str) {
        let mut add = |header: &model::Header, sigil| {
            let rust_path = format!("{prefix}{}", header.rust_name);
            self.add(rust_path, sigil, split_full_name(&header.name));
        };
        for op in &dialect.ops {
            add(&op.header, Sigil::None);
        }
        for definition in &dialect.types {
            add(&definition.header, Sigil::Type);
        }
        for definition in &dialect.attributes {
            add(&definition.header, Sigil::Attribute);
        }

        // These are written without the dialect where that is their own.
        let path_of = |header: &model::Header| {
            let skipped = usize::from(prefix.is_empty());
            split_full_name(&header.name).split_off(skipped)
        };
        let interfaces = dialect.interfaces.iter().map(|item| &item.header);
        for header in interfaces.chain(dialect.enums.iter().map(|item| &item.header)) {
            self.add(
                format!("{prefix}{}", header.rust_name),
                Sigil::None,
                path_of(header),
            );
        }
        for interface in &dialect.interfaces {
            if let Some(rust_trait) = &interface.rust_trait {
                let path = split_full_name(&interface.header.name);
                self.add(format!("{prefix}{rust_trait}"), Sigil::None, path);
            }
        }
        for attribute in &dialect.attributes {
            if let Some(value) = &attribute.rust_value {
                let path = split_full_name(&attribute.header.name);
                self.add(format!("{prefix}{value}"), Sigil::Attribute, path);
            }
        }
        for enumeration in &dialect.enums {
            let header = &enumeration.header;
            for case in &enumeration.cases {
                let rust_path = format!("{prefix}{}::{}", header.rust_name, case.header.rust_name);
                let mut path = path_of(header);
                path.push(case.header.name.to_string());
                self.add(rust_path, Sigil::None, path);
            }
        }
    }
}

/// Whether the language can write `word` without backticks.
pub(crate) fn is_plain(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn split_full_name(name: &str) -> Vec<String> {
    name.splitn(2, '.').map(str::to_owned).collect()
}

fn constraint_names(dialect: &model::Dialect) -> impl Iterator<Item = String> {
    let constraints = dialect.constraints.iter();
    constraints.filter_map(|constraint| split_full_name(&constraint.header.name).pop())
}
