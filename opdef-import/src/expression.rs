//! From the C++ that makes a type, as in a `BuildableType` or a `TypesMatchWith`, to an expression.

use heck::ToSnakeCase;
use opdef_tables::FLOAT_NAMES;

use crate::cpp::{self, between};
use crate::dialect::Importer;
use crate::records::Record;

/// Longer code is not translated, which also bounds the recursion.
const MAX_LENGTH: usize = 400;

const ELEMENT_OR_SELF: &str = "fn element_or_self(t) = if t is shaped then t.element else t;";
const REPEATED: &str = "fn repeated(times, item) = [item for step in range(times)];";

/// MLIR's classes of types that have a shape.
pub(crate) const SHAPED_CLASSES: [&str; 10] = [
    "ShapedType",
    "VectorType",
    "FixedVectorType",
    "ScalableVectorType",
    "TensorType",
    "RankedTensorType",
    "UnrankedTensorType",
    "BaseMemRefType",
    "MemRefType",
    "UnrankedMemRefType",
];

pub(crate) struct Expression {
    pub(crate) text: String,
    /// A comment for each function whose meaning is assumed, because its body is in no record. An
    /// expression that has any may infer a type, but must not verify one.
    pub(crate) assumptions: Vec<String>,
}

struct ExpressionTranslator<'i, 'a> {
    importer: &'i mut Importer<'a>,
    /// What `$_self` stands for.
    subject: Option<&'i str>,
    assumptions: Vec<String>,
}

impl<'a> Importer<'a> {
    /// Translates C++ in normal form. `None` if any part of it is not understood.
    pub(crate) fn expression(&mut self, code: &str, subject: Option<&str>) -> Option<Expression> {
        if code.len() > MAX_LENGTH {
            return None;
        }
        let mut translator = ExpressionTranslator {
            importer: self,
            subject,
            assumptions: Vec::new(),
        };
        let text = translator.translate(code.trim_end_matches(';'))?;
        Some(Expression {
            text,
            assumptions: translator.assumptions,
        })
    }

    /// The member that a getter of a C++ class reads, such as `element` for `getElementType`.
    pub(crate) fn member_of_getter(&mut self, class: &str, getter: &str) -> Option<String> {
        if let Some(definition) = self.definition(class) {
            return self.parameter_of_getter(definition, getter);
        }
        let is_shaped = SHAPED_CLASSES.contains(&class);
        let member = match (class, getter) {
            (_, "getElementType") if is_shaped || class == "ComplexType" => "element",
            (_, "getNumElements") if is_shaped => "size",
            (_, "getScalableDims") if is_shaped => "scalable",
            (_, "getRank") if is_shaped => "rank",
            (_, "getShape") if is_shaped => "shape",
            ("IntegerType" | "FloatType", "getWidth") => "width",
            ("FunctionType", "getInputs") => "inputs",
            ("FunctionType", "getResults") => "results",
            _ => return None,
        };
        Some(member.into())
    }

    pub(crate) fn parameter_of_getter(
        &mut self,
        definition: Record<'a>,
        getter: &str,
    ) -> Option<String> {
        self.parameter_name(definition, &getter.strip_prefix("get")?.to_snake_case())
    }

    /// A list that holds `item` so many times.
    pub(crate) fn repeated(&mut self, times: &str, item: &str) -> String {
        self.functions.insert(REPEATED);
        format!("repeated({times}, {item})")
    }

    /// MLIR's `getElementTypeOrSelf`. `None` if it may meet a shaped type that is not builtin.
    pub(crate) fn element_or_self(&mut self, ty: &str) -> Option<String> {
        if self.has_custom_shaped_types {
            return None;
        }
        self.functions.insert(ELEMENT_OR_SELF);
        Some(format!("element_or_self({ty})"))
    }
}

impl ExpressionTranslator<'_, '_> {
    fn translate(&mut self, code: &str) -> Option<String> {
        let code = cpp::strip_parentheses(code);
        if code == "$_self" {
            return self.subject.map(String::from);
        }
        if code == "true" || code == "false" {
            return Some(code.into());
        }
        if let Some(number) = cpp::integer_literal(code) {
            return Some(number.to_string());
        }
        if let Some(items) = between(code, "{", "}") {
            return Some(format!("[{}]", self.arguments(items)?.join(", ")));
        }
        if let Some((list, index)) = code
            .strip_suffix(']')
            .and_then(|code| code.rsplit_once('['))
        {
            let index = cpp::integer_literal(index).filter(|&index| index >= 0)?;
            return Some(format!("{}[{index}]", self.translate(list)?));
        }
        if let Some((left, operator, right)) = split_arithmetic(code) {
            return self.arithmetic(left, operator, right);
        }
        let (callee, arguments) = cpp::call(code)?;
        let arguments = self.arguments(arguments)?;
        match callee.rsplit_once('.') {
            Some(("$_builder", method)) => self.builder_method(method, &arguments),
            Some((receiver, method)) => self.method(receiver, method, &arguments),
            None => self.function(callee, &arguments),
        }
    }

    fn arithmetic(&mut self, left: &str, operator: char, right: i128) -> Option<String> {
        // In `x+1*2` the last operator applies to the `1` alone.
        let left_is_sum = matches!(split_arithmetic(left), Some((_, '+' | '-', _)));
        if left_is_sum && matches!(operator, '*' | '/') {
            return None;
        }
        let left = self.translate(left)?;
        Some(if left.contains(' ') {
            format!("({left}) {operator} {right}")
        } else {
            format!("{left} {operator} {right}")
        })
    }

    /// The arguments of a call, without the `MLIRContext`.
    fn arguments(&mut self, list: &str) -> Option<Vec<String>> {
        cpp::split_list(list)
            .into_iter()
            .filter(|argument| *argument != "$_ctxt" && !argument.ends_with(".getContext()"))
            .map(|argument| self.translate(argument))
            .collect()
    }

    /// A method of `mlir::Builder`.
    fn builder_method(&mut self, method: &str, arguments: &[String]) -> Option<String> {
        if let Some(class) = between(method, "getType<", ">") {
            return self.static_get(class, arguments);
        }
        let name = between(method, "get", "Type")?.to_lowercase();
        let is_integer = name.strip_prefix('i').is_some_and(is_width);
        match arguments {
            [] if is_integer || FLOAT_NAMES.contains(&name.as_str()) => Some(name),
            [width, is_signed] if name == "integer" && is_width(width) => {
                let sign = if is_signed.parse().ok()? { 's' } else { 'u' };
                Some(format!("{sign}i{width}"))
            }
            _ => self.static_get(method.strip_prefix("get")?, arguments),
        }
    }

    fn method(&mut self, receiver: &str, method: &str, arguments: &[String]) -> Option<String> {
        let object = self.translate(receiver)?;
        let callee = cpp::call(cpp::strip_parentheses(receiver)).map(|(callee, _)| callee);
        let class = callee.and_then(|callee| between(callee, "cast<", ">"));
        if class == Some("ShapedType") && self.importer.has_custom_shaped_types {
            return None;
        }
        if let Some(class) = class
            && arguments.is_empty()
        {
            let member = self.importer.member_of_getter(class, method)?;
            return Some(format!("{object}.{member}"));
        }
        // Any other class may give these names its own meaning.
        if class.is_some_and(|class| !SHAPED_CLASSES.contains(&class)) {
            return None;
        }
        let is_shape = |argument: &str| argument.starts_with('[') || argument.contains(".shape");
        Some(match (method, arguments) {
            ("clone" | "setElementType", [element]) if !is_shape(element) => {
                format!("with_element({object}, {element})")
            }
            ("cloneWith", [shape, element]) if shape == "[]" => {
                format!("with_element({object}, {element})")
            }
            ("dropDim", [index]) if index == "0" => {
                format!("vector_of({object}.shape[1:], {object}.element, {object}.scalable[1:])")
            }
            ("setDim", [index, size]) if *index == format!("{object}.rank - 1") => {
                let shape = format!("{object}.shape[:-1] + [{size}]");
                format!("vector_of({shape}, {object}.element, {object}.scalable)")
            }
            ("getDimSize", [index]) => format!("{object}.shape[{index}]"),
            ("drop_front", []) => format!("{object}[1:]"),
            _ => return None,
        })
    }

    fn function(&mut self, callee: &str, arguments: &[String]) -> Option<String> {
        let name = match callee.split_once('<') {
            Some((template, rest)) if rest.ends_with('>') && !rest.contains('(') => template,
            _ => callee,
        };
        match (name, arguments) {
            ("cast" | "VectorType" | "VectorType::Builder", [same]) => Some(same.clone()),
            ("getElementTypeOrSelf", [ty]) => self.importer.element_or_self(ty),
            ("SmallVector", [times, item]) => Some(self.importer.repeated(times, item)),
            // Each dialect that calls this defines it, and MLIR's own agree on its meaning.
            ("getI1SameShape" | "::getI1SameShape", [ty]) => {
                self.assume("getI1SameShape");
                Some(format!("with_element({ty}, i1)"))
            }
            _ => self.static_get(callee.strip_suffix("::get")?, arguments),
        }
    }

    /// What `Class::get` makes.
    fn static_get(&mut self, class: &str, arguments: &[String]) -> Option<String> {
        let Some(definition) = self.importer.definition(class) else {
            return match (class, arguments) {
                ("IntegerType", [width]) if is_width(width) => Some(format!("i{width}")),
                ("IntegerType", [width]) => Some(format!("integer_of({width})")),
                ("VectorType", [_, _] | [_, _, _]) => {
                    Some(format!("vector_of({})", arguments.join(", ")))
                }
                (_, []) => cpp::plain_type(class),
                _ => None,
            };
        };
        // A body that is kept as text cannot be made from its parameters.
        self.importer.parameter_names(definition)?;
        let parameters = Vec::from_iter(definition.dag("parameters"));
        let omitted = parameters.get(arguments.len()..)?;
        let have_defaults = omitted.iter().all(|parameter| {
            parameter
                .record
                .is_some_and(|record| !record.text("defaultValue").is_empty())
        });
        if !have_defaults {
            return None;
        }
        let reference = self.importer.reference(definition)?;
        // The generated `get` takes every parameter. Any other is written by hand.
        if !omitted.is_empty() || definition.flag("skipDefaultBuilders") {
            self.assume(&format!("{class}::get"));
        }
        Some(if arguments.is_empty() {
            reference
        } else {
            format!("{reference}<{}>", arguments.join(", "))
        })
    }

    fn assume(&mut self, function: &str) {
        self.assumptions.push(format!(
            "`{function}`, whose meaning is assumed from its name"
        ));
    }
}

/// Splits code that ends in an operator and an integer literal, such as `x*2`.
fn split_arithmetic(code: &str) -> Option<(&str, char, i128)> {
    let (position, operator) = code.char_indices().rfind(|(_, c)| "*/+-".contains(*c))?;
    let right = cpp::integer_literal(&code[position + 1..])?;
    Some((&code[..position], operator, right))
}

fn is_width(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}
