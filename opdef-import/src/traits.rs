//! From the traits of an op to traits, region options, constraints and rules.

use std::collections::HashSet;

use heck::ToUpperCamelCase;

use crate::dialect::Importer;
use crate::op::{Arity, Field, OpSpec, Role};
use crate::records::Record;
use crate::{cpp, effects, scope, text};

impl<'a> Importer<'a> {
    pub(crate) fn apply_traits(&mut self, op: &mut OpSpec, record: Record<'a>) {
        for found in declared(record) {
            let builtin = core_name(found).and_then(|name| self.builtin_interface(record, name));
            if let Some(interface) = builtin {
                op.interfaces.insert(interface);
                continue;
            }
            let applied = match core_name(found) {
                Some(name) => self.apply_core_trait(op, name, found),
                None => self.apply_predicate_trait(op, found),
            };
            if applied.is_none() {
                op.untranslated.push(describe(found));
            }
        }
        let all = with_inherited(record);
        let has = |name| all.iter().any(|&found| core_name(found) == Some(name));
        if has("SymbolOpInterface") {
            op.add_trait("symbol");
        }
        // ODS generates the names, unless the op has its own `getAsmResultNames`.
        let results = Vec::from_iter(record.dag("results"));
        let are_named = results.iter().all(|result| !result.name.is_empty());
        if results.len() > 1 && are_named && !has("OpAsmOpInterface") {
            op.add_trait("named_results");
        }
    }

    /// Applies a trait or an interface of MLIR's own. `None` if it is not translated in full.
    fn apply_core_trait(&mut self, op: &mut OpSpec, name: &str, record: Record<'a>) -> Option<()> {
        match name {
            "IsTerminator" => op.add_trait("terminator"),
            "IsIsolatedFromAbove" => op.add_trait("isolated"),
            "SymbolOpInterface" => op.add_trait("symbol"),
            "FunctionOpInterface" => {
                op.add_trait("symbol");
                op.add_trait("function");
                return None;
            }
            "SymbolTable" => op.add_trait("symbol_table"),
            "IsCommutative" => op.add_trait("commutative"),
            "ConstantLike" => op.add_trait("constant"),
            "SameVariadicOperandSize" => op.add_trait("equal_lengths"),
            "SameVariadicResultSize" => op.add_trait("equal_result_lengths"),
            "AttrSizedOperandSegments" => op.add_trait("segmented_operands"),
            "AttrSizedResultSegments" => op.add_trait("segmented_results"),
            // `set_effects` reads these.
            effects::INTERFACE | effects::RECURSIVE => {}
            "NoRegionArguments" => {
                op.rules
                    .push("not any(arguments(part) for part in regions(self))".into());
            }
            "SingleBlock" => op.add_region_option("at_most_one_block"),
            "NoTerminator" => op.add_region_option("no_terminator"),
            "HasOnlyGraphRegion" => op.add_region_option("graph"),
            "SingleBlockImplicitTerminator" => {
                let terminator = self.op_reference(&self.template_arguments(record)?)?;
                op.add_region_option(&format!("implicit({terminator})"));
            }
            "HasParent" => {
                let classes = self.template_arguments(record)?;
                let parents = classes.split(',').map(|class| self.op_reference(class));
                let parents: Vec<String> = parents.collect::<Option<_>>()?;
                op.rules.push(format!("parent is {}", parents.join(" | ")));
            }
            "SameTypeOperands" => require_one_type(op, &[Role::Operand]),
            "SameOperandsAndResultType" => {
                let roles = [Role::Operand, Role::Result];
                require_a_value(op, &roles);
                require_one_type(op, &roles);
                if op.values().any(|(_, values)| values.may_have_dynamic_shape) {
                    let difference = "`SameOperandsAndResultType` also takes compatible shapes";
                    op.untranslated.push(difference.into());
                }
            }
            "SameOperandsElementType" => self.require_one_element_type(op, &[Role::Operand])?,
            "SameOperandsAndResultElementType" => {
                self.require_one_element_type(op, &[Role::Operand, Role::Result])?;
            }
            _ => return None,
        }
        Some(())
    }

    /// Applies a `PredOpTrait` of a class that ODS defines. `None` if it is not translated in full.
    fn apply_predicate_trait(&mut self, op: &mut OpSpec, record: Record<'a>) -> Option<()> {
        if record.is("TypesMatchWith") {
            return self.apply_types_match_with(op, record);
        }
        if record.is("ShapedTypeMatchesElementCountAndTypes") && !self.has_custom_shaped_types {
            let shaped = type_of(record.text("shaped"));
            let types = self.repeated(&format!("{shaped}.size"), &format!("{shaped}.element"));
            return require_type(op, record.text("elements"), types, true);
        }
        let names = Vec::from_iter(record.texts("values"));
        if record.is("AllTypesMatch") {
            return require_matching_types(op, &names);
        }
        let property = if self.has_custom_shaped_types {
            return None;
        } else if record.is("AllElementTypesMatch") {
            self.element_or_self("t")?
        } else if record.is("AllShapesMatch") {
            "t.shape".into()
        } else if record.is("AllRanksMatch") {
            "t.rank".into()
        } else {
            return None;
        };
        let types = types_of_fields(op, &names)?;
        op.rules
            .push(format!("same([{property} for t in {types}])"));
        Some(())
    }

    fn apply_types_match_with(&mut self, op: &mut OpSpec, record: Record<'a>) -> Option<()> {
        let source = record.text("lhs");
        let target = record.text("rhs");
        let source_arity = op.field(source)?.arity();
        let transformer = self.code(record, "transformer");
        let expected = self.expression(&transformer, Some(&type_of(source)))?;

        let test = self.code(record.record("predicate")?, "predExpr");
        let absence_guard = format!(
            "!get{}()||!get{}()||",
            source.to_upper_camel_case(),
            target.to_upper_camel_case()
        );
        let comparison = test.strip_prefix(&absence_guard).unwrap_or(&test);
        let compares_ranges = comparison.starts_with("equal(");
        let is_equality = compares_ranges || comparison.starts_with("std::equal_to<>()(");
        let is_exact = is_equality && expected.assumptions.is_empty();
        if is_exact && source_arity != Arity::Optional {
            let is_list = compares_ranges || source_arity == Arity::Variadic;
            return require_type(op, target, expected.text, is_list);
        }

        // The type is not verified as a constraint, but a format infers it all the same.
        if let Some(values) = op.values_mut(target) {
            values.default_type = Some(expected.text.clone());
        }
        op.untranslated.extend(expected.assumptions);
        if !is_exact {
            return None;
        }
        let rule = type_rule(op.field(target)?, &expected.text, compares_ranges);
        op.rules
            .push(format!("not present({}) or ({rule})", text::name(source)));
        Some(())
    }

    fn require_one_element_type(&mut self, op: &mut OpSpec, roles: &[Role]) -> Option<()> {
        let element = self.element_or_self("t")?;
        require_a_value(op, roles);
        op.rules.push(format!(
            "same([{element} for t in {}])",
            types_of_roles(roles)
        ));
        Some(())
    }

    /// The `A,B` of a trait `Name<A, B>::Impl`.
    pub(crate) fn template_arguments(&self, record: Record<'_>) -> Option<String> {
        let (_, rest) = record.text("trait").split_once('<')?;
        Some(self.scope.normalize(rest.strip_suffix(">::Impl")?))
    }

    /// Translates the op's `getDefaultDialect`, if it has one.
    pub(crate) fn apply_default_dialect(&self, op: &mut OpSpec, record: Record<'_>) {
        const METHOD: &str = "getDefaultDialect";
        let code = self.extra_code(record);
        let is_overridden = |it: Record<'_>| {
            it.texts("alwaysOverriddenMethods")
                .any(|name| name == METHOD)
        };
        if !code.contains(METHOD) && !declared(record).into_iter().any(is_overridden) {
            return;
        }
        match cpp::returned_by(&code, METHOD).and_then(|value| self.dialect_named_by(value)) {
            Some("") => {}
            Some(dialect) => op.add_trait(&format!("default_dialect({})", text::name(dialect))),
            None => {
                // It is nearly always the op's own. Text with prefixes is right in any case.
                op.add_trait(&format!("default_dialect({})", text::name(self.name)));
                op.add_trait("keeps_prefixes");
                op.untranslated
                    .push("its default dialect, so ops in it are printed with their prefix".into());
            }
        }
    }

    /// The value of `"toy"` or of `ToyDialect::getDialectNamespace()`.
    fn dialect_named_by<'c>(&self, code: &'c str) -> Option<&'c str>
    where
        'a: 'c,
    {
        match code.strip_suffix("::getDialectNamespace()") {
            Some(class) => Some(self.scope.find(class, "Dialect")?.text("name")),
            None => cpp::between(code, "\"", "\""),
        }
    }
}

/// The traits that a record lists, with each `TraitList` flattened.
pub(crate) fn declared(record: Record<'_>) -> Vec<Record<'_>> {
    collect(record, false)
}

/// The same, with the interfaces that those inherit from.
pub(crate) fn with_inherited(record: Record<'_>) -> Vec<Record<'_>> {
    collect(record, true)
}

fn collect(record: Record<'_>, with_base_interfaces: bool) -> Vec<Record<'_>> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut pending = Vec::from_iter(record.records("traits"));
    pending.reverse();
    while let Some(next) = pending.pop() {
        if !seen.insert(next.name()) {
            continue;
        }
        if next.is("TraitList") {
            pending.extend(Vec::from_iter(next.records("traits")).into_iter().rev());
            continue;
        }
        if with_base_interfaces {
            pending.extend(next.records("baseInterfaces"));
        }
        found.push(next);
    }
    found
}

/// The C++ name of a trait or an interface, without template arguments, if it is MLIR's own. A
/// dialect may use the same name in its own namespace.
pub(crate) fn core_name(record: Record<'_>) -> Option<&str> {
    let name = record.text("trait");
    let name = match scope::namespace_of(record).as_str() {
        "::mlir::OpTrait" => name,
        "::mlir" => name.strip_suffix("::Trait")?,
        "" => name.strip_prefix("::mlir::OpTrait::")?,
        _ => return None,
    };
    name.split('<').next()
}

/// The comment for a trait that is not translated.
pub(crate) fn describe(record: Record<'_>) -> String {
    match (record.text("cppInterfaceName"), record.text("trait")) {
        ("", "") => format!("the rule \"{}\"", text::abbreviate(record.text("summary"))),
        ("", name) => format!(
            "the trait `{}`",
            text::abbreviate(name.trim_end_matches("::Impl"))
        ),
        (name, _) => format!("the interface `{name}`"),
    }
}

/// Requires at least one operand or result, for each role that has no field of exactly one value.
fn require_a_value(op: &mut OpSpec, roles: &[Role]) {
    for &role in roles {
        let has_single = op
            .values()
            .any(|(_, it)| it.role == role && it.arity == Arity::Single);
        if !has_single {
            op.rules.push(format!("len({}s) > 0", role.keyword()));
        }
    }
}

/// Requires that all values in these roles have one type.
fn require_one_type(op: &mut OpSpec, roles: &[Role]) {
    let fields: Vec<(String, Arity)> = op
        .values()
        .filter(|(_, values)| roles.contains(&values.role))
        .map(|(name, values)| (name.to_owned(), values.arity.clone()))
        .collect();
    // A constraint also infers the type, but only a single value always has one to give.
    let Some((source, _)) = fields.iter().find(|(_, arity)| *arity == Arity::Single) else {
        return op.rules.push(format!("same({})", types_of_roles(roles)));
    };
    for (name, _) in fields.iter().filter(|(name, _)| name != source) {
        require_type(op, name, type_of(source), false);
    }
}

/// `AllTypesMatch`, which compares lists element by element.
fn require_matching_types(op: &mut OpSpec, names: &[&str]) -> Option<()> {
    let fields: Vec<&Field> = names
        .iter()
        .map(|name| op.field(name))
        .collect::<Option<_>>()?;
    let are_lists = fields.iter().all(|field| field.arity() == Arity::Variadic);
    // An attribute is the best source, because its text includes its type.
    let source = op
        .fields
        .iter()
        .filter(|field| names.contains(&field.name.as_str()))
        .filter(|field| are_lists || field.arity() == Arity::Single)
        .min_by_key(|field| !field.is_attribute())?
        .name
        .clone();
    for name in names.iter().filter(|name| **name != source) {
        require_type(op, name, type_of(&source), are_lists)?;
    }
    Some(())
}

/// Requires that a field has the type `expected`, or the types if that is a list.
fn require_type(op: &mut OpSpec, name: &str, expected: String, is_list: bool) -> Option<()> {
    match op.values_mut(name) {
        Some(values) if values.required_type.is_none() => values.required_type = Some(expected),
        _ => {
            let rule = type_rule(op.field(name)?, &expected, is_list);
            op.rules.push(rule);
        }
    }
    Some(())
}

fn type_rule(field: &Field, expected: &str, is_list: bool) -> String {
    let actual = type_of(&field.name);
    match field.arity() {
        Arity::Optional => {
            format!(
                "present({}) implies {actual} == {expected}",
                text::name(&field.name)
            )
        }
        Arity::Variadic if !is_list => format!("all(t == {expected} for t in {actual})"),
        Arity::Nested { .. } if !is_list => {
            format!("all(t == {expected} for t in flatten({actual}))")
        }
        _ => format!("{actual} == {expected}"),
    }
}

fn type_of(field: &str) -> String {
    format!("type({})", text::name(field))
}

/// One list of the types of all values of the fields.
fn types_of_fields(op: &OpSpec, names: &[&str]) -> Option<String> {
    let mut are_single = true;
    for name in names {
        are_single &= op.field(name)?.arity() == Arity::Single;
    }
    let types = Vec::from_iter(names.iter().map(|name| type_of(name))).join(", ");
    Some(if are_single {
        format!("[{types}]")
    } else {
        format!("flatten([{types}])")
    })
}

fn types_of_roles(roles: &[Role]) -> String {
    Vec::from_iter(
        roles
            .iter()
            .map(|role| format!("type({}s)", role.keyword())),
    )
    .join(" + ")
}
