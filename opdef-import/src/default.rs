//! From a default value in C++ to a literal of the field's sort.

use opdef_tables::FLOAT_NAMES;

use crate::cpp::{self, between};
use crate::dialect::Importer;
use crate::records::Record;
use crate::sort::{AttrSpec, IntegerSort, Signedness};
use crate::{enums, text};

impl Importer<'_> {
    /// Sets the default of `spec` from `source`. If that is not understood, the field is optional.
    pub(crate) fn set_default(
        &self,
        spec: &mut AttrSpec,
        source: &str,
        enumeration: Option<Record<'_>>,
        untranslated: &mut Vec<String>,
    ) {
        if source.is_empty() || spec.sort == "unit" {
            return;
        }
        let code = self.scope.normalize(source);
        spec.default = match (enumeration, spec.element_sort()) {
            (Some(enumeration), None) => enums::value(enumeration, &code),
            (_, Some(element)) => list(&code, element),
            (None, None) => scalar(&code, &spec.sort),
        };
        if spec.default.is_none() {
            spec.drop_default(source, untranslated);
        }
    }
}

impl AttrSpec {
    /// Makes the field optional, in place of a default that is not understood.
    pub(crate) fn drop_default(&mut self, source: &str, untranslated: &mut Vec<String>) {
        self.is_optional = true;
        untranslated.push(format!("the default `{}`", text::abbreviate(source)));
    }
}

/// Whether a `constBuilderCall` stores the value for `$0` as it is.
pub(crate) fn stores_unchanged(builder_call: &str) -> bool {
    let Some((callee, arguments)) = cpp::call(builder_call) else {
        return builder_call.is_empty() || builder_call == "$0";
    };
    let is_constructor = callee.starts_with("$_builder.get") || callee.ends_with("::get");
    // An enum is cast to its underlying integer.
    let is_value = |argument: &str| {
        argument == "$0" || between(argument, "static_cast<", ">($0)").is_some_and(text::is_word)
    };
    is_constructor && cpp::split_list(arguments).into_iter().any(is_value)
}

fn list(code: &str, element: &str) -> Option<String> {
    let items = cpp::split_list(between(code, "{", "}")?);
    let items: Option<Vec<_>> = items
        .into_iter()
        .map(|item| scalar(item, element))
        .collect();
    Some(format!("[{}]", items?.join(", ")))
}

fn scalar(code: &str, sort: &str) -> Option<String> {
    if let Some(integer_sort) = IntegerSort::parse(sort) {
        return integer(code, integer_sort);
    }
    match (sort, code) {
        ("bool", "true" | "1") => Some("true".into()),
        ("bool", "false" | "0") => Some("false".into()),
        ("string" | "symbol_name", _) => {
            // Escapes differ between the languages, and braces interpolate here.
            let content = between(code, "\"", "\"")?;
            let is_plain = !content.contains(['"', '\\', '{', '}', '\n', '\r']);
            is_plain.then(|| code.into())
        }
        _ if FLOAT_NAMES.contains(&sort) => float(code, sort),
        _ => None,
    }
}

fn integer(code: &str, sort: IntegerSort) -> Option<String> {
    let cast = between(code, "static_cast<", ")").and_then(|cast| cast.split_once(">("));
    let mut value = match (code, cast) {
        ("true", _) => 1,
        ("false", _) => 0,
        (_, Some((class, literal))) => {
            let target = IntegerSort::parse(crate::sort::builtin_sort(class)?)?;
            target.wrap(cpp::integer_literal(literal)?)
        }
        (_, None) => cpp::integer_literal(code)?,
    };
    // A signless integer may be given as unsigned, and reads as the signed one with those bits.
    let unsigned = IntegerSort {
        signedness: Signedness::Unsigned,
        ..sort
    };
    if sort.signedness == Signedness::Signless && unsigned.holds(value) {
        if sort.width > 1 {
            value = sort.wrap(value);
        }
    } else if !sort.holds(value) {
        return None;
    }
    Some(value.to_string())
}

fn float(code: &str, sort: &str) -> Option<String> {
    let value = match cpp::integer_literal(code) {
        Some(integer) => f64::from(i32::try_from(integer).ok()?),
        None => cpp::float_literal(code)?,
    };
    match sort {
        "f64" => Some(format!("{value:?}")),
        "f32" => {
            let single = value as f32;
            single.is_finite().then(|| format!("{single:?}"))
        }
        // The shortest text of a `double` is exact in another format only for a whole number.
        _ => (value.fract() == 0.0 && value.abs() < 1e15).then(|| format!("{value:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_literal_is_made_in_the_sort_of_its_field() {
        for (code, sort, expected) in [
            ("0644", "i32", Some("420")),
            ("0xFFFFFFFF", "i32", Some("-1")),
            ("256", "i8", None),
            ("-1", "ui32", None),
            ("static_cast<int64_t>(-1)", "i64", Some("-1")),
            ("static_cast<uint8_t>(-1)", "i64", Some("255")),
            ("1.5", "i32", None),
            ("2", "f32", Some("2.0")),
            ("0.1f", "f32", Some("0.1")),
            ("0.1f", "f64", Some("0.10000000149011612")),
            ("1", "bool", Some("true")),
            ("1", "any", None),
            (r#""a b""#, "string", Some(r#""a b""#)),
            (r#""a""b""#, "string", None),
            (r#""\101""#, "string", None),
        ] {
            assert_eq!(scalar(code, sort).as_deref(), expected, "{code} as {sort}");
        }
    }

    #[test]
    fn a_builder_call_may_change_the_value() {
        assert!(stores_unchanged(
            "$_builder.getIntegerAttr($_builder.getIndexType(),$0)"
        ));
        assert!(!stores_unchanged("$_builder.getI32IntegerAttr($0*8)"));
        assert!(!stores_unchanged("$_builder.getI32IntegerAttr(log2($0))"));
    }
}
