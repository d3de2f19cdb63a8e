//! Ops and their fields.

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::dialect::Importer;
use crate::draft::{Item, Piece};
use crate::format::{Fields, Format};
use crate::records::{Argument, Record};
use crate::sort::Slot;
use crate::{cpp, words};

/// An op while its traits are applied to it.
#[derive(Default)]
pub(crate) struct OpDraft {
    /// Operands, attributes and results, in order.
    pub(crate) fields: Vec<Field>,
    /// Each with its suffix and its options.
    pub(crate) regions: Vec<(String, Vec<String>)>,
    pub(crate) traits: Vec<String>,
    pub(crate) effects: Option<Vec<String>>,
    pub(crate) rules: Vec<String>,
    pub(crate) cpp: Vec<String>,
}

pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) kind: FieldKind,
}

pub(crate) enum FieldKind {
    Attr(Slot),
    Values(Values),
}

/// An operand or a result.
pub(crate) struct Values {
    pub(crate) is_result: bool,
    pub(crate) suffix: String,
    constraint: String,
    /// An expression that the type must equal.
    pub(crate) equals: Option<String>,
    /// The type to take where nothing gives one.
    pub(crate) usual: Option<String>,
    is_stripped: bool,
}

impl<'a> Importer<'a> {
    pub(crate) fn op(&mut self, record: Record<'a>) -> Item {
        let mut op = OpDraft {
            cpp: cpp::pieces(record),
            ..OpDraft::default()
        };
        for (list, is_result) in [("arguments", false), ("results", true)] {
            for (index, argument) in record.dag(list).enumerate() {
                self.field(&mut op, argument, is_result, index);
            }
        }
        for (index, region) in record.dag("regions").enumerate() {
            let name = words::name(&unnamed(region.name, "region", index));
            let suffix = if region.record.is_some_and(|it| it.is("VariadicRegion")) {
                "*"
            } else {
                ""
            };
            let options = region
                .record
                .and_then(|it| region_option(it, &mut op.cpp))
                .into_iter()
                .collect();
            op.regions.push((format!("{name}{suffix}"), options));
        }
        self.apply_traits(&mut op, record);

        let in_dictionary = record
            .record("opDialect")
            .and_then(|it| it.int("usePropertiesForAttributes"))
            == Some(0);
        let mut body = Vec::from_iter(op.fields.iter().map(|field| field.piece(in_dictionary)));
        for (name, options) in &op.regions {
            let with_options = format!(
                "region {name}{}{};",
                if options.is_empty() { "" } else { ": " },
                options.join(", ")
            );
            // A terminator that needs operands is never left out.
            let spelt = with_options.replace("implicit(", "ends_with(");
            body.push(Piece::new([with_options, spelt, format!("region {name};")]));
        }
        for (index, successor) in record.dag("successors").enumerate() {
            let constraint = successor
                .record
                .map(|it| it.record("successor").unwrap_or(it));
            let narrowed =
                constraint.filter(|it| it.name() != "AnySuccessor" && !it.is("VariadicSuccessor"));
            op.cpp.extend(
                narrowed
                    .map(|it| format!("the constraint \"{}\"", words::brief(it.text("summary")))),
            );
            let suffix = if successor
                .record
                .is_some_and(|it| it.is("VariadicSuccessor"))
            {
                "*"
            } else {
                ""
            };
            body.push(
                format!(
                    "successor {}{suffix};",
                    words::name(&unnamed(successor.name, "successor", index))
                )
                .into(),
            );
        }
        let list = |keyword, items: String| Piece::from(format!("{keyword} {items};"));
        body.extend((!op.traits.is_empty()).then(|| list("traits", op.traits.join(", "))));
        body.extend(op.effects.as_ref().map(|it| {
            list(
                "effects",
                if it.is_empty() {
                    "none".into()
                } else {
                    it.join(", ")
                },
            )
        }));
        body.extend(op.rules.iter().map(|rule| list("require", rule.clone())));
        match Format::translate(record.text("assemblyFormat"), &op) {
            Ok(format) => body.extend(format.piece(&op.unspelt_types(&format))),
            Err(part) => op
                .cpp
                .push(format!("{part}, so the op has the generic form")),
        }
        let name = words::path(record.text("opName"));
        let rust = record.name().to_upper_camel_case();
        let head = Piece::new([format!("op {name}"), format!("op {name} as {rust}")]);
        Item {
            docs: words::docs(record),
            head,
            body: Some(body),
            cpp: op.cpp,
        }
    }

    fn field(&mut self, op: &mut OpDraft, argument: Argument<'a>, is_result: bool, index: usize) {
        let Some(written) = argument.record else {
            return op.cpp.push(format!(
                "the field `{}`, which has no constraint",
                argument.name
            ));
        };
        let record = written
            .record("constraint")
            .filter(|_| written.is("OpVariable"))
            .unwrap_or(written);
        let name = unnamed(
            argument.name,
            if is_result { "result" } else { "operand" },
            index,
        );
        for decorator in written.records("decorators") {
            crate::traits::add_effect(op, decorator, Some(&name));
        }
        if record.is("Attr") || record.is("Property") {
            let kind = FieldKind::Attr(self.attribute(record, &mut op.cpp));
            return op.fields.push(Field { name, kind });
        }
        let suffix = match record.text("segmentAttrName") {
            "" if record.is("Variadic") => "*".into(),
            "" if record.is("Optional") => "?".into(),
            "" => String::new(),
            sizes => format!("** by {}", words::name(sizes)),
        };
        let base = record
            .chain("baseType")
            .find(|it| !it.is("Variadic") && !it.is("Optional"))
            .unwrap_or(record);
        let constraint = self.constraint(base, &mut op.cpp);
        let usual = self.expression(base.text("builderCall"), "");
        let definition = self
            .definition(base.text("cppType"))
            .filter(|it| it.dag("parameters").next().is_some());
        let usual = usual.filter(|usual| *usual != constraint || definition.is_some());
        let is_stripped = suffix.is_empty() && definition.is_some();
        let kind = FieldKind::Values(Values {
            is_result,
            suffix,
            constraint,
            equals: None,
            usual,
            is_stripped,
        });
        op.fields.push(Field { name, kind });
    }
}

impl OpDraft {
    pub(crate) fn values(&mut self, name: &str) -> Option<&mut Values> {
        match &mut self
            .fields
            .iter_mut()
            .find(|field| field.name == name)?
            .kind
        {
            FieldKind::Values(values) => Some(values),
            FieldKind::Attr(_) => None,
        }
    }

    /// A `given` for each operand whose type ODS builds, because the format does not spell it.
    fn unspelt_types(&self, format: &Format<'_>) -> Vec<String> {
        let given = |field: &Field| match &field.kind {
            FieldKind::Values(Values {
                is_result: false,
                equals: None,
                usual: Some(usual),
                ..
            }) if !format.spells_type_of(&field.name) && !format.spells_type_of("operands") => {
                Some(format!(
                    "given(type({}) = {usual})",
                    words::name(&field.name)
                ))
            }
            _ => None,
        };
        self.fields.iter().filter_map(given).collect()
    }
}

impl Field {
    fn piece(&self, in_dictionary: bool) -> Piece {
        let values = match &self.kind {
            FieldKind::Attr(slot) => {
                return slot.piece(
                    if in_dictionary {
                        "dictionary attr"
                    } else {
                        "attr"
                    },
                    &self.name,
                );
            }
            FieldKind::Values(values) => values,
        };
        let Values {
            constraint, suffix, ..
        } = values;
        let grouped = if constraint.contains(" where ") || constraint.contains(" | ") {
            format!("({constraint})")
        } else {
            constraint.clone()
        };
        let alone = if suffix.is_empty() {
            constraint.clone()
        } else {
            format!("{grouped}{suffix}")
        };
        let exact = match (&values.equals, &values.usual) {
            (Some(equals), _)
                if constraint == "any" || equals.starts_with(&format!("{constraint}<")) =>
            {
                format!("{equals}{suffix}")
            }
            (Some(equals), _) => format!("{grouped} & {equals}{suffix}"),
            (None, Some(usual)) if values.is_result && suffix.is_empty() => {
                format!("{alone} = {usual}")
            }
            (None, _) => alone.clone(),
        };
        let keyword = if values.is_result {
            "result"
        } else {
            "operand"
        };
        field_piece(
            keyword,
            &words::name(&self.name),
            [exact, alone, format!("any{suffix}")],
        )
    }
}

/// A field with each of `kinds` in turn, each also under another Rust name.
pub(crate) fn field_piece(keyword: &str, name: &str, kinds: [String; 3]) -> Piece {
    let rust = format!("{name} {keyword}").to_snake_case();
    let mut kinds = Vec::from(kinds);
    kinds.dedup();
    Piece::new(kinds.iter().flat_map(|kind| {
        [
            format!("{keyword} {name}: {kind};"),
            format!("{keyword} {name} as {rust}: {kind};"),
        ]
    }))
}

impl Fields for OpDraft {
    fn variable(&self, name: &str, qualified: bool) -> String {
        match self
            .fields
            .iter()
            .find(|field| field.name == name)
            .map(|field| &field.kind)
        {
            Some(FieldKind::Attr(slot))
                if !qualified && slot.sort.starts_with('#') && slot.is_stripped() =>
            {
                format!("bare({})", words::name(name))
            }
            Some(FieldKind::Attr(slot)) if qualified && slot.sort.starts_with("array<") => {
                format!("qualified({})", words::name(name))
            }
            _ => words::name(name),
        }
    }

    fn has_stripped_type(&self, name: &str) -> bool {
        self.fields.iter().any(|field| {
            field.name == name && matches!(&field.kind, FieldKind::Values(it) if it.is_stripped)
        })
    }

    fn params(&self) -> Option<Vec<&str>> {
        None
    }

    fn has_operands(&self) -> bool {
        !crate::traits::value_names(self, |values| !values.is_result).is_empty()
    }
}

fn unnamed(name: &str, kind: &str, index: usize) -> String {
    if name.is_empty() {
        format!("{kind}{index}")
    } else {
        name.into()
    }
}

fn region_option(record: Record<'_>, cpp: &mut Vec<String>) -> Option<String> {
    let record = record.record("region").unwrap_or(record);
    let summary = record.text("summary");
    let option = match summary {
        "any region" | "" => return None,
        "region with 1 blocks" => "one_block",
        "region with at most 1 blocks" => "at_most_one_block",
        "region with at least 1 blocks" => "not_empty",
        _ => {
            cpp.push(format!("the constraint \"{}\"", words::brief(summary)));
            return None;
        }
    };
    Some(option.into())
}
