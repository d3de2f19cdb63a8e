//! Types and attributes.

use heck::ToUpperCamelCase;

use crate::dialect::{Importer, mnemonic};
use crate::draft::{Item, Piece};
use crate::format::{self, Fields};
use crate::records::Record;
use crate::sort::Slot;
use crate::{cpp, words};

struct Params<'a>(Vec<(&'a str, Slot)>);

impl<'a> Importer<'a> {
    pub(crate) fn parametric(&mut self, record: Record<'a>) -> Item {
        let mut cpp = cpp::pieces(record);
        cpp.extend(crate::traits::all(record).into_iter().map(crate::traits::describe));
        let params =
            Params(record.dag("parameters").map(|param| (param.name, self.parameter(param, &mut cpp))).collect());
        let mut body = Vec::from_iter(params.0.iter().map(|(name, slot)| slot.piece("param", name)));

        let syntax = match (record.text("assemblyFormat"), &params.0[..]) {
            // What shaped types usually write by hand.
            ("", [(shape, dimensions), (element, ty)]) if dimensions.sort == "[i64]" && ty.sort == "type" => {
                Ok(format!("\"<\" dimensions({}) \"\" {} \">\"", words::name(shape), words::name(element)))
            }
            (format, _) => format::translate(format, &params),
        };
        match syntax {
            Ok(elements) if elements.is_empty() => {}
            Ok(elements) => body.push(format!("syntax {elements};").into()),
            Err(part) => cpp.push(part),
        }
        let (keyword, name) = (if record.is("TypeDef") { "type" } else { "attribute" }, words::path(&mnemonic(record)));
        let head = Piece::new([
            format!("{keyword} {name}"),
            format!("{keyword} {name} as {}Def", record.name().to_upper_camel_case()),
        ]);
        Item { docs: words::docs(record), head, body: Some(body), cpp }
    }
}

impl Fields for Params<'_> {
    fn variable(&self, name: &str, qualified: bool) -> String {
        let (slot, name) = (self.0.iter().find(|(param, _)| *param == name).map(|(_, slot)| slot), words::name(name));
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

    fn params(&self) -> Vec<&str> {
        self.0.iter().map(|(name, _)| *name).collect()
    }
}
