//! Types and attributes.

use heck::ToUpperCamelCase;

use crate::dialect::{Importer, mnemonic};
use crate::format::{Fields, Format};
use crate::output::{Declaration, Item};
use crate::records::Record;
use crate::sort::AttrSpec;
use crate::{cpp, text, traits};

/// The parameters, with their names.
struct Params<'a>(Vec<(&'a str, AttrSpec)>);

impl<'a> Importer<'a> {
    /// A `TypeDef` or an `AttrDef`.
    pub(crate) fn parametric(&mut self, record: Record<'a>) -> Item {
        let mut untranslated = cpp::handwritten_code(record);
        untranslated.extend(traits::declared(record).into_iter().map(traits::describe));
        if record.text("mnemonic").is_empty() {
            untranslated.push("its name, which is taken from its class".into());
        }
        let mut params = Params(Vec::new());
        let mut body = Vec::new();
        for param in record.dag("parameters") {
            let spec = self.parameter(param, &mut untranslated);
            body.push(spec.declaration("param", param.name));
            params.0.push((param.name, spec));
        }

        let format = record.text("assemblyFormat");
        if format.is_empty()
            && let Some(syntax) = params.shaped_syntax()
        {
            body.push(syntax.into());
            untranslated.push("its syntax, which is assumed to be that of a shaped type".into());
        } else {
            match Format::translate(format, &params) {
                Ok(format) => body.extend(format.declaration(&trailing_self_type(record))),
                Err(part) => untranslated.push(part),
            }
        }
        if record.flag("genMnemonicAlias") {
            body.push(format!("alias {:?};", mnemonic(record)).into());
        }

        let keyword = if record.is("TypeDef") {
            "type"
        } else {
            "attribute"
        };
        let name = text::path(&mnemonic(record));
        let rust_name = record.name().to_upper_camel_case();
        let head = Declaration::with_fallbacks([
            format!("{keyword} {name}"),
            format!("{keyword} {name} as {rust_name}Def"),
        ]);
        Item {
            docs: text::docs(record),
            head,
            body: Some(body),
            untranslated,
        }
    }
}

/// The elements for an attribute's own type, which ODS puts after a format that does not name it.
fn trailing_self_type(record: Record<'_>) -> Vec<String> {
    let format = record.text("assemblyFormat");
    record
        .dag("parameters")
        .filter(|param| {
            param
                .record
                .is_some_and(|it| it.is("AttributeSelfTypeParameter"))
        })
        .filter(|param| !format.contains(&format!("${}", param.name)))
        .map(|param| format!("\":\" {}", text::name(param.name)))
        .collect()
}

impl Params<'_> {
    /// The syntax `<2x3xf32>`, if the parameters are a shape and an element type.
    fn shaped_syntax(&self) -> Option<String> {
        let [(shape, shape_spec), (element, element_spec)] = &self.0[..] else {
            return None;
        };
        let is_shaped = shape_spec.sort == "[i64]" && element_spec.sort.starts_with("type");
        let shape = text::name(shape);
        let element = text::name(element);
        is_shaped.then(|| format!(r#"syntax "<" dimensions({shape}) "" {element} ">";"#))
    }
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
