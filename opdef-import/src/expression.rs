//! From the C++ that makes a type, as in a `BuildableType` or a `TypesMatchWith`, to an expression.

use heck::ToSnakeCase;
use opdef_tables::FLOAT_NAMES;

use crate::cpp::{self, between};
use crate::dialect::Importer;
use crate::records::Record;

/// Longer code is not read, which also bounds the recursion.
const MAX_LENGTH: usize = 400;

const ELEMENT_OR_SELF: &str = "fn element_or_self(t) = if t is shaped then t.element else t;";
const REPEATED: &str = "fn repeated(times, item) = [item for step in range(times)];";

impl<'a> Importer<'a> {
    /// `subject` is what `$_self` stands for. `None` if any part of the code is not understood.
    pub(crate) fn expression(&mut self, code: &str, subject: &str) -> Option<String> {
        let code = Some(cpp::normal(code)).filter(|code| code.len() <= MAX_LENGTH)?;
        let code = code.trim_start_matches("::").trim_end_matches(';');
        if code == "$_self" {
            return Some(subject.into());
        } else if code.parse::<i64>().is_ok() || code == "true" || code == "false" {
            return Some(code.into());
        } else if let Some(items) = between(code, "{", "}") {
            return Some(format!("[{}]", self.arguments(items, subject)?.join(", ")));
        } else if let Some((list, index)) = code
            .strip_suffix(']')
            .and_then(|code| code.rsplit_once('['))
        {
            return Some(format!(
                "{}[{}]",
                self.expression(list, subject)?,
                index.parse::<u32>().ok()?
            ));
        } else if let Some(at) = code.rfind(['*', '/', '+', '-'])
            && let Ok(right) = code[at + 1..].parse::<u32>()
        {
            let left = self.expression(&code[..at], subject)?;
            let left = if left.contains(' ') {
                format!("({left})")
            } else {
                left
            };
            return Some(format!("{left} {} {right}", &code[at..=at]));
        }
        let (callee, arguments) = cpp::call(code)?;
        let arguments = self.arguments(arguments, subject)?;
        match callee.rsplit_once('.') {
            Some(("$_builder", method)) => self.builder_method(method, &arguments),
            Some((receiver, method)) => self.method(receiver, method, &arguments, subject),
            None => self.function(callee, &arguments),
        }
    }

    /// The member that a getter such as `getElementType` reads. `definition` is `None` for a builtin type.
    pub(crate) fn member(
        &mut self,
        definition: Option<Record<'a>>,
        getter: &str,
    ) -> Option<String> {
        let wanted = getter.strip_prefix("get")?.to_snake_case();
        match (definition, wanted.as_str()) {
            (Some(definition), _) => self.parameter_name(definition, &wanted),
            (None, "element_type") => Some("element".into()),
            (None, "num_elements") => Some("size".into()),
            (None, "scalable_dims") => Some("scalable".into()),
            (None, "rank" | "shape" | "width" | "inputs" | "results") => Some(wanted),
            (None, _) => None,
        }
    }

    /// A list that holds `item` so many times.
    pub(crate) fn repeated(&mut self, times: &str, item: &str) -> String {
        self.functions.insert(REPEATED);
        format!("repeated({times}, {item})")
    }

    /// The arguments of a call, without the context.
    fn arguments(&mut self, list: &str, subject: &str) -> Option<Vec<String>> {
        let arguments = cpp::split_list(list)
            .into_iter()
            .filter(|it| *it != "$_ctxt" && !it.ends_with(".getContext()"));
        arguments
            .map(|it| self.expression(it.rsplit("*/").next()?, subject))
            .collect()
    }

    fn builder_method(&mut self, method: &str, arguments: &[String]) -> Option<String> {
        match (
            between(method, "getType<", ">"),
            between(method, "get", "Type"),
            arguments,
        ) {
            (Some(class), ..) => self.made(class, arguments),
            (_, Some("Integer"), [width, signed]) => Some(format!(
                "{}i{}",
                if signed == "true" { 's' } else { 'u' },
                width.parse::<u32>().ok()?
            )),
            (_, Some(name), [])
                if name
                    .strip_prefix('I')
                    .is_some_and(|width| width.parse::<u32>().is_ok()) =>
            {
                Some(name.to_lowercase())
            }
            (_, Some(name), []) if FLOAT_NAMES.contains(&name.to_lowercase().as_str()) => {
                Some(name.to_lowercase())
            }
            _ => self.made(method.strip_prefix("get")?, arguments),
        }
    }

    fn method(
        &mut self,
        receiver: &str,
        method: &str,
        arguments: &[String],
        subject: &str,
    ) -> Option<String> {
        let of = self.expression(receiver, subject)?;
        Some(match (method, arguments) {
            ("clone" | "setElementType", [element]) => format!("with_element({of}, {element})"),
            ("cloneWith", [shape, element]) if shape == "[]" => {
                format!("with_element({of}, {element})")
            }
            ("dropDim", [index]) if index == "0" => {
                format!("vector_of({of}.shape[1:], {of}.element, {of}.scalable[1:])")
            }
            ("setDim", [index, size]) if *index == format!("{of}.rank - 1") => {
                format!("vector_of({of}.shape[:-1] + [{size}], {of}.element, {of}.scalable)")
            }
            ("getDimSize", [index]) => format!("{of}.shape[{index}]"),
            ("drop_front", []) => format!("{of}[1:]"),
            (getter, []) => {
                let class =
                    cpp::call(receiver).and_then(|(callee, _)| between(callee, "cast<", ">"))?;
                format!("{of}.{}", self.member(self.definition(class), getter)?)
            }
            _ => return None,
        })
    }

    fn function(&mut self, callee: &str, arguments: &[String]) -> Option<String> {
        Some(match (callee.split('<').next()?, arguments) {
            ("cast" | "VectorType" | "VectorType::Builder", [same]) => same.clone(),
            ("getI1SameShape", [shaped]) => format!("with_element({shaped}, i1)"),
            ("getElementTypeOrSelf", [shaped]) => {
                self.functions.insert(ELEMENT_OR_SELF);
                format!("element_or_self({shaped})")
            }
            ("SmallVector", [times, item]) => self.repeated(times, item),
            _ => self.made(callee.strip_suffix("::get")?, arguments)?,
        })
    }

    /// What `Class::get` makes.
    fn made(&mut self, class: &str, arguments: &[String]) -> Option<String> {
        match (class, arguments) {
            ("IntegerType", [width]) if width.parse::<u32>().is_ok() => {
                return Some(format!("i{width}"));
            }
            ("IntegerType", [width]) => return Some(format!("integer_of({width})")),
            ("VectorType", [_, _] | [_, _, _]) => {
                return Some(format!("vector_of({})", arguments.join(", ")));
            }
            (_, []) if let Some(name) = cpp::plain_type(class) => return Some(name),
            _ => {}
        }
        let definition = self.definition(class)?;
        let parameters = Vec::from_iter(definition.dag("parameters"));
        let left_out = parameters.get(arguments.len()..)?;
        if !left_out.iter().all(|it| {
            it.record
                .is_some_and(|it| !it.text("defaultValue").is_empty())
        }) {
            return None;
        }
        let reference = self.reference(definition)?;
        Some(if arguments.is_empty() {
            reference
        } else {
            format!("{reference}<{}>", arguments.join(", "))
        })
    }
}
