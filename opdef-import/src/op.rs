//! Ops and their fields.

use heck::{ToSnakeCase, ToUpperCamelCase};
use opdef_dsl::syntax::ast::DefinitionKind;

use indexmap::IndexSet;

use crate::dialect::Importer;
use crate::effects::Decorator;
use crate::format::{Fields, Format};
use crate::output::{Declaration, Item, Version};
use crate::records::{Argument, Record};
use crate::sort::AttrSpec;
use crate::summary::FormOrigin;
use crate::{cpp, overlay, predicate, text};

/// The traits that keep a pass from erasing an op, or from reusing a value across it.
const STRUCTURAL_TRAITS: [&str; 4] = ["terminator", "isolated", "symbol", "symbol_table"];

/// All that is known of an op, before it is written out.
#[derive(Default)]
pub(crate) struct OpSpec {
    /// Operands, attributes and results, in order.
    pub(crate) fields: Vec<Field>,
    regions: Vec<Region>,
    traits: Vec<String>,
    /// What follows each `effects`. Empty if the op may do anything.
    pub(crate) effects: Vec<String>,
    /// The builtin interfaces that it implements.
    pub(crate) interfaces: IndexSet<&'static str>,
    pub(crate) rules: Vec<String>,
    pub(crate) untranslated: Vec<String>,
}

pub(crate) struct Field {
    pub(crate) name: String,
    kind: FieldKind,
}

enum FieldKind {
    Attr(AttrSpec),
    Values(ValueSpec),
}

/// An operand or a result field.
pub(crate) struct ValueSpec {
    pub(crate) role: Role,
    pub(crate) arity: Arity,
    constraint: String,
    pub(crate) may_have_dynamic_shape: bool,
    /// An expression that the type must equal.
    pub(crate) required_type: Option<String>,
    /// The type to infer where nothing gives one. It is not verified.
    pub(crate) default_type: Option<String>,
    /// Whether ODS leaves out the name of the type in custom syntax.
    is_stripped: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Operand,
    Result,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Arity {
    Single,
    Optional,
    Variadic,
    /// A list of lists, whose lengths are in the attribute `sizes`.
    Nested {
        sizes: String,
    },
}

struct Region {
    /// With its `*`, if it is a list.
    name: String,
    options: Vec<String>,
}

impl<'a> Importer<'a> {
    pub(crate) fn op(&mut self, record: Record<'a>) -> (Item, FormOrigin) {
        let name = record.text("opName");
        let mut origin = FormOrigin {
            op: name.into(),
            has_custom_form: record.flag("hasCustomAssemblyFormat")
                || !record.text("assemblyFormat").is_empty(),
            classes: record.texts("!superclasses").map(String::from).collect(),
            parser: self.parser_function(record),
            directives: Vec::new(),
        };
        let groups = overlay::groups_of(record, origin.parser.as_deref());
        let amendment = self.overlay.amendment(DefinitionKind::Op, name, &groups);
        self.targets.definitions.insert((DefinitionKind::Op, name));
        self.targets.groups.extend(groups);

        let mut op = OpSpec {
            untranslated: cpp::handwritten_code(record),
            ..OpSpec::default()
        };
        let mut decorators = Vec::new();
        for (list, role) in [("arguments", Role::Operand), ("results", Role::Result)] {
            for (index, argument) in record.dag(list).enumerate() {
                let name = name_or_numbered(argument, role.keyword(), index);
                decorators.extend(self.add_field(&mut op, name, argument, role));
            }
        }
        for (index, region) in record.dag("regions").enumerate() {
            let region = self.region(region, index, &mut op.untranslated);
            op.regions.push(region);
        }
        self.apply_traits(&mut op, record);
        if !amendment.has_trait("default_dialect") {
            self.apply_default_dialect(&mut op, record);
        }
        if !amendment.has_effects() {
            self.set_effects(&mut op, record, decorators);
        }

        let dialect = record.record("opDialect");
        let attr_keyword = match dialect.and_then(|it| it.int("usePropertiesForAttributes")) {
            Some(0) => "dictionary attr",
            _ => "attr",
        };
        let mut fields = Vec::new();
        for field in &op.fields {
            fields.push((field.name.clone(), field.declaration(attr_keyword)));
        }
        for region in &op.regions {
            fields.push((region.name.replace(['`', '*'], ""), region.declaration()));
        }
        for (index, argument) in record.dag("successors").enumerate() {
            let name = name_or_numbered(argument, "successor", index);
            fields.push((name, successor(argument, index, &mut op.untranslated)));
        }
        let mut body = amendment.fields(fields);
        body.extend(op.traits_and_effects());
        body.extend(
            op.rules
                .iter()
                .map(|rule| format!("require {rule};").into()),
        );
        let imported = self.op_syntax(&op, record, &mut origin);
        if origin.has_custom_form && !amendment.has_own_syntax() {
            let mut versions = imported.unwrap_or_else(|cause| {
                if !amendment.has_syntax() {
                    op.untranslated
                        .push(format!("{cause}, so the op has the generic form"));
                }
                Vec::new()
            });
            versions.extend(amendment.shared_syntaxes());
            versions.push("traits cpp_syntax;".to_owned().into());
            body.push(Declaration::of(versions));
        }
        body.extend(amendment.other_members());
        // If the overlay implements one too, the checker refuses the later.
        for interface in &op.interfaces {
            body.push(format!("implements builtin.{interface};").into());
        }

        let head = format!("op {}", text::path(name));
        let rust_name = record.name().to_upper_camel_case();
        let mut item = Item {
            docs: text::docs(record),
            head: Declaration::with_fallbacks([head.clone(), format!("{head} as {rust_name}")]),
            body: Some(body),
            untranslated: op.untranslated,
            fallback: None,
        };
        amendment.amend_header(&mut item, &head);
        (item, origin)
    }

    /// The function to which the op's `parse` leaves all the work, if the records show one.
    fn parser_function(&self, op: Record<'_>) -> Option<String> {
        let code = self.extra_code(op);
        let (callee, _) = cpp::call(cpp::returned_by(&code, "parse")?)?;
        let name = callee.split('<').next()?.rsplit("::").next()?;
        text::is_word(name).then(|| name.into())
    }

    /// The members that the records add to the class of `op`, in normal form.
    pub(crate) fn extra_code(&self, op: Record<'_>) -> String {
        self.code(op, "extraClassDeclaration") + &self.code(op, "extraClassDefinition")
    }

    /// The `syntax` for the op's `assemblyFormat`. Fails with the part that needs C++.
    fn op_syntax(
        &mut self,
        op: &OpSpec,
        record: Record<'_>,
        origin: &mut FormOrigin,
    ) -> Result<Vec<Version>, String> {
        let source = record.text("assemblyFormat");
        if source.is_empty() {
            return Err(cpp::PARSER.into());
        }
        let format = Format::translate(source, op, self.overlay)?;
        self.targets
            .directives
            .extend(format.directive_signatures());
        origin.directives.clone_from(&format.missing);
        format.check_directives()?;
        op.syntax(&format)
    }

    /// Adds a field to `op`, and returns its decorators.
    fn add_field(
        &mut self,
        op: &mut OpSpec,
        name: String,
        argument: Argument<'a>,
        role: Role,
    ) -> Vec<Decorator<'a>> {
        let Some(written) = argument.record else {
            op.untranslated
                .push(format!("the field `{name}`, which has no constraint"));
            return Vec::new();
        };
        let record = unwrap_variable(written);
        let kind = if record.is("Attr") {
            FieldKind::Attr(self.attribute(record, &mut op.untranslated))
        } else if record.is("Property") {
            FieldKind::Attr(self.property(record, &mut op.untranslated))
        } else {
            FieldKind::Values(self.value_spec(record, role, &mut op.untranslated))
        };
        let value = matches!(kind, FieldKind::Values(_)).then(|| name.clone());
        op.fields.push(Field { name, kind });
        let decorators = written.records("decorators");
        decorators
            .map(|record| Decorator {
                record,
                value: value.clone(),
            })
            .collect()
    }

    fn value_spec(
        &mut self,
        record: Record<'a>,
        role: Role,
        untranslated: &mut Vec<String>,
    ) -> ValueSpec {
        let arity = arity_of(record);
        let base = record
            .chain("baseType")
            .find(|layer| !layer.is("Variadic") && !layer.is("Optional"))
            .unwrap_or(record);
        let mut constraint = self.constraint(base, untranslated);
        let mut unknown = Vec::new();
        let predicate = self.predicate(base.record("predicate"), &mut unknown);
        let may_have_dynamic_shape = predicate.may_admit_dynamic_shapes();
        let class = self.definition(&self.code(base, "cppType"));
        let has_parameters = class.is_some_and(|it| it.dag("parameters").next().is_some());
        // The accessor casts to the class, so a predicate that is not understood implies it.
        if let Some(reference) = class
            .filter(|_| !unknown.is_empty())
            .and_then(|it| self.reference(it))
            && !predicate.to_string().contains(&reference)
        {
            constraint = match constraint.as_str() {
                "any" => reference,
                name if text::is_word(name) => format!("{reference} & {name}"),
                other => format!("{reference} & ({other})"),
            };
        }

        // A constraint that admits one type infers it already.
        let mut default_type = None;
        if let Some(built) = self.expression(&self.code(base, "builderCall"), None)
            && (built.text != constraint || has_parameters)
        {
            untranslated.extend(built.assumptions);
            default_type = Some(built.text);
        }
        ValueSpec {
            role,
            is_stripped: arity == Arity::Single && has_parameters,
            arity,
            constraint,
            may_have_dynamic_shape,
            required_type: None,
            default_type,
        }
    }

    fn region(
        &self,
        argument: Argument<'a>,
        index: usize,
        untranslated: &mut Vec<String>,
    ) -> Region {
        let mut region = Region {
            name: list_name(argument, "region", index, "VariadicRegion"),
            options: Vec::new(),
        };
        for test in argument.record.into_iter().flat_map(predicate::conjuncts) {
            match self.code(test, "predExpr").as_str() {
                "hasNItems($_self,1)" => region.add_option("one_block"),
                "hasNItemsOrLess($_self,1)" => region.add_option("at_most_one_block"),
                "hasNItemsOrMore($_self,1)" => region.add_option("not_empty"),
                _ => untranslated.push(predicate::describe(test)),
            }
        }
        region
    }
}

impl OpSpec {
    pub(crate) fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The operand and result fields, with their names.
    pub(crate) fn values(&self) -> impl Iterator<Item = (&str, &ValueSpec)> {
        self.fields.iter().filter_map(|field| match &field.kind {
            FieldKind::Values(values) => Some((field.name.as_str(), values)),
            FieldKind::Attr(_) => None,
        })
    }

    pub(crate) fn values_mut(&mut self, name: &str) -> Option<&mut ValueSpec> {
        let field = self.fields.iter_mut().find(|field| field.name == name)?;
        match &mut field.kind {
            FieldKind::Values(values) => Some(values),
            FieldKind::Attr(_) => None,
        }
    }

    pub(crate) fn add_trait(&mut self, name: &str) {
        if !self.traits.iter().any(|existing| existing == name) {
            self.traits.push(name.into());
        }
    }

    pub(crate) fn add_region_option(&mut self, option: &str) {
        for region in &mut self.regions {
            region.add_option(option);
        }
    }

    /// One declaration for both, so that an op that loses a trait also loses its effects. A pass
    /// could otherwise erase what was a terminator or a symbol.
    fn traits_and_effects(&self) -> Option<Declaration> {
        let line = |keyword, items: &[String]| {
            (!items.is_empty()).then(|| format!("{keyword} {};", items.join(", ")))
        };
        let mut structural = self.traits.clone();
        structural.retain(|name| STRUCTURAL_TRAITS.contains(&name.as_str()));
        let traits = line("traits", &self.traits);
        let effects = self.effects.iter().map(|list| format!("effects {list};"));
        let exact = Vec::from_iter(traits.clone().into_iter().chain(effects));
        if exact.is_empty() {
            return None;
        }
        let versions = [
            Some(exact.join(
                "
",
            )),
            traits,
            line("traits", &structural),
        ];
        Some(Declaration::with_fallbacks(versions.into_iter().flatten()))
    }

    /// Fails with the field whose text needs C++.
    fn syntax(&self, format: &Format) -> Result<Vec<Version>, String> {
        for field in self
            .fields
            .iter()
            .filter(|field| format.spells(&field.name))
        {
            if matches!(&field.kind, FieldKind::Attr(spec) if spec.has_cpp_syntax) {
                return Err(format!("the parser and the printer of `{}`", field.name));
            }
        }
        // ODS builds the type of an operand if the format does not spell it.
        let mut givens = Vec::new();
        for (name, values) in self.values() {
            let is_spelt = format.spells_type_of(name) || format.spells_type_of("operands");
            if values.role == Role::Operand
                && !is_spelt
                && values.required_type.is_none()
                && let Some(ty) = &values.default_type
            {
                givens.push(format!("given(type({}) = {ty})", text::name(name)));
            }
        }
        Ok(format.versions(&givens))
    }
}

impl Fields for OpSpec {
    fn variable(&self, name: &str, qualified: bool) -> String {
        let escaped = text::name(name);
        let Some(FieldKind::Attr(spec)) = self.field(name).map(|field| &field.kind) else {
            return escaped;
        };
        if !qualified && spec.sort.starts_with('#') && spec.is_stripped() {
            format!("bare({escaped})")
        } else if qualified && spec.sort.starts_with("array<") {
            format!("qualified({escaped})")
        } else {
            escaped
        }
    }

    fn has_stripped_type(&self, name: &str) -> bool {
        self.values()
            .any(|(field, values)| field == name && values.is_stripped)
    }

    fn params(&self) -> Option<Vec<&str>> {
        None
    }

    fn has_operands(&self) -> bool {
        self.values()
            .any(|(_, values)| values.role == Role::Operand)
    }
}

impl Field {
    pub(crate) fn is_attribute(&self) -> bool {
        matches!(self.kind, FieldKind::Attr(_))
    }

    pub(crate) fn arity(&self) -> Arity {
        match &self.kind {
            FieldKind::Attr(spec) if spec.is_optional => Arity::Optional,
            FieldKind::Attr(_) => Arity::Single,
            FieldKind::Values(values) => values.arity.clone(),
        }
    }

    fn declaration(&self, attr_keyword: &str) -> Declaration {
        match &self.kind {
            FieldKind::Attr(spec) => spec.declaration(attr_keyword, &self.name),
            FieldKind::Values(values) => values.declaration(&self.name),
        }
    }
}

impl ValueSpec {
    /// The declaration. It falls back on the constraint alone, and then on any type.
    fn declaration(&self, name: &str) -> Declaration {
        let constraint = &self.constraint;
        let suffix = match &self.arity {
            Arity::Single => String::new(),
            Arity::Optional => "?".into(),
            Arity::Variadic => "*".into(),
            Arity::Nested { sizes } => format!("** by {sizes}"),
        };
        let parenthesized = if constraint.contains(" where ") || constraint.contains(" | ") {
            format!("({constraint})")
        } else {
            constraint.clone()
        };
        let constraint_alone = match self.arity {
            Arity::Single => constraint.clone(),
            _ => format!("{parenthesized}{suffix}"),
        };
        let exact = match (&self.required_type, &self.default_type) {
            (Some(ty), _) if constraint == "any" || ty.starts_with(&format!("{constraint}<")) => {
                format!("{ty}{suffix}")
            }
            (Some(ty), _) => format!("{parenthesized} & {ty}{suffix}"),
            (None, Some(ty)) if self.role == Role::Result && self.arity == Arity::Single => {
                format!("{constraint_alone} = {ty}")
            }
            (None, _) => constraint_alone.clone(),
        };
        let versions = [exact, constraint_alone, format!("any{suffix}")];
        field_declaration(self.role.keyword(), name, versions)
    }
}

impl Role {
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Operand => "operand",
            Self::Result => "result",
        }
    }
}

impl Region {
    /// Adds an option. Two different limits on the number of blocks leave exactly one block.
    fn add_option(&mut self, option: &str) {
        let is_limit =
            |option: &str| ["one_block", "at_most_one_block", "not_empty"].contains(&option);
        let limit = self.options.iter_mut().find(|existing| is_limit(existing));
        match limit.filter(|_| is_limit(option)) {
            Some(limit) if limit == option => {}
            Some(limit) => *limit = "one_block".into(),
            None => self.options.push(option.into()),
        }
    }

    fn declaration(&self) -> Declaration {
        let plain = format!("region {};", self.name);
        if self.options.is_empty() {
            return plain.into();
        }
        let exact = format!("region {}: {};", self.name, self.options.join(", "));
        // A terminator that needs operands cannot be implicit.
        let with_explicit_terminator = exact.replace("implicit(", "ends_with(");
        Declaration::with_fallbacks([exact, with_explicit_terminator, plain])
    }
}

/// A field with each of `types` in turn. Each is also tried under another Rust name, in case its
/// own collides with a generated one.
pub(crate) fn field_declaration(
    keyword: &str,
    name: &str,
    types: impl IntoIterator<Item = String>,
) -> Declaration {
    let name = text::name(name);
    let rust_name = format!("{name} {keyword}").to_snake_case();
    let mut types = Vec::from_iter(types);
    types.dedup();
    Declaration::with_fallbacks(types.iter().flat_map(|ty| {
        [
            format!("{keyword} {name}: {ty};"),
            format!("{keyword} {name} as {rust_name}: {ty};"),
        ]
    }))
}

fn successor(argument: Argument<'_>, index: usize, untranslated: &mut Vec<String>) -> Declaration {
    let tests = argument.record.into_iter().flat_map(predicate::conjuncts);
    untranslated.extend(tests.map(predicate::describe));
    let name = list_name(argument, "successor", index, "VariadicSuccessor");
    format!("successor {name};").into()
}

/// The name of a region or a successor, with a `*` if it is of `list_class`.
fn list_name(argument: Argument<'_>, kind: &str, index: usize, list_class: &str) -> String {
    let name = text::name(&name_or_numbered(argument, kind, index));
    let is_list = argument.record.is_some_and(|record| record.is(list_class));
    if is_list { name + "*" } else { name }
}

pub(crate) fn name_or_numbered(argument: Argument<'_>, kind: &str, index: usize) -> String {
    match argument.name {
        "" => format!("{kind}{index}"),
        name => name.into(),
    }
}

/// The constraint, which `Arg` and `Res` wrap.
pub(crate) fn unwrap_variable(written: Record<'_>) -> Record<'_> {
    let wrapped = written.record("constraint");
    wrapped
        .filter(|_| written.is("OpVariable"))
        .unwrap_or(written)
}

/// How many values a constraint on types stands for.
pub(crate) fn arity_of(constraint: Record<'_>) -> Arity {
    match constraint.text("segmentAttrName") {
        "" if constraint.is("Variadic") => Arity::Variadic,
        "" if constraint.is("Optional") => Arity::Optional,
        "" => Arity::Single,
        sizes => Arity::Nested {
            sizes: text::name(sizes),
        },
    }
}
