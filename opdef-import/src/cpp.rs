//! Recognising the C++ in records.

use crate::records::Record;

/// Fields that hold C++, or say that there is some elsewhere.
const FIELDS: [(&str, &str); 14] = [
    ("hasVerifier", "a verifier"),
    ("genVerifyDecl", "a verifier"),
    ("hasRegionVerifier", "a verifier of its regions"),
    ("hasOperationAttrVerify", "a verifier of its attributes on ops"),
    ("hasRegionArgAttrVerify", "a verifier of its attributes on arguments"),
    ("hasRegionResultAttrVerify", "a verifier of its attributes on results"),
    ("hasCustomAssemblyFormat", "a parser and a printer"),
    ("hasFolder", "a folder"),
    ("hasCanonicalizer", "canonicalization patterns"),
    ("hasCanonicalizeMethod", "a canonicalization method"),
    ("hasConstantMaterializer", "a constant materializer"),
    ("extraClassDeclaration", "extra class members"),
    ("extraClassDefinition", "extra definitions"),
    ("builders", "builders"),
];

/// What C++ a dialect, op, type or attribute has apart from its traits and fields.
pub(crate) fn pieces(record: Record<'_>) -> Vec<String> {
    let is_set = |field| record.flag(field) || !record.text(field).is_empty() || record.records(field).next().is_some();
    FIELDS.into_iter().filter(|(field, _)| is_set(field)).map(|(_, what)| what.into()).collect()
}

/// C++ without white space, outer parentheses, or the namespaces `mlir` and `llvm`.
pub(crate) fn normal(code: &str) -> String {
    let mut code: String = code.split_whitespace().collect();
    for namespace in ["::mlir::", "mlir::", "::llvm::", "llvm::"] {
        code = code.replace(namespace, "");
    }
    let mut rest = code.as_str();
    while let Some(inner) = between(rest, "(", ")").filter(|inner| is_balanced(inner)) {
        rest = inner;
    }
    rest.into()
}

pub(crate) fn between<'a>(text: &'a str, prefix: &str, suffix: &str) -> Option<&'a str> {
    text.strip_prefix(prefix)?.strip_suffix(suffix)
}

/// The last part of `a::b::C`.
pub(crate) fn class_name(path: &str) -> &str {
    path.trim().rsplit("::").next().unwrap_or_default()
}

/// The class and the rest of `cast<Class>($_self).rest`, which must be in normal form.
pub(crate) fn cast_of_self(code: &str) -> Option<(&str, &str)> {
    code.strip_prefix("cast<")?.split_once(">($_self).")
}

fn is_balanced(code: &str) -> bool {
    let step = |depth: usize, c| if c == ')' { depth.checked_sub(1) } else { Some(depth + usize::from(c == '(')) };
    code.chars().try_fold(0, step) == Some(0)
}
