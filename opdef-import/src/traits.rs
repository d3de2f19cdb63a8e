//! From the traits of an op to traits, effects, region options, constraints and rules.

use crate::cpp::{self, between};
use crate::dialect::Importer;
use crate::op::{Field, FieldKind, OpDraft, Values};
use crate::records::Record;
use crate::words;

impl<'a> Importer<'a> {
    pub(crate) fn apply_traits(&mut self, op: &mut OpDraft, record: Record<'a>) {
        let traits = all(record);
        let mut others = Vec::new();
        for &found in &traits {
            if self.apply(op, found).is_none() {
                others.push(describe(found));
            }
        }
        others.dedup();
        // It only implements `ConditionallySpeculatable`, which is listed.
        others.retain(|other| !other.contains("SpeculatableImplTrait"));
        op.cpp.extend(others);
        if traits.iter().any(|it| {
            it.is("DeclareInterfaceMethods")
                && it.text("cppInterfaceName") == "MemoryEffectOpInterface"
        }) {
            op.effects = None;
        }
        let results = || {
            op.fields
                .iter()
                .filter(|field| matches!(&field.kind, FieldKind::Values(it) if it.is_result))
        };
        let has_own_names = traits
            .iter()
            .any(|it| it.text("cppInterfaceName") == "OpAsmOpInterface");
        if results().count() > 1
            && !has_own_names
            && record.dag("results").all(|result| !result.name.is_empty())
        {
            op.traits.push("named_results".into());
        }
        op.traits.extend(
            cpp::default_dialect(record)
                .map(|name| format!("default_dialect({})", words::name(&name))),
        );
    }

    /// `None` if the trait has no counterpart.
    fn apply(&mut self, op: &mut OpDraft, record: Record<'a>) -> Option<()> {
        let text = cpp::normal(record.text("trait"));
        let text = text.trim_start_matches("OpTrait::");
        let named = Vec::from_iter(record.texts("values").map(String::from));
        let mut add = |name: &str| {
            op.traits
                .extend((!op.traits.iter().any(|it| it == name)).then(|| name.into()))
        };
        match text.split(['<', ':']).next().unwrap_or_default() {
            "IsTerminator" => add("terminator"),
            "IsIsolatedFromAbove" => add("isolated"),
            "SymbolOpInterface" => add("symbol"),
            "FunctionOpInterface" => {
                add("symbol");
                add("function");
                return None;
            }
            "SymbolTable" => add("symbol_table"),
            "IsCommutative" => add("commutative"),
            "ConstantLike" => add("constant"),
            "SameVariadicOperandSize" => add("equal_lengths"),
            "AttrSizedOperandSegments" => add("segmented_operands"),
            "AttrSizedResultSegments" => add("segmented_results"),
            "HasRecursiveMemoryEffects" => {
                op.effects.get_or_insert_default().push("recursive".into())
            }
            "MemoryEffectOpInterface" if !record.is("DeclareInterfaceMethods") => {
                op.effects.get_or_insert_default();
                record
                    .records("effects")
                    .for_each(|effect| add_effect(op, effect, None));
            }
            "NoRegionArguments" => op
                .rules
                .push("not any(arguments(part) for part in regions(self))".into()),
            "SingleBlock" => add_region_option(op, "at_most_one_block"),
            "NoTerminator" => add_region_option(op, "no_terminator"),
            "HasOnlyGraphRegion" => add_region_option(op, "graph"),
            "SingleBlockImplicitTerminator" => {
                let terminator =
                    self.op_reference(between(text, "SingleBlockImplicitTerminator<", ">::Impl")?)?;
                add_region_option(op, &format!("implicit({terminator})"));
            }
            "HasParent" => {
                let parents = between(text, "HasParent<", ">::Impl")?
                    .split(',')
                    .map(|class| self.op_reference(class));
                op.rules.push(format!(
                    "parent is {}",
                    parents.collect::<Option<Vec<_>>>()?.join(" | ")
                ));
            }
            "SameOperandsAndResultType" => make_equal(op, &value_names(op, |_| true))?,
            "SameTypeOperands" => make_equal(op, &value_names(op, |values| !values.is_result))?,
            "SameOperandsAndResultElementType" => op
                .rules
                .push(same("t.element ?? t", "type(operands) + type(results)")),
            "SameOperandsElementType" => op.rules.push(same("t.element ?? t", "type(operands)")),
            _ if record.is("AllTypesMatch") => make_equal(op, &named)?,
            _ if record.is("AllElementTypesMatch") => {
                op.rules.push(same("t.element ?? t", &types_of(&named)))
            }
            _ if record.is("AllShapesMatch") => op.rules.push(same("t.shape", &types_of(&named))),
            _ if record.is("AllRanksMatch") => op.rules.push(same("t.rank", &types_of(&named))),
            _ if record.is("ShapedTypeMatchesElementCountAndTypes") => {
                let shaped = format!("type({})", words::name(record.text("shaped")));
                let equals = self.repeated(&format!("{shaped}.size"), &format!("{shaped}.element"));
                require_type(op, record.text("elements"), equals);
            }
            _ if record.is("TypesMatchWith") => {
                let source = format!("type({})", words::name(record.text("lhs")));
                let target = record.text("rhs");
                let equals = self.expression(record.text("transformer"), &source)?;
                let test = cpp::normal(record.record("predicate")?.text("predExpr"));
                if test.contains("std::equal_to<>()(") || test.starts_with("equal(") {
                    require_type(op, target, equals);
                } else {
                    // The comparison is C++, but a format takes the type all the same.
                    op.values(target)?.usual = Some(equals);
                    return None;
                }
            }
            _ => return None,
        }
        Some(())
    }
}

/// The traits of a record, with lists opened and the traits that they depend on left out.
pub(crate) fn all(record: Record<'_>) -> Vec<Record<'_>> {
    let mut found: Vec<Record<'_>> = Vec::new();
    let mut pending = Vec::from_iter(record.records("traits"));
    pending.reverse();
    while let Some(next) = pending.pop().filter(|_| found.len() < 1 << 10) {
        if found.iter().all(|earlier| earlier.name() != next.name()) {
            pending.extend(
                Vec::from_iter(next.records("traits").filter(|_| next.is("TraitList")))
                    .into_iter()
                    .rev(),
            );
            found.push(next);
        }
    }
    found.retain(|it| !it.is("TraitList"));
    found
}

pub(crate) fn describe(record: Record<'_>) -> String {
    match (record.text("cppInterfaceName"), record.text("trait")) {
        ("", "") => format!("the rule \"{}\"", words::brief(record.text("summary"))),
        ("", name) => format!(
            "the trait `{}`",
            words::brief(name.trim_end_matches("::Impl"))
        ),
        (name, _) => format!("the interface `{name}`"),
    }
}

/// Adds a `MemoryEffect` record, on a field or on anything. Any other record becomes a comment.
pub(crate) fn add_effect(op: &mut OpDraft, record: Record<'_>, field: Option<&str>) {
    let kind = cpp::class_name(record.text("effect")).to_lowercase();
    if !["read", "write", "allocate", "free"].contains(&kind.as_str()) {
        return op.cpp.push(format!(
            "`{}` on {}",
            record.label(),
            field.map_or("the op".into(), |it| format!("`{it}`"))
        ));
    }
    match cpp::class_name(record.text("resource")) {
        "" | "DefaultResource" => {}
        resource => op
            .cpp
            .push(format!("the resource `{resource}` of `{kind}`")),
    }
    op.effects
        .get_or_insert_default()
        .push(field.map_or(kind.clone(), |it| format!("{kind}({})", words::name(it))));
}

fn add_region_option(op: &mut OpDraft, option: &str) {
    for (_, options) in &mut op.regions {
        match options
            .iter()
            .position(|it| ["one_block", "at_most_one_block", "not_empty"].contains(&it.as_str()))
        {
            Some(at) if option == "at_most_one_block" && options[at] == "not_empty" => {
                options[at] = "one_block".into()
            }
            Some(_) if option == "at_most_one_block" => {}
            _ => options.push(option.into()),
        }
    }
}

pub(crate) fn value_names(op: &OpDraft, keep: fn(&Values) -> bool) -> Vec<String> {
    let is_kept = |field: &&Field| matches!(&field.kind, FieldKind::Values(values) if keep(values));
    op.fields
        .iter()
        .filter(is_kept)
        .map(|field| field.name.clone())
        .collect()
}

/// Gives all the fields the type of one of them, a single value or an attribute if there is one.
fn make_equal(op: &mut OpDraft, names: &[String]) -> Option<()> {
    let rank = |field: &&Field| match &field.kind {
        FieldKind::Attr(_) => 0,
        FieldKind::Values(values) => 1 + usize::from(!values.suffix.is_empty()),
    };
    let model = op
        .fields
        .iter()
        .filter(|field| names.contains(&field.name))
        .min_by_key(rank)?
        .name
        .clone();
    for name in names.iter().filter(|name| **name != model) {
        require_type(op, name, format!("type({})", words::name(&model)));
    }
    Some(())
}

fn require_type(op: &mut OpDraft, name: &str, equals: String) {
    match op.values(name) {
        Some(values) if values.equals.is_none() => values.equals = Some(equals),
        _ => op.rules.push(format!(
            "{0} implies type({0}) == {equals}",
            words::name(name)
        )),
    }
}

fn types_of(names: &[String]) -> String {
    format!(
        "flatten([{}])",
        Vec::from_iter(
            names
                .iter()
                .map(|name| format!("type({})", words::name(name)))
        )
        .join(", ")
    )
}

fn same(property: &str, types: &str) -> String {
    format!("same([{property} for t in {types}])")
}
