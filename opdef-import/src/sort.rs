//! From ODS attributes and parameters to sorts.

use opdef_tables::FLOAT_NAMES;

use crate::constraint::Constraint;
use crate::cpp::{self, between};
use crate::dialect::{Importer, dialect_name, name_test};
use crate::output::Declaration;
use crate::predicate::{conjuncts, scalar_test};
use crate::records::{Argument, Record};
use crate::{default, text};

/// All that the declaration of an attribute or a parameter says, apart from its name.
#[derive(Clone, Default)]
pub(crate) struct AttrSpec {
    pub(crate) sort: String,
    /// The conjuncts of its `where`.
    pub(crate) conditions: Vec<String>,
    pub(crate) is_optional: bool,
    pub(crate) default: Option<String>,
    /// Whether it is a C++ array, which custom syntax writes without brackets.
    pub(crate) is_array_ref: bool,
    /// Whether only C++ knows how a format writes it.
    pub(crate) has_cpp_syntax: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

/// A sort of integers with at most 64 bits.
#[derive(Clone, Copy)]
pub(crate) struct IntegerSort {
    pub(crate) signedness: Signedness,
    pub(crate) width: u32,
}

impl IntegerSort {
    pub(crate) fn parse(sort: &str) -> Option<Self> {
        let sort = if sort == "index" { "i64" } else { sort };
        let (prefix, width) = sort.split_once('i')?;
        let signedness = match prefix {
            "" => Signedness::Signless,
            "s" => Signedness::Signed,
            "u" => Signedness::Unsigned,
            _ => return None,
        };
        let width = width
            .parse()
            .ok()
            .filter(|width| (1..=64).contains(width))?;
        Some(Self { signedness, width })
    }

    pub(crate) fn signed_maximum(self) -> i128 {
        (1 << (self.width - 1)) - 1
    }

    /// The number in its range that has the same low bits as `value`.
    pub(crate) fn wrap(self, value: i128) -> i128 {
        let modulus = 1 << self.width;
        let unsigned = value.rem_euclid(modulus);
        if self.holds(unsigned) {
            unsigned
        } else {
            unsigned - modulus
        }
    }

    /// Whether `value` is in its range. A signless integer counts as signed.
    pub(crate) fn holds(self, value: i128) -> bool {
        let maximum = self.signed_maximum();
        match self.signedness {
            Signedness::Unsigned => (0..1 << self.width).contains(&value),
            Signedness::Signless | Signedness::Signed => (-maximum - 1..=maximum).contains(&value),
        }
    }
}

impl AttrSpec {
    pub(crate) fn of(sort: impl Into<String>) -> Self {
        Self {
            sort: sort.into(),
            ..Self::default()
        }
    }

    /// The declaration. It falls back on the sort alone, and then on any attribute.
    pub(crate) fn declaration(&self, keyword: &str, name: &str) -> Declaration {
        crate::op::field_declaration(keyword, name, self.versions())
    }

    /// The declaration of a parameter. As any attribute it would have another text, so there is no
    /// such fallback.
    pub(crate) fn param_declaration(&self, name: &str) -> Declaration {
        let [exact, sort_alone, _] = self.versions();
        crate::op::field_declaration("param", name, [exact, sort_alone])
    }

    fn versions(&self) -> [String; 3] {
        let sort = &self.sort;
        let suffix = |is_optional| if is_optional { "?" } else { "" };
        let is_unit = sort == "unit";
        let may_be_omitted = is_unit || self.is_optional || self.default.is_some();
        let mut exact = format!(
            "{sort}{}{}",
            suffix(self.is_optional && !is_unit),
            self.where_clause()
        );
        if let Some(default) = &self.default {
            exact += &format!(" = {default}");
        }
        [
            exact,
            format!("{sort}{}", suffix(may_be_omitted && !is_unit)),
            format!("any{}", suffix(may_be_omitted)),
        ]
    }

    /// Whether ODS leaves out the name of its attribute or type in custom syntax.
    pub(crate) fn is_stripped(&self) -> bool {
        let is_one_attribute = self.sort.starts_with('#') && !self.sort.contains('|');
        let is_one_type = self.sort.starts_with("type<!") && !self.sort.contains(' ');
        is_one_attribute || is_one_type
    }

    pub(crate) fn sort_with_conditions(&self) -> String {
        format!("{}{}", self.sort, self.where_clause())
    }

    /// The `S` of `[S]` or `array<S>`.
    pub(crate) fn element_sort(&self) -> Option<&str> {
        let element = between(&self.sort, "[", "]").or(between(&self.sort, "array<", ">"))?;
        // The brackets of `[a] | [b]` are not one pair.
        let is_one_list = !element.contains("] | ") && !element.contains("> | ");
        is_one_list.then_some(element)
    }

    fn where_clause(&self) -> String {
        if self.conditions.is_empty() {
            String::new()
        } else {
            format!(" where {}", self.conditions.join(" and "))
        }
    }
}

impl<'a> Importer<'a> {
    /// An `Attr` record.
    pub(crate) fn attribute(
        &mut self,
        record: Record<'a>,
        untranslated: &mut Vec<String>,
    ) -> AttrSpec {
        // `OptionalAttr`, `DefaultValuedAttr` and `ConfinedAttr` each wrap another attribute.
        let layers = Vec::from_iter(record.chain("baseAttr"));
        let innermost = layers.last().copied().unwrap_or(record);
        let base = layers
            .iter()
            .copied()
            .find(|layer| layer.is("EnumInfo"))
            .unwrap_or(innermost);
        let mut spec = self.base_attribute(base, untranslated);
        spec.is_optional = layers.iter().any(|layer| layer.flag("isOptional"));
        self.add_conditions(&mut spec, added_predicates(record, base), untranslated);

        let mut defaults = layers.iter().map(|layer| layer.text("defaultValue"));
        let Some(source) = defaults.find(|source| !source.is_empty()) else {
            return spec;
        };
        let builder_call = self.code(record, "constBuilderCall");
        if spec.sort == "unit" || default::stores_unchanged(&builder_call) {
            self.set_default(&mut spec, source, enum_of(base), untranslated);
        } else if let Some(constant) = self.expression(&builder_call, None) {
            // The call has no `$0`, so it ignores the default and gives the value itself.
            spec.default = Some(constant.text);
            untranslated.extend(constant.assumptions);
        } else {
            spec.drop_default(source, untranslated);
        }
        spec
    }

    /// The literal for what the builder of an `Attr` record makes of the C++ in `source`.
    pub(crate) fn literal(&mut self, record: Record<'a>, source: &str) -> Option<String> {
        if !record.is("Attr") || !default::stores_unchanged(&self.code(record, "constBuilderCall"))
        {
            return None;
        }
        let mut spec = AttrSpec::of(self.attribute(record, &mut Vec::new()).sort);
        let enumeration = record.chain("baseAttr").find_map(enum_of);
        self.set_default(&mut spec, source, enumeration, &mut Vec::new());
        spec.default
    }

    /// A parameter of a type or an attribute.
    pub(crate) fn parameter(
        &mut self,
        param: Argument<'a>,
        untranslated: &mut Vec<String>,
    ) -> AttrSpec {
        let class = match param.record {
            Some(record) if record.is("Attr") => return self.attribute(record, untranslated),
            Some(record) if record.is("TypeConstraint") => {
                return AttrSpec::of(type_sort(&self.constraint(record, untranslated)));
            }
            Some(record) => self.code(record, "cppType"),
            None => self.scope.normalize(param.text),
        };
        let class = class.trim_end_matches('&');
        let optional_value = between(class, "std::optional<", ">");
        let class = optional_value.unwrap_or(class);
        let element = between(class, "ArrayRef<", ">").or(between(class, "SmallVector<", ">"));
        let class = element.unwrap_or(class);
        // These two are written otherwise than the attributes that hold them.
        let mut has_cpp_syntax = matches!(class, "APInt" | "AffineMap");
        let sort = self.sort_of_class(class).unwrap_or_else(|| {
            untranslated.push(format!("`{}` is a `{class}`", param.name));
            let general = self.general_sort(class);
            has_cpp_syntax = general.is_none();
            general.unwrap_or("any").into()
        });
        let mut spec = AttrSpec::of(if element.is_some() {
            format!("[{sort}]")
        } else {
            sort
        });
        spec.is_array_ref = element.is_some();
        spec.has_cpp_syntax = has_cpp_syntax;
        let Some(record) = param.record else {
            return spec;
        };

        let default = record.text("defaultValue");
        let is_number = spec.sort == "bool" || IntegerSort::parse(&spec.sort).is_some();
        let is_declared_optional =
            record.is("OptionalParameter") || record.is("OptionalArrayRefParameter");
        if optional_value.is_some() {
            spec.is_optional = true;
            let is_empty = matches!(&*self.scope.normalize(default), "" | "std::nullopt" | "{}");
            if !is_empty && !is_declared_optional {
                spec.drop_default(default, untranslated);
            }
        } else if is_declared_optional && is_number {
            // It is value-initialized, so leaving it out and writing 0 are the same.
            self.set_default(&mut spec, "0", None, untranslated);
        } else if is_declared_optional {
            spec.is_optional = true;
        } else if spec.element_sort().is_some() && !spec.is_array_ref && !default.is_empty() {
            // The `{}` of an `ArrayAttr` is a null attribute, and not an empty list.
            spec.drop_default(default, untranslated);
        } else {
            let enumeration = self.scope.find(class, "EnumInfo");
            self.set_default(&mut spec, default, enumeration, untranslated);
        }

        if !record.is("EnumParameter") && !record.is("StringRefParameter") {
            spec.has_cpp_syntax |= ["parser", "printer"]
                .iter()
                .any(|field| !record.text(field).is_empty());
            if !record.text("comparator").is_empty() {
                untranslated.push(format!("the comparator of `{}`", param.name));
            }
        }
        spec
    }

    /// `type` or `any`, if `class` is one of types or of attributes that are written in full.
    fn general_sort(&self, class: &str) -> Option<&'static str> {
        let is_interface = |kind| self.scope.find(class, kind).is_some();
        let is_core = |suffixes: &[&str]| {
            text::is_word(class) && suffixes.iter().any(|it| class.ends_with(it))
        };
        if is_interface("TypeInterface") || is_core(&["TypeInterface", "ShapedType"]) {
            Some("type")
        } else if is_interface("AttrInterface") || is_core(&["Attr", "AttrInterface"]) {
            Some("any")
        } else {
            None
        }
    }

    /// An attribute that wraps no other.
    fn base_attribute(&mut self, base: Record<'a>, untranslated: &mut Vec<String>) -> AttrSpec {
        if base.is("AttrDef") && dialect_name(base) != "builtin" {
            if let Some(reference) = self.reference(base) {
                return AttrSpec::of(reference);
            }
            let conditions = Vec::from_iter(name_test(base));
            if conditions.is_empty() {
                untranslated.push(format!("the class `{}`", base.text("cppClassName")));
            }
            return AttrSpec {
                conditions,
                ..AttrSpec::of("any")
            };
        }
        if let Some(enumeration) = enum_of(base) {
            return AttrSpec::of(self.enumeration(enumeration));
        }
        if base.is("AnyAttrOf") {
            return self.alternatives(base, untranslated);
        }
        if base.is("TypeAttrBase") {
            return AttrSpec::of(type_sort(&self.held_type(base, untranslated).to_string()));
        }
        if base.name() == "SymbolNameAttr" {
            return AttrSpec::of("symbol_name");
        }
        if let Some(element) = base.record("elementAttr") {
            let element = self.attribute(element, untranslated).sort_with_conditions();
            let mut spec = AttrSpec::of(format!("[{element}]"));
            // The first two test the class and the elements.
            self.add_conditions(&mut spec, conjuncts(base).into_iter().skip(2), untranslated);
            return spec;
        }
        self.attribute_from_predicate(base, untranslated)
    }

    /// An attribute that tests its class, then perhaps the type of its number, and then anything.
    fn attribute_from_predicate(
        &mut self,
        base: Record<'a>,
        untranslated: &mut Vec<String>,
    ) -> AttrSpec {
        let storage = self.code(base, "storageType");
        let mut predicates = conjuncts(base);
        let first_test = |importer: &Self, predicates: &[Record<'a>]| {
            predicates
                .first()
                .map(|&first| importer.code(first, "predExpr"))
                .unwrap_or_default()
        };
        let class_test = first_test(self, &predicates);
        let tested_sort =
            between(&class_test, "isa<", ">($_self)").and_then(|class| self.sort_of_class(class));
        let mut sort = match tested_sort {
            Some(sort) => {
                predicates.remove(0);
                sort
            }
            // The predicates stay, and become comments. The accessor still casts to the storage
            // type.
            None if storage.starts_with("Dense") && storage.ends_with("ElementsAttr") => {
                "elements".into()
            }
            None if predicates.is_empty() => "any".into(),
            None => self.sort_of_class(&storage).unwrap_or("any".into()),
        };
        if sort == "integer" || sort == "float" {
            if let Some(tested) = number_type(&first_test(self, &predicates)) {
                predicates.remove(0);
                sort = tested;
            } else if let Some(value_type) = base.record("valueType")
                && let Constraint::Atom(ty) =
                    self.predicate(value_type.record("predicate"), untranslated)
                && is_one_number_type(&ty)
            {
                // A format reads the number as this type, and does not print the type.
                untranslated.push(format!(
                    "whether `{}` admits more than `{ty}`",
                    base.name_or_class()
                ));
                sort = ty;
            }
        }
        let mut spec = AttrSpec::of(sort);
        self.add_conditions(&mut spec, predicates, untranslated);
        spec
    }

    /// An `AnyAttrOf`. An alternative cannot have conditions of its own.
    fn alternatives(&mut self, base: Record<'a>, untranslated: &mut Vec<String>) -> AttrSpec {
        let mut sorts = Vec::new();
        for allowed in base.records("allowedAttributes") {
            let spec = self.attribute(allowed, untranslated);
            if !spec.conditions.is_empty() {
                untranslated.push(format!("the alternative `{}`", spec.sort_with_conditions()));
            }
            sorts.push(spec.sort);
        }
        if sorts.is_empty() || sorts.iter().any(|sort| sort == "any") {
            return AttrSpec::of("any");
        }
        AttrSpec::of(sorts.join(" | "))
    }

    /// The constraint of a `TypeAttrBase`, whose predicate tests the class of the attribute, the
    /// class of the type, and then the type.
    fn held_type(&mut self, base: Record<'a>, untranslated: &mut Vec<String>) -> Constraint {
        let substitution = base
            .record("predicate")
            .and_then(|all| all.records("children").nth(2));
        let type_test = substitution.and_then(|it| it.records("children").next());
        let constraint = self.predicate(type_test, untranslated);
        if base.is("TypeAttrOf") {
            // Its class is that of the constraint, and so adds nothing.
            return constraint;
        }
        let class = self.code(base, "returnType");
        let class_constraint = self.class_constraint(&class).unwrap_or_else(|| {
            untranslated.push(format!("the class `{class}`"));
            Constraint::TRUE
        });
        Constraint::all(vec![class_constraint, constraint])
    }

    fn sort_of_class(&mut self, class: &str) -> Option<String> {
        if let Some(sort) = builtin_sort(class) {
            return Some(sort.into());
        }
        if let Some(enumeration) = self.scope.find(class, "EnumInfo") {
            return Some(self.enumeration(enumeration));
        }
        if let Some(definition) = self.scope.find(class, "AttrDef") {
            return self.reference(definition);
        }
        Some(type_sort(&self.class_constraint(class)?.to_string()))
    }
}

/// The sort that holds just the values of a builtin attribute class or of a plain C++ type.
pub(crate) fn builtin_sort(class: &str) -> Option<&'static str> {
    Some(match class {
        "Attribute" => "any",
        "UnitAttr" => "unit",
        "BoolAttr" | "bool" => "bool",
        "StringAttr" | "StringRef" | "std::string" => "string",
        "FlatSymbolRefAttr" => "symbol",
        "SymbolRefAttr" => "symbol_path",
        "TypeAttr" => "type",
        "ArrayAttr" => "[any]",
        "DictionaryAttr" => "dictionary",
        "IntegerAttr" | "APInt" => "integer",
        "FloatAttr" => "float",
        "AffineMapAttr" | "AffineMap" => "affine_map",
        "DistinctAttr" => "distinct",
        "LocationAttr" => "location",
        "ElementsAttr" => "elements",
        "DenseBoolArrayAttr" => "array<i1>",
        "DenseI8ArrayAttr" => "array<i8>",
        "DenseI16ArrayAttr" => "array<i16>",
        "DenseI32ArrayAttr" => "array<i32>",
        "DenseI64ArrayAttr" => "array<i64>",
        "DenseF32ArrayAttr" => "array<f32>",
        "DenseF64ArrayAttr" => "array<f64>",
        "int8_t" => "i8",
        "int16_t" => "i16",
        "int32_t" | "int" => "i32",
        "int64_t" => "i64",
        "uint8_t" => "ui8",
        "uint16_t" => "ui16",
        "uint32_t" | "unsigned" => "ui32",
        "uint64_t" | "size_t" => "ui64",
        "float" => "f32",
        "double" => "f64",
        _ => return None,
    })
}

/// The predicates of `wrapper` that the attribute or property inside it does not have.
pub(crate) fn added_predicates<'a>(wrapper: Record<'a>, base: Record<'a>) -> Vec<Record<'a>> {
    let inherited = conjuncts(base);
    let mut predicates = conjuncts(wrapper);
    predicates.retain(|predicate| {
        inherited
            .iter()
            .all(|other| other.name() != predicate.name())
    });
    predicates
}

/// The one type that a test such as `cast<FloatAttr>($_self).getType().isF32()` admits.
fn number_type(code: &str) -> Option<String> {
    if code == "isa<IndexType>(cast<IntegerAttr>($_self).getType())" {
        return Some("index".into());
    }
    let (_, call) = cpp::cast_of_self(code)?;
    let (name, width) = between(call, "getType().is", ")")?.split_once('(')?;
    match scalar_test(name, width)? {
        Constraint::Atom(ty) if is_one_number_type(&ty) => Some(ty),
        _ => None,
    }
}

/// Whether a constraint is a type such as `i32`, and not a class such as `signless`.
fn is_one_number_type(constraint: &str) -> bool {
    IntegerSort::parse(constraint).is_some() || FLOAT_NAMES.contains(&constraint)
}

fn type_sort(constraint: &str) -> String {
    if constraint == "any" {
        "type".into()
    } else {
        format!("type<{constraint}>")
    }
}

pub(crate) fn enum_of(record: Record<'_>) -> Option<Record<'_>> {
    record
        .record("enum")
        .or(record.is("EnumInfo").then_some(record))
}
