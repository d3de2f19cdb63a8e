//! Types and attributes.
//!
//! One whose text only C++ knows has no parameters here. Its body is kept as text.

use heck::ToUpperCamelCase;
use opdef_dsl::syntax::ast::DefinitionKind;

use crate::dialect::Importer;
use crate::format::{Fields, Format};
use crate::output::{Declaration, Item};
use crate::overlay::{self, Amendment};
use crate::records::Record;
use crate::sort::AttrSpec;
use crate::{cpp, text, traits};

/// MLIR's interfaces that admit a type as an element, each with the name that opdef looks for.
const ELEMENT_INTERFACES: [(&str, &str); 2] = [
    ("MemRefElementTypeInterface", "MemRefElement"),
    ("VectorElementTypeInterface", "VectorElement"),
];

/// The parameters, with their names.
struct Params<'a>(Vec<(&'a str, AttrSpec)>);

/// Where the parameters and the syntax of a definition come from.
#[derive(Clone, PartialEq)]
pub(crate) enum Body {
    /// The parameters of the records.
    Imported,
    /// The overlay declares other parameters.
    Written,
    /// It is kept as text, for want of this piece of C++.
    Text(String),
}

impl<'a> Importer<'a> {
    /// A `TypeDef` or an `AttrDef` that has a mnemonic.
    pub(crate) fn parametric(&mut self, record: Record<'a>) -> Item {
        let amendment = self.parametric_amendment(record);
        let mut item = self.parametric_without_body(record, &amendment);
        let mut body = Vec::new();
        match self.body_of(record) {
            Body::Text(cause) => {
                body.extend(text_body(record));
                item.untranslated
                    .push(format!("{cause}, so the body is kept as text"));
            }
            Body::Written => {
                body.extend(amendment.fields(Vec::new()));
                if !amendment.has_own_syntax() {
                    body.push(Declaration::of(amendment.shared_syntaxes()));
                }
            }
            Body::Imported => {
                let params = self.params(record, &mut item.untranslated);
                body.extend(
                    params
                        .0
                        .iter()
                        .map(|(name, spec)| spec.param_declaration(name)),
                );
                if !amendment.has_own_syntax() {
                    let format = self.parametric_format(record, &params).ok();
                    let imported = format.map(|it| it.versions(&trailing_self_type(record)));
                    let shared = amendment.shared_syntaxes();
                    body.push(Declaration::of(
                        imported.into_iter().flatten().chain(shared),
                    ));

                    let mut as_text = self.parametric_without_body(record, &amendment);
                    as_text.prepend(text_body(record));
                    item.fallback = Some(Box::new(as_text));
                }
            }
        }
        item.prepend(body);
        item
    }

    /// How a definition of this dialect is imported.
    pub(crate) fn body_of(&mut self, record: Record<'a>) -> Body {
        if let Some(known) = self.bodies.get(record.name()) {
            return known.clone();
        }
        // The constraint of a parameter may lead back here.
        self.bodies.insert(record.name(), Body::Imported);
        let amendment = self.parametric_amendment(record);
        let body = if amendment.has_fields() {
            Body::Written
        } else {
            let params = self.params(record, &mut Vec::new());
            match self.parametric_format(record, &params) {
                Err(cause) if !amendment.has_syntax() => Body::Text(cause),
                _ => Body::Imported,
            }
        };
        self.bodies.insert(record.name(), body.clone());
        body
    }

    fn parametric_amendment(&self, record: Record<'a>) -> Amendment<'a> {
        let groups = overlay::groups_of(record, None);
        self.overlay
            .amendment(kind_of(record), record.text("mnemonic"), &groups)
    }

    fn params(&mut self, record: Record<'a>, untranslated: &mut Vec<String>) -> Params<'a> {
        let params = record.dag("parameters");
        Params(
            params
                .map(|param| (param.name, self.parameter(param, untranslated)))
                .collect(),
        )
    }

    /// Fails with the part that needs C++.
    fn parametric_format(
        &mut self,
        record: Record<'a>,
        params: &Params<'_>,
    ) -> Result<Format, String> {
        let source = record.text("assemblyFormat");
        if source.is_empty() && (record.flag("hasCustomAssemblyFormat") || !params.0.is_empty()) {
            return Err(cpp::PARSER.into());
        }
        let format = Format::translate(source, params, self.overlay)?;
        self.targets
            .directives
            .extend(format.directive_signatures());
        format.check_directives()?;
        let is_unknown =
            |(name, spec): &&(&str, AttrSpec)| spec.has_cpp_syntax && format.spells(name);
        match params.0.iter().find(is_unknown) {
            Some((name, _)) => Err(format!("the parser and the printer of `{name}`")),
            None => Ok(format),
        }
    }

    /// All of the item but its parameters and its imported syntax.
    fn parametric_without_body(&mut self, record: Record<'a>, amendment: &Amendment<'_>) -> Item {
        let mut untranslated = cpp::handwritten_code(record);
        let mut body = Vec::new();
        let element_interface = |found: Record<'_>| {
            let mut known = ELEMENT_INTERFACES.into_iter();
            known.find(|&(class, _)| traits::core_name(found) == Some(class))
        };
        for (_, interface) in traits::with_inherited(record)
            .into_iter()
            .filter_map(element_interface)
        {
            self.interfaces.insert(interface);
            body.push(format!("implements {interface};").into());
        }
        let others = traits::declared(record)
            .into_iter()
            .filter(|&it| element_interface(it).is_none());
        untranslated.extend(others.map(traits::describe));
        let mnemonic = record.text("mnemonic");
        if record.flag("genMnemonicAlias") {
            body.push(format!("alias {mnemonic:?};").into());
        }
        body.extend(amendment.other_members());

        let head = format!(
            "{} {}",
            overlay::keyword(kind_of(record)),
            text::path(mnemonic)
        );
        let rust_name = record.name().to_upper_camel_case();
        let mut item = Item {
            docs: text::docs(record),
            head: Declaration::with_fallbacks([head.clone(), format!("{head} as {rust_name}Def")]),
            body: Some(body),
            untranslated,
            fallback: None,
        };
        amendment.amend_header(&mut item, &head);
        item
    }
}

pub(crate) fn kind_of(definition: Record<'_>) -> DefinitionKind {
    if definition.is("TypeDef") {
        DefinitionKind::Type
    } else {
        DefinitionKind::Attribute
    }
}

/// The members of a definition whose body is kept as text.
fn text_body(record: Record<'_>) -> Vec<Declaration> {
    let is_typed = |it: &Record<'_>| traits::core_name(*it) == Some("TypedAttr");
    let has_type = self_type_parameters(record).next().is_some()
        || traits::with_inherited(record).iter().any(is_typed);
    let mut members = vec!["param body: string;"];
    members.extend(has_type.then_some("param type: type?;"));
    members.push("syntax verbatim(body);");
    members
        .into_iter()
        .map(|member| member.to_owned().into())
        .collect()
}

fn self_type_parameters(record: Record<'_>) -> impl Iterator<Item = &str> {
    let params = record.dag("parameters");
    params
        .filter(|param| {
            param
                .record
                .is_some_and(|it| it.is("AttributeSelfTypeParameter"))
        })
        .map(|param| param.name)
}

/// The elements for an attribute's own type, which ODS puts after a format that does not name it.
fn trailing_self_type(record: Record<'_>) -> Vec<String> {
    let format = record.text("assemblyFormat");
    self_type_parameters(record)
        // A parameter called `type` is printed there without being asked.
        .filter(|&name| name != "type" && !format.contains(&format!("${name}")))
        .map(|name| format!("\":\" {}", text::name(name)))
        .collect()
}

impl Fields for Params<'_> {
    fn variable(&self, name: &str, qualified: bool) -> String {
        let param = self.0.iter().find(|(param, _)| *param == name);
        let name = text::name(name);
        match param {
            Some((_, spec)) if spec.is_array_ref => format!("each({name})"),
            Some((_, spec)) if spec.is_stripped() && qualified => format!("qualified({name})"),
            Some((_, spec)) if spec.is_stripped() => format!("bare({name})"),
            _ => name,
        }
    }

    fn has_stripped_type(&self, _: &str) -> bool {
        false
    }

    fn params(&self) -> Option<Vec<&str>> {
        Some(self.0.iter().map(|(name, _)| *name).collect())
    }

    fn has_operands(&self) -> bool {
        false
    }
}
