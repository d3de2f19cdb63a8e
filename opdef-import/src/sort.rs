//! From ODS attributes, properties and parameters to sorts, with their defaults.

use crate::cpp::{self, between};
use crate::dialect::{Importer, full_name};
use crate::draft::Piece;
use crate::records::{Argument, Record};
use crate::{enums, words};

/// An attribute or a parameter.
#[derive(Clone, Default)]
pub(crate) struct Slot {
    pub(crate) sort: String,
    conditions: Vec<String>,
    optional: bool,
    default: Option<String>,
    /// Whether it is a C++ array, which custom syntax writes without brackets.
    pub(crate) is_array_ref: bool,
}

/// Builtin attribute classes and C++ types.
const CLASSES: &str = "UnitAttr=unit BoolAttr=bool bool=bool StringAttr=string StringRef=string std::string=string \
    FlatSymbolRefAttr=symbol SymbolRefAttr=symbol_path TypeAttr=type Type=type ArrayAttr=[any] DictionaryAttr=dictionary \
    IntegerAttr=integer FloatAttr=float APInt=integer AffineMapAttr=affine_map AffineMap=affine_map DistinctAttr=distinct \
    LocationAttr=location ElementsAttr=elements DenseElementsAttr=elements DenseIntElementsAttr=elements \
    DenseFPElementsAttr=elements DenseBoolArrayAttr=array<i1> DenseI8ArrayAttr=array<i8> DenseI16ArrayAttr=array<i16> \
    DenseI32ArrayAttr=array<i32> DenseI64ArrayAttr=array<i64> DenseF32ArrayAttr=array<f32> DenseF64ArrayAttr=array<f64> \
    Attribute=any int=i32 unsigned=ui32 int8_t=i8 int16_t=i16 int32_t=i32 int64_t=i64 uint8_t=ui8 uint16_t=ui16 \
    uint32_t=ui32 uint64_t=ui64 size_t=ui64 float=f32 double=f64 ShapedType=type<shaped> FunctionType=type<function> \
    VectorType=type<vector> IntegerType=type<integer> FloatType=type<float> MemRefType=type<memref>";

impl Slot {
    /// The declaration, with weaker ones to fall back on.
    pub(crate) fn piece(&self, keyword: &str, name: &str) -> Piece {
        let name = words::name(name);
        let sort = if self.sort.is_empty() {
            "any"
        } else {
            &self.sort
        };
        let optional = if self.optional && sort != "unit" {
            "?"
        } else {
            ""
        };
        let conditions = self.where_clause();
        let default = self
            .default
            .as_ref()
            .map(|value| format!(" = {value}"))
            .unwrap_or_default();
        let loose = if sort != "unit" && (self.optional || self.default.is_some()) {
            "?"
        } else {
            ""
        };
        let kinds = [
            format!("{sort}{optional}{conditions}{default}"),
            format!("{sort}{loose}"),
            format!("any{loose}"),
        ];
        crate::op::field_piece(keyword, &name, kinds)
    }

    /// Whether ODS leaves out the name of its attribute in custom syntax.
    pub(crate) fn is_stripped(&self) -> bool {
        self.sort.starts_with('#') && !self.sort.contains('|')
            || self.sort.starts_with("type<!") && !self.sort.contains(' ')
    }

    /// The sort with its conditions.
    pub(crate) fn narrowed_sort(&self) -> String {
        format!("{}{}", self.sort, self.where_clause())
    }

    fn where_clause(&self) -> String {
        if self.conditions.is_empty() {
            String::new()
        } else {
            format!(" where {}", self.conditions.join(" and "))
        }
    }

    fn of(sort: impl Into<String>) -> Self {
        Self {
            sort: sort.into(),
            ..Self::default()
        }
    }
}

impl<'a> Importer<'a> {
    /// An op's attribute or property.
    pub(crate) fn attribute(&mut self, record: Record<'a>, cpp: &mut Vec<String>) -> Slot {
        let layers = Vec::from_iter(record.chain(if record.is("Property") {
            "baseProperty"
        } else {
            "baseAttr"
        }));
        let base = layers
            .iter()
            .copied()
            .find(|it| it.is("EnumInfo"))
            .or(layers.last().copied())
            .unwrap_or(record);
        let mut slot = self.base_sort(base, cpp);
        slot.optional = layers
            .iter()
            .any(|it| it.flag("isOptional") || it.is("OptionalProp"));
        for constraint in layers.iter().flat_map(|it| it.records("attrConstraints")) {
            match confinement(constraint) {
                Some(condition) => slot.conditions.push(condition),
                None => cpp.push(format!(
                    "the constraint \"{}\"",
                    words::brief(constraint.text("summary"))
                )),
            }
        }
        let default = layers
            .iter()
            .filter(|it| !it.is("OptionalProp"))
            .map(|it| it.text("defaultValue"))
            .find(|it| !it.is_empty());
        // A call that ignores the default gives the value itself.
        let call = record.text("constBuilderCall");
        match self
            .expression(call, "")
            .filter(|_| default.is_some() && !call.contains("$0"))
        {
            Some(value) => slot.default = Some(value),
            None => self.set_default(&mut slot, default.unwrap_or_default(), enum_of(base), cpp),
        }
        slot
    }

    /// A parameter of a type or an attribute.
    pub(crate) fn parameter(&mut self, param: Argument<'a>, cpp: &mut Vec<String>) -> Slot {
        match param.record {
            Some(record) if record.is("Attr") => return self.attribute(record, cpp),
            Some(record) if record.is("TypeConstraint") => {
                return Slot::of(type_sort(&self.constraint(record, cpp)));
            }
            _ => {}
        }
        let class = cpp::normal(param.record.map_or(param.text, |it| it.text("cppType")));
        let class = class
            .strip_prefix("const")
            .map_or(&*class, |it| it.trim_end_matches('&'));
        let optional = between(class, "std::optional<", ">");
        let element = ["ArrayRef<", "SmallVector<"]
            .iter()
            .find_map(|array| between(optional.unwrap_or(class), array, ">"));
        let inner = element.or(optional).unwrap_or(class);
        let sort = self.sort_of_class(inner).unwrap_or_else(|| {
            cpp.push(format!("`{}` is a `{inner}`", param.name));
            if inner.ends_with("Type") || inner.ends_with("TypeInterface") {
                "type".into()
            } else {
                "any".into()
            }
        });
        let mut slot = Slot::of(if element.is_some() {
            format!("[{sort}]")
        } else {
            sort
        });
        slot.is_array_ref = element.is_some();
        let Some(record) = param.record else {
            return slot;
        };
        let default = record.text("defaultValue");
        slot.optional = optional.is_some()
            || record.is("OptionalParameter")
            || record.is("OptionalArrayRefParameter");
        if !slot.optional {
            self.set_default(&mut slot, default, self.enum_of_class(inner), cpp);
        }
        if !record.is("EnumParameter") && !record.is("StringRefParameter") {
            let code = ["parser", "printer"]
                .into_iter()
                .filter(|field| !record.text(field).is_empty());
            cpp.extend(code.map(|field| format!("the {field} of `{}`", param.name)));
        }
        slot
    }

    fn base_sort(&mut self, base: Record<'a>, cpp: &mut Vec<String>) -> Slot {
        if base.is("AttrDef") && crate::dialect::dialect_of(base) != "builtin" {
            let conditions = vec![format!("name(self) == \"{}\"", full_name(base))];
            return self.reference(base).map_or_else(
                || Slot {
                    conditions,
                    ..Slot::of("any")
                },
                Slot::of,
            );
        } else if let Some(enumeration) = enum_of(base) {
            return Slot::of(self.enumeration(enumeration));
        } else if base.is("AnyAttrOf") {
            let slots = Vec::from_iter(
                base.records("allowedAttributes")
                    .map(|it| self.attribute(it, cpp)),
            );
            let narrowed = slots.iter().filter(|slot| !slot.conditions.is_empty());
            cpp.extend(narrowed.map(|slot| format!("the alternative `{}`", slot.narrowed_sort())));
            let sorts = Vec::from_iter(slots.into_iter().map(|slot| slot.sort));
            return Slot::of(
                if sorts.iter().any(|sort| sort == "any") || sorts.is_empty() {
                    "any".into()
                } else {
                    sorts.join(" | ")
                },
            );
        } else if let Some(element) = base.record("elementAttr") {
            return Slot::of(format!(
                "[{}]",
                self.attribute(element, cpp).narrowed_sort()
            ));
        } else if base.is("TypeAttrBase") {
            return Slot::of(type_sort(&self.held_type(base, cpp)));
        } else if base.name() == "SymbolNameAttr" {
            return Slot::of("symbol_name");
        } else if base.label().contains("UnitProp") {
            return Slot::of("unit");
        }
        let class = cpp::normal(base.text(if base.is("Property") {
            "interfaceType"
        } else {
            "storageType"
        }));
        let class = between(&class, "std::optional<", ">").unwrap_or(&class);
        let held = base
            .record("valueType")
            .map(|ty| self.constraint(ty, cpp))
            .filter(|ty| !ty.contains(' '));
        let test = base
            .record("predicate")
            .map(|it| cpp::normal(it.text("predExpr")))
            .unwrap_or_default();
        let is_dense = class.starts_with("Dense") && class.ends_with("ElementsAttr");
        let is_plain = test == "true" || test == format!("isa<{class}>($_self)") && !is_dense;
        let sort = match (self.sort_of_class(class), held) {
            (Some(sort), Some(ty)) if sort == "integer" || sort == "float" => return Slot::of(ty),
            (Some(sort), _) if is_plain || base.is("Property") => return Slot::of(sort),
            (sort, _) => sort,
        };
        cpp.push(format!(
            "the predicate of `{}`, \"{}\"",
            base.label(),
            words::brief(base.text("summary"))
        ));
        Slot::of(sort.unwrap_or("any".into()))
    }

    /// The constraint of a `TypeAttrBase`. Its predicate tests the attribute's class, the type's class and the type.
    fn held_type(&mut self, base: Record<'a>, cpp: &mut Vec<String>) -> String {
        let test = base
            .record("predicate")
            .and_then(|all| all.records("children").nth(2)?.records("children").next());
        let constraint = self.predicate_text(test, cpp);
        let class = cpp::normal(base.text("returnType"));
        match self.sort_of_class(&class) {
            _ if constraint != "any" => constraint,
            Some(sort) => between(&sort, "type<", ">").unwrap_or("any").into(),
            None => {
                cpp.push(format!("the class `{class}`"));
                constraint
            }
        }
    }

    fn sort_of_class(&mut self, class: &str) -> Option<String> {
        let builtin = CLASSES
            .split_whitespace()
            .find_map(|entry| entry.strip_prefix(class)?.strip_prefix('='));
        if let Some(sort) = builtin {
            return Some(sort.into());
        } else if let Some(enumeration) = self.enum_of_class(class) {
            return Some(self.enumeration(enumeration));
        }
        let reference = self.reference(self.definition(class)?)?;
        Some(if reference.starts_with('!') {
            format!("type<{reference}>")
        } else {
            reference
        })
    }

    fn set_default(
        &mut self,
        slot: &mut Slot,
        code: &str,
        enumeration: Option<Record<'a>>,
        cpp: &mut Vec<String>,
    ) {
        if code.is_empty() || slot.sort == "unit" {
            return;
        }
        let normal = cpp::normal(code);
        let number = |text: &str| {
            let text = text
                .split_once(">(")
                .map_or(text, |(_, cast)| cast.trim_end_matches(')'));
            let float = text
                .trim_end_matches(['f', 'F'])
                .parse::<f64>()
                .ok()
                .filter(|it| it.is_finite());
            match text.parse::<i64>().is_ok() || text.starts_with("0x") {
                true => Some(text.to_owned()),
                false => float
                    .filter(|_| text.contains(['.', 'e', 'E']))
                    .map(|value| format!("{value:?}")),
            }
        };
        slot.default = match (between(&normal, "{", "}"), enumeration) {
            (_, Some(enumeration)) => enums::case(enumeration, &normal),
            (Some(""), _) if slot.sort.starts_with(['[', 'a']) && slot.sort != "any" => {
                Some("[]".into())
            }
            (Some(items), _) if items.is_empty() || slot.sort == "elements" => None,
            (Some(items), _) => items
                .split(',')
                .map(number)
                .collect::<Option<Vec<_>>>()
                .map(|it| format!("[{}]", it.join(", "))),
            _ if normal == "true" || normal == "false" => Some(normal),
            _ if code.starts_with('"') && !code.contains(['{', '\n']) => Some(code.into()),
            _ => number(&normal),
        };
        if slot.default.is_none() {
            slot.optional = true;
            cpp.push(format!("the default `{}`", words::brief(code)));
        }
    }
}

fn type_sort(constraint: &str) -> String {
    if constraint == "any" {
        "type".into()
    } else {
        format!("type<{constraint}>")
    }
}

fn enum_of(record: Record<'_>) -> Option<Record<'_>> {
    record
        .record("enum")
        .or(Some(record).filter(|it| it.is("EnumInfo")))
}

/// The condition of an `AttrConstraint`, told by its summary, since its numbers are in no field.
fn confinement(constraint: Record<'_>) -> Option<String> {
    let number = || {
        constraint
            .text("summary")
            .split(' ')
            .find_map(|word| word.parse::<i64>().ok())
    };
    Some(match constraint.label() {
        "IntMinValue" => format!("self >= {}", number()?),
        "IntMaxValue" => format!("self <= {}", number()?),
        "IntNonNegative" => "self >= 0".into(),
        "IntPositive" => "self > 0".into(),
        "IntPowerOf2" => "power_of_two(self)".into(),
        "ArrayMinCount" | "DenseArrayMinCount" => format!("len(self) >= {}", number()?),
        "ArrayMaxCount" | "DenseArrayMaxCount" => format!("len(self) <= {}", number()?),
        "ArrayCount" | "DenseArrayCount" => format!("len(self) == {}", number()?),
        "DenseArrayNonNegative" => "all(n >= 0 for n in self)".into(),
        "DenseArrayStrictlyPositive" => "all(n > 0 for n in self)".into(),
        _ => return None,
    })
}
