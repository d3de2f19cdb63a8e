//! Types and attributes.

use heck::ToUpperCamelCase;

use crate::dialect::{Importer, mnemonic};
use crate::draft::{Item, Piece};
use crate::format::{Fields, Format};
use crate::records::Record;
use crate::sort::Slot;
use crate::{cpp, words};

struct Params<'a>(Vec<(&'a str, Slot)>);

impl<'a> Importer<'a> {
    pub(crate) fn parametric(&mut self, record: Record<'a>) -> Item {
        let mut cpp = cpp::pieces(record);
        cpp.extend(
            crate::traits::all(record)
                .into_iter()
                .map(crate::traits::describe),
        );
        let params = Params(
            record
                .dag("parameters")
                .map(|param| (param.name, self.parameter(param, &mut cpp)))
                .collect(),
        );
        let mut body = Vec::from_iter(
            params
                .0
                .iter()
                .map(|(name, slot)| slot.piece("param", name)),
        );

        match (record.text("assemblyFormat"), &params.0[..]) {
            // What shaped types usually write by hand.
            ("", [(shape, dimensions), (element, ty)])
                if dimensions.sort == "[i64]" && ty.sort.starts_with("type") =>
            {
                let shape = words::name(shape);
                let element = words::name(element);
                body.push(format!("syntax \"<\" dimensions({shape}) \"\" {element} \">\";").into());
            }
            (format, _) => match Format::translate(format, &params) {
                Ok(format) => body.extend(format.piece(&own_type(record))),
                Err(part) => cpp.push(part),
            },
        }
        if record.flag("genMnemonicAlias") {
            body.push(format!("alias {:?};", mnemonic(record)).into());
        }
        let keyword = if record.is("TypeDef") {
            "type"
        } else {
            "attribute"
        };
        let name = words::path(&mnemonic(record));
        let head = Piece::new([
            format!("{keyword} {name}"),
            format!(
                "{keyword} {name} as {}Def",
                record.name().to_upper_camel_case()
            ),
        ]);
        Item {
            docs: words::docs(record),
            head,
            body: Some(body),
            cpp,
        }
    }
}

/// The elements for an attribute's own type, which ODS puts after the format unless that names it.
fn own_type(record: Record<'_>) -> Vec<String> {
    let own = record.dag("parameters").filter(|it| {
        it.record
            .is_some_and(|it| it.is("AttributeSelfTypeParameter"))
    });
    let unnamed = own.filter(|it| {
        !record
            .text("assemblyFormat")
            .contains(&format!("${}", it.name))
    });
    unnamed
        .map(|it| format!("\":\" {}", words::name(it.name)))
        .collect()
}

impl Fields for Params<'_> {
    fn variable(&self, name: &str, qualified: bool) -> String {
        let slot = self
            .0
            .iter()
            .find(|(param, _)| *param == name)
            .map(|(_, slot)| slot);
        let name = words::name(name);
        match slot {
            Some(slot) if slot.is_array_ref => format!("each({name})"),
            Some(slot) if slot.is_stripped() && qualified => format!("qualified({name})"),
            Some(slot) if slot.is_stripped() => format!("bare({name})"),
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
