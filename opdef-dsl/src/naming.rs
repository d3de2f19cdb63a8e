//! The Rust names that a definition gives rise to.
//!
//! The checker refuses definitions in which two of them collide, so a generator must take its names
//! from here.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

/// Names that every op has.
pub const RESERVED_ON_OP: [&str; 3] = ["builder", "attr_names", "ATTR_NAMES"];
/// Names that every builder has.
pub const RESERVED_ON_BUILDER: [&str; 3] = ["insert", "build", "location"];
/// Names that every type and attribute has.
pub const RESERVED_ON_PARAMETRIC: [&str; 1] = ["new"];
/// Names that an identified type has too.
pub const RESERVED_ON_IDENTIFIED: [&str; 2] = ["declare", "define"];
/// Names that a type or an attribute with a builder has too, itself or on its builder.
pub const RESERVED_WITH_BUILDER: [&str; 2] = ["builder", "build"];
/// Names that every entry has, itself or on its builder.
pub const RESERVED_ON_ENTRY: [&str; 6] = ["new", "builder", "build", "all", "attach", "detach"];
/// Names that every table has.
pub const RESERVED_ON_TABLE: [&str; 1] = ["name"];
/// Names that every dialect's module has.
pub const RESERVED_IN_DIALECT: [&str; 2] = ["DIALECT", "DEFINITIONS"];

/// A field's name in snake case, from which the names of its accessors are made. It may be a
/// keyword.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stem(String);

impl Stem {
    /// The stem of a text name, or of a name stated with `as`: `volatile_` gives `volatile`,
    /// `CConv` gives `c_conv`.
    pub fn new(name: &str) -> Self {
        Self(name.to_snake_case())
    }

    /// `x`: the getter, and the builder's method or argument.
    pub fn getter(&self) -> String {
        identifier(self.0.clone())
    }

    /// `x_attr`
    pub fn attr_getter(&self) -> String {
        identifier(format!("{}_attr", self.0))
    }

    /// `set_x`
    pub fn setter(&self) -> String {
        format!("set_{}", self.0)
    }

    /// `set_x_attr`
    pub fn attr_setter(&self) -> String {
        format!("set_{}_attr", self.0)
    }

    /// `remove_x`
    pub fn remover(&self) -> String {
        format!("remove_{}", self.0)
    }

    /// `push_x`
    pub fn pusher(&self) -> String {
        format!("push_{}", self.0)
    }

    /// `x_attr_name`
    pub fn attr_name(&self) -> String {
        identifier(format!("{}_attr_name", self.0))
    }

    /// `X_INDEX`
    pub fn index_constant(&self) -> String {
        identifier(format!("{}_INDEX", self.0.to_uppercase()))
    }
}

/// What a Rust type is generated for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    /// `LoadOp`
    Op,
    /// `RefType`
    Type,
    /// `FastmathAttr`
    Attribute,
    /// `TargetCpuAnnotation`
    Annotation,
    /// `CustomRuleEntry`
    Entry,
    /// An enum, a set of flags or an interface, which has no suffix.
    Plain,
}

/// The name of the Rust type for a text name without its dialect, or for a name stated with `as`.
pub fn type_name(kind: TypeKind, name: &str) -> String {
    let suffix = match kind {
        TypeKind::Op => "Op",
        TypeKind::Type => "Type",
        TypeKind::Attribute => "Attr",
        TypeKind::Annotation => "Annotation",
        TypeKind::Entry => "Entry",
        TypeKind::Plain => "",
    };
    identifier(camel_case(name) + suffix)
}

/// The name of a builder, from that of the type that it builds.
pub fn builder_name(op_type: &str) -> String {
    format!("{op_type}Builder")
}

/// The name of the handle to whatever implements a Rust trait.
pub fn trait_handle_name(rust_trait: &str) -> String {
    format!("Dyn{rust_trait}")
}

/// The name of an enum's variant.
pub fn variant_name(case: &str) -> String {
    identifier(camel_case(case))
}

/// The name of a flag's constant.
pub fn flag_name(case: &str) -> String {
    identifier(case.to_shouty_snake_case())
}

/// The name of the Rust module of a dialect.
pub fn module_name(dialect: &str) -> String {
    identifier(dialect.to_snake_case())
}

/// The functions in `hooks` that a hook stands for: one that verifies, or one that parses and one
/// that prints.
pub fn hook_functions(hook: &crate::model::Hook) -> Vec<String> {
    use opdef_tables::HookKind;
    match hook.kind {
        HookKind::OpSyntax | HookKind::ParamSyntax => {
            vec![
                format!("parse_{}", hook.name),
                format!("print_{}", hook.name),
            ]
        }
        _ => vec![identifier(hook.name.to_string())],
    }
}

/// Whether Rust takes this as the name of an item.
pub(crate) fn is_identifier(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') && name.chars().any(|c| c != '_')
}

/// A name that is in camel case already, such as `CmpFPredicate` or `DIFlags`, is kept.
fn camel_case(name: &str) -> String {
    let kept = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    if kept {
        name.to_owned()
    } else {
        name.to_upper_camel_case()
    }
}

/// Puts `_` after a keyword and before a digit.
fn identifier(name: String) -> String {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        name + "_"
    } else if name.starts_with(|c: char| c.is_ascii_digit()) {
        format!("_{name}")
    } else {
        name
    }
}

const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static \
    struct super trait true try type typeof unsafe unsized use virtual where while yield";
