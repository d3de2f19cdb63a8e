//! From the predicates of attributes and properties to the conditions of a `where`.

use crate::cpp::{self, between};
use crate::dialect::Importer;
use crate::predicate;
use crate::records::Record;
use crate::sort::{AttrSpec, IntegerSort, Signedness};

const POSITIVE: &str = "self > 0";

impl<'a> Importer<'a> {
    /// Adds a condition to `spec` for each predicate, or else a comment.
    pub(crate) fn add_conditions(
        &self,
        spec: &mut AttrSpec,
        predicates: impl IntoIterator<Item = Record<'a>>,
        untranslated: &mut Vec<String>,
    ) {
        for predicate in predicates {
            match condition(&self.code(predicate, "predExpr"), spec) {
                Some(condition) if spec.conditions.contains(&condition) => {}
                Some(condition) => spec.conditions.push(condition),
                None => untranslated.push(predicate::describe(predicate)),
            }
        }
    }
}

fn condition(code: &str, spec: &AttrSpec) -> Option<String> {
    if let Some(width) = between(code, "cast<IntegerAttr>($_self).getType().isInteger(", ")") {
        Some(format!(
            "type(self).width == {}",
            cpp::integer_literal(width)?
        ))
    } else if let Some(integer) = IntegerSort::parse(&spec.sort) {
        let is_positive = spec
            .conditions
            .iter()
            .any(|condition| condition == POSITIVE);
        integer_condition(code, integer, is_positive)
    } else {
        list_condition(code, spec.element_sort()?)
    }
}

fn integer_condition(code: &str, sort: IntegerSort, is_positive: bool) -> Option<String> {
    // C++ reads these bits as signed, where an expression would read them as unsigned.
    if sort.signedness == Signedness::Unsigned || sort.width == 1 {
        return None;
    }
    let of_attribute = code.strip_prefix("cast<IntegerAttr>($_self).getInt()");
    let of_property = code.strip_prefix("$_self");
    if let Some(test) = of_attribute.or(of_property) {
        return Some(format!("self {}", cpp::comparison(test)?));
    }
    Some(match code {
        "!cast<IntegerAttr>($_self).getValue().isNegative()" => "self >= 0".into(),
        "cast<IntegerAttr>($_self).getValue().isStrictlyPositive()" => POSITIVE.into(),
        "cast<IntegerAttr>($_self).getValue().isPowerOf2()" => {
            if is_positive {
                "power_of_two(self)".into()
            } else {
                // It counts the bits that are set, and the lowest number has just one.
                format!("(power_of_two(self) or self < -{})", sort.signed_maximum())
            }
        }
        _ => return None,
    })
}

fn list_condition(code: &str, element: &str) -> Option<String> {
    let size_tests = [
        "cast<ArrayAttr>($_self).size()",
        "cast<DenseArrayAttr>($_self).size()",
        "$_self.size()",
    ];
    if let Some(test) = size_tests.iter().find_map(|size| code.strip_prefix(size)) {
        // A size is unsigned, so C++ would convert a negative bound.
        let test = cpp::comparison(test).filter(|test| !test.contains('-'))?;
        return Some(format!("len(self) {test}"));
    }
    let (list, test) = between(code, "all_of(", ";})")?.split_once(",[&](autov){returnv")?;
    let (_, method) = cpp::cast_of_self(list)?;
    if method != "asArrayRef()" || IntegerSort::parse(element)?.width == 1 {
        return None;
    }
    Some(format!("all(n {} for n in self)", cpp::comparison(test)?))
}
