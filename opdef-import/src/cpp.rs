//! Recognising the C++ in records.

use opdef_tables::FLOAT_NAMES;

use crate::records::Record;

/// Fields that hold C++, or say that there is some elsewhere.
const FIELDS: [(&str, &str); 17] = [
    ("hasVerifier", "a verifier"),
    ("genVerifyDecl", "a verifier"),
    ("hasRegionVerifier", "a verifier of its regions"),
    (
        "hasOperationAttrVerify",
        "a verifier of its attributes on ops",
    ),
    (
        "hasRegionArgAttrVerify",
        "a verifier of its attributes on arguments",
    ),
    (
        "hasRegionResultAttrVerify",
        "a verifier of its attributes on results",
    ),
    ("hasCustomAssemblyFormat", "a parser and a printer"),
    ("hasFolder", "a folder"),
    ("hasCanonicalizer", "canonicalization patterns"),
    ("hasCanonicalizeMethod", "a canonicalization method"),
    ("hasConstantMaterializer", "a constant materializer"),
    ("extraClassDeclaration", "extra class members"),
    ("extraClassDefinition", "extra definitions"),
    ("builders", "builders"),
    ("llvmBuilder", "a translation to LLVM IR"),
    ("mlirBuilder", "a translation from LLVM IR"),
    (
        "availability",
        "the versions and capabilities that it needs",
    ),
];

/// What C++ a dialect, op, type or attribute has apart from its traits and fields.
pub(crate) fn pieces(record: Record<'_>) -> Vec<String> {
    let is_set = |field| {
        record.flag(field)
            || !record.text(field).is_empty()
            || record.records(field).next().is_some()
    };
    let derived = record
        .record_fields()
        .filter(|(_, value)| value.is("DerivedAttr"));
    let pieces = FIELDS
        .into_iter()
        .filter(|(field, _)| is_set(field))
        .map(|(_, what)| what.into());
    pieces
        .chain(derived.map(|(name, _)| format!("the derived attribute `{name}`")))
        .collect()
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

/// What stands before the parentheses that end `code`, and what is between them.
pub(crate) fn call(code: &str) -> Option<(&str, &str)> {
    let code = code.strip_suffix(')')?;
    let mut depth = 1;
    let open = code.rfind(|c| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        depth == 0
    })?;
    Some((&code[..open], &code[open + 1..]))
}

/// The parts of `list` between the commas that are outside brackets.
pub(crate) fn split_list(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = move |c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        c == ',' && depth == 0
    };
    list.split(is_separator)
        .filter(|part| !part.is_empty())
        .collect()
}

/// The builtin type that is the only one of its class.
pub(crate) fn plain_type(class: &str) -> Option<String> {
    match class.strip_suffix("Type")? {
        "Index" => Some("index".into()),
        "None" => Some("none".into()),
        "BFloat16" => Some("bf16".into()),
        "FloatTF32" => Some("tf32".into()),
        other => Some(format!("f{}", other.strip_prefix("Float")?))
            .filter(|name| FLOAT_NAMES.contains(&name.as_str())),
    }
}

/// The dialect that a definition of `getDefaultDialect` among the op's extra code returns.
pub(crate) fn default_dialect(op: Record<'_>) -> Option<String> {
    let code = normal(&format!(
        "{}{}",
        op.text("extraClassDeclaration"),
        op.text("extraClassDefinition")
    ));
    Some(
        code.split_once("getDefaultDialect(){return\"")?
            .1
            .split_once("\";}")?
            .0
            .into(),
    )
}

fn is_balanced(code: &str) -> bool {
    let step = |depth: usize, c| {
        if c == ')' {
            depth.checked_sub(1)
        } else {
            Some(depth + usize::from(c == '('))
        }
    };
    code.chars().try_fold(0, step) == Some(0)
}
