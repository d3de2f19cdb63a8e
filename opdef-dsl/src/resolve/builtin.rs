//! The builtin interfaces, which any dialect may name without `use`.

use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use opdef_ir::__private::{BUILTIN_INTERFACES, InterfaceRow, MemberKind};
use opdef_tables::BuiltinSort;

use super::declarations::{Declared, Named};
use crate::model::{self, DefinitionKind, MemberSort, Sort};
use crate::naming::{self, Stem};
use crate::syntax::ast::{self, Arity};
use crate::{FileId, Span};

pub(crate) struct BuiltinInterface {
    pub declared: Declared<Named>,
    pub model: Arc<model::Interface>,
    row: &'static InterfaceRow,
}

/// They are written in no file, and no message points at them.
const NOWHERE: Span = Span {
    file: FileId(0),
    start: 0,
    end: 0,
};

static INTERFACES: LazyLock<IndexMap<model::Text, BuiltinInterface>> = LazyLock::new(|| {
    let interfaces = BUILTIN_INTERFACES.iter().map(BuiltinInterface::new);
    interfaces
        .map(|interface| (interface.declared.full_name.clone(), interface))
        .collect()
});

/// The builtin interface with a full name such as `builtin.Loop`.
pub fn builtin_interface(full_name: &str) -> Option<&'static model::Interface> {
    Some(&BuiltinInterface::find(full_name)?.model)
}

impl BuiltinInterface {
    pub fn find(full_name: &str) -> Option<&'static Self> {
        INTERFACES.get(full_name)
    }

    pub fn full_names() -> impl Iterator<Item = String> {
        INTERFACES.keys().map(|name| name.to_string())
    }

    /// Whether the member is written as the name of an op.
    pub fn names_op(&self, member: &str) -> bool {
        self.row.members.contains(&(member, MemberKind::OpName))
    }

    fn new(row: &'static InterfaceRow) -> Self {
        let full_name: model::Text = format!("builtin.{}", row.name).into();
        let written = ast::Interface {
            header: ast::Header {
                docs: String::new(),
                name: ast::Name::new(row.name, NOWHERE),
                rust_name: None,
            },
            target: DefinitionKind::Op,
            members: Vec::new(),
        };
        let model = model::Interface {
            header: model::Header {
                name: full_name.clone(),
                docs: String::new(),
                rust_name: match row.is_rust_trait {
                    true => naming::trait_handle_name(row.name),
                    false => row.name.to_owned(),
                },
                span: NOWHERE,
            },
            target: DefinitionKind::Op,
            members: row.members.iter().map(member).collect(),
            rust_trait: row.is_rust_trait.then(|| row.name.to_owned()),
        };
        Self {
            declared: Declared {
                full_name,
                span: NOWHERE,
                item: Named::Interface(written),
            },
            model: Arc::new(model),
            row,
        }
    }
}

fn member(&(name, kind): &(&str, MemberKind)) -> model::Member {
    let attribute = |sort| MemberSort::Attribute(Sort::Builtin(sort));
    let (sort, arity) = match kind {
        MemberKind::Flag => (attribute(BuiltinSort::Unit), Arity::One),
        MemberKind::Integers => (attribute(BuiltinSort::Any), Arity::List),
        MemberKind::OpName => (attribute(BuiltinSort::String), Arity::Optional),
        MemberKind::Region => (MemberSort::Region, Arity::One),
        MemberKind::Regions => (MemberSort::Region, Arity::List),
        MemberKind::Symbol => (attribute(BuiltinSort::SymbolPath), Arity::One),
        MemberKind::Type => (attribute(BuiltinSort::Type), Arity::One),
        MemberKind::Value => (MemberSort::Value, Arity::One),
        MemberKind::Values => (MemberSort::Value, Arity::List),
    };
    model::Member {
        header: model::Header {
            name: name.into(),
            docs: String::new(),
            rust_name: Stem::new(name),
            span: NOWHERE,
        },
        sort,
        arity,
    }
}
