//! Taking apart the C++ in records. Code is in the normal form of [`crate::scope`].

use opdef_tables::FLOAT_NAMES;

use crate::records::Record;

/// The comment for a custom form that is written in C++.
pub(crate) const PARSER: &str = "a parser and a printer";

/// Fields that hold C++, or say that there is some elsewhere.
const FIELDS: [(&str, &str); 16] = [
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

/// Describes the C++ that a dialect, op, type or attribute has apart from its traits, its fields
/// and its custom form.
pub(crate) fn handwritten_code(record: Record<'_>) -> Vec<String> {
    let is_set = |field| {
        record.flag(field)
            || !record.text(field).is_empty()
            || record.records(field).next().is_some()
    };
    let declared = FIELDS
        .into_iter()
        .filter(|(field, _)| is_set(field))
        .map(|(_, description)| description.into());
    let derived = record
        .record_fields()
        .filter(|(_, value)| value.is("DerivedAttr"))
        .map(|(name, _)| format!("the derived attribute `{name}`"));
    declared.chain(derived).collect()
}

/// What the method `name` returns, if `code` defines it with one `return` and nothing else.
pub(crate) fn returned_by<'a>(code: &'a str, name: &str) -> Option<&'a str> {
    code.match_indices(&format!("{name}("))
        .find_map(|(start, _)| {
            let (_, rest) = code[start..].split_once(')')?;
            let (value, rest) = rest.strip_prefix("{return")?.split_once(';')?;
            rest.starts_with('}').then_some(value)
        })
}

/// `code` without the parentheses that enclose all of it.
pub(crate) fn strip_parentheses(mut code: &str) -> &str {
    while let Some(inner) = between(code, "(", ")").filter(|inner| is_balanced(inner)) {
        code = inner;
    }
    code
}

pub(crate) fn between<'a>(text: &'a str, prefix: &str, suffix: &str) -> Option<&'a str> {
    text.strip_prefix(prefix)?.strip_suffix(suffix)
}

/// The class and the rest of `cast<Class>($_self).rest`.
pub(crate) fn cast_of_self(code: &str) -> Option<(&str, &str)> {
    code.strip_prefix("cast<")?.split_once(">($_self).")
}

/// The callee and the arguments of the call that ends `code`.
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

/// What is before and after the first `operator` that is outside brackets.
pub(crate) fn split_outside_brackets<'a>(
    code: &'a str,
    operator: &str,
) -> Option<(&'a str, &'a str)> {
    let mut depth = 0;
    code.char_indices().find_map(|(offset, c)| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        let after = code[offset..]
            .strip_prefix(operator)
            .filter(|_| depth == 0)?;
        Some((&code[..offset], after))
    })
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

/// The value of an integer literal, with an optional minus sign.
pub(crate) fn integer_literal(code: &str) -> Option<i128> {
    let magnitude = code.strip_prefix('-').unwrap_or(code);
    let is_negated = magnitude.len() < code.len();
    let lowercase = magnitude.to_ascii_lowercase().replace('\'', "");
    let number = lowercase.trim_end_matches(['u', 'l']);
    let (radix, digits) = if let Some(digits) = number.strip_prefix("0x") {
        (16, digits)
    } else if let Some(digits) = number.strip_prefix("0b") {
        (2, digits)
    } else if number.starts_with('0') {
        (8, number)
    } else {
        (10, number)
    };
    if !digits.chars().all(|c| c.is_digit(radix)) {
        return None;
    }
    let value = i128::from(u64::from_str_radix(digits, radix).ok()?);
    if !is_negated {
        return Some(value);
    }
    // Negating an unsigned literal wraps, at a width that depends on the platform.
    let largest_signed = if radix == 10 {
        i64::MAX
    } else {
        i32::MAX.into()
    };
    let may_be_unsigned = lowercase.contains('u') || value > largest_signed.into();
    (!may_be_unsigned).then_some(-value)
}

/// The value of a `float` or `double` literal, with an optional minus sign.
pub(crate) fn float_literal(code: &str) -> Option<f64> {
    let is_decimal = code
        .trim_start_matches('-')
        .starts_with(|c: char| c.is_ascii_digit() || c == '.');
    if !is_decimal || !code.contains(['.', 'e', 'E']) {
        return None;
    }
    let value = match code.strip_suffix(['f', 'F']) {
        Some(single) => f64::from(single.parse::<f32>().ok()?),
        None => code.parse().ok()?,
    };
    value.is_finite().then_some(value)
}

/// Translates a comparison with a constant that lacks its left side, such as `>=2`.
pub(crate) fn comparison(code: &str) -> Option<String> {
    let (operator, value) = code.split_at(code.find(|c| !"=!<>".contains(c))?);
    // A negative number that is compared with an unsigned one is converted, and so the reverse.
    let signed = |code: &str| {
        let value = i64::try_from(integer_literal(code)?).ok()?;
        (!code.contains(['u', 'U'])).then(|| value.to_string())
    };
    match (operator, between(value, "ArrayRef<int64_t>({", "})")) {
        ("==" | "!=", Some(items)) => {
            let items: Option<Vec<_>> = split_list(items).into_iter().map(signed).collect();
            Some(format!("{operator} [{}]", items?.join(", ")))
        }
        ("==" | "!=" | "<" | "<=" | ">" | ">=", None) => {
            Some(format!("{operator} {}", signed(value)?))
        }
        _ => None,
    }
}

fn is_balanced(code: &str) -> bool {
    let step = |depth: usize, c| match c {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    };
    code.chars().try_fold(0, step) == Some(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integer_literals() {
        for (code, value) in [
            ("0", Some(0)),
            ("0644", Some(420)),
            ("0X1Full", Some(31)),
            ("0b101", Some(5)),
            ("-1'000L", Some(-1000)),
            ("09", None),
            ("-1u", None),
            ("-0x80000000", None),
            ("0x10+1", None),
        ] {
            assert_eq!(integer_literal(code), value, "{code}");
        }
    }

    #[test]
    fn comparisons() {
        assert_eq!(comparison(">=010").as_deref(), Some(">= 8"));
        for code in [
            "<<2",
            "=2",
            "<2u",
            "==2||x",
            "==ArrayRef<int64_t>({kDynamic})",
        ] {
            assert_eq!(comparison(code), None, "{code}");
        }
    }
}
