//! C++ name lookup, as seen from the dialect's namespace.
//!
//! The rest of the importer compares C++ in a *normal form*. It has no white space, comments,
//! `const` or outer parentheses. A class that a record defines has its full name, such as
//! `::toy::VectorType`. Other names lose a leading `mlir::` or `llvm::`, so a bare `VectorType` is
//! always MLIR's.

use std::collections::HashMap;

use crate::cpp;
use crate::dialect::dialect_name;
use crate::records::{Record, Records};

pub(crate) struct Scope<'a> {
    /// Where a relative name is looked up, innermost first. The global namespace is `""`.
    namespaces: Vec<String>,
    /// The types, attributes, enums, ops, interfaces and dialects that are not builtin, by full C++
    /// name.
    classes: HashMap<String, Record<'a>>,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(records: &'a Records, dialect: Record<'a>) -> Self {
        let innermost = absolute(dialect.text("cppNamespace"));
        let enclosing = std::iter::successors(Some(innermost.as_str()), |namespace| {
            Some(namespace.rsplit_once("::")?.0)
        });
        let mut namespaces = Vec::from_iter(enclosing.map(String::from));
        // The files that include generated code say `using namespace mlir`.
        namespaces.push("::mlir".into());
        // An enum in a nested namespace is brought into the dialect's with `using`.
        let nested_prefix = format!("{innermost}::");
        for record in records.instances("EnumInfo") {
            let namespace = namespace_of(record);
            let is_nested = !innermost.is_empty() && namespace.starts_with(&nested_prefix);
            if is_nested && !namespaces.contains(&namespace) {
                namespaces.push(namespace);
            }
        }

        let mut classes = HashMap::new();
        for kind in ["AttrOrTypeDef", "EnumInfo", "Op", "Interface", "Dialect"] {
            for record in records.instances(kind) {
                let is_core_interface = kind == "Interface" && namespace_of(record) == "::mlir";
                if dialect_name(record) != "builtin" && !is_core_interface {
                    classes.entry(class_name(record)).or_insert(record);
                }
            }
        }
        Self {
            namespaces,
            classes,
        }
    }

    /// The record that defines `class`, which is in normal form, if it is an instance of `kind`.
    pub(crate) fn find(&self, class: &str, kind: &str) -> Option<Record<'a>> {
        self.classes
            .get(class)
            .copied()
            .filter(|record| record.is(kind))
    }

    /// `code` in normal form.
    pub(crate) fn normalize(&self, code: &str) -> String {
        let mut normal = String::new();
        let mut rest = code.trim_start();
        while !rest.is_empty() {
            let (token, after) = rest.split_at(token_length(rest));
            let is_comment = token.starts_with("//") || token.starts_with("/*");
            let is_member = normal.ends_with('.') || normal.ends_with("->");
            if starts_name(token) && !is_member {
                if token != "const" {
                    normal += &self.resolve(token);
                }
            } else if !is_comment {
                normal += token;
            }
            rest = after.trim_start();
        }
        cpp::strip_parentheses(&normal).into()
    }

    /// The normal form of a name, such as `RefType::get`.
    fn resolve(&self, name: &str) -> String {
        let candidates = if name.starts_with("::") {
            vec![name.to_owned()]
        } else {
            self.namespaces
                .iter()
                .map(|namespace| format!("{namespace}::{name}"))
                .collect()
        };
        let is_class_or_member = |full: &String| {
            let owner = full.rsplit_once("::").map_or("", |(owner, _)| owner);
            self.classes.contains_key(full) || self.classes.contains_key(owner)
        };
        if let Some(full) = candidates.into_iter().find(is_class_or_member) {
            return full;
        }
        let relative = name.trim_start_matches("::");
        let in_mlir_or_llvm = relative
            .strip_prefix("mlir::")
            .or(relative.strip_prefix("llvm::"));
        match in_mlir_or_llvm {
            Some(short) => short.into(),
            None if relative.starts_with("std::") => relative.into(),
            None => name.into(),
        }
    }
}

/// The full C++ name of the class that a record defines.
pub(crate) fn class_name(record: Record<'_>) -> String {
    if record.is("AttrOrTypeDef") {
        return absolute(record.text("cppType"));
    }
    if record.is("Dialect") {
        return format!(
            "{}::{}",
            namespace_of(record),
            record.name().replace('_', "")
        );
    }
    let name = if record.is("EnumInfo") {
        record.text("className")
    } else if record.is("Op") {
        // ODS names an op's class after its record, less a prefix that ends in `_`.
        record
            .name()
            .split_once('_')
            .map_or(record.name(), |(_, class)| class)
    } else {
        record.text("cppInterfaceName")
    };
    format!("{}::{name}", namespace_of(record))
}

/// The record's `cppNamespace`, with a leading `::` unless it is the global one.
pub(crate) fn namespace_of(record: Record<'_>) -> String {
    absolute(record.text("cppNamespace"))
}

fn absolute(name: &str) -> String {
    match name.trim_start_matches("::") {
        "" => String::new(),
        relative => format!("::{relative}"),
    }
}

fn starts_name(code: &str) -> bool {
    let relative = code.strip_prefix("::").unwrap_or(code);
    relative.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

/// The length of the comment, string, qualified name, number or other character that starts `code`.
pub(crate) fn token_length(code: &str) -> usize {
    let word_end = |start: usize| {
        let length = code[start..].find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        length.map_or(code.len(), |length| start + length)
    };
    if code.starts_with("//") {
        code.find('\n').unwrap_or(code.len())
    } else if let Some(comment) = code.strip_prefix("/*") {
        comment.find("*/").map_or(code.len(), |length| length + 4)
    } else if let Some(string) = code.strip_prefix('"') {
        let mut is_escaped = false;
        let length = string.find(|c| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        length.map_or(code.len(), |length| length + 2)
    } else if starts_name(code) {
        let mut end = word_end(0);
        while code[end..].starts_with("::") && starts_name(&code[end..]) {
            end = word_end(end + 2);
        }
        end
    } else if code.starts_with(|c: char| c == '$' || c.is_ascii_digit()) {
        word_end(1)
    } else {
        code.chars().next().map_or(0, char::len_utf8)
    }
}
