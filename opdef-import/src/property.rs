//! Properties, which are imported as the attributes that MLIR's generic form writes for them.

use crate::cpp::between;
use crate::dialect::Importer;
use crate::predicate::conjuncts;
use crate::records::Record;
use crate::sort::{AttrSpec, added_predicates};

impl<'a> Importer<'a> {
    pub(crate) fn property(
        &mut self,
        record: Record<'a>,
        untranslated: &mut Vec<String>,
    ) -> AttrSpec {
        // `DefaultValuedProp` and `ConfinedProp` wrap another property, and keep its storage.
        let base = record.chain("baseProperty").last().unwrap_or(record);
        let enumeration = base
            .record("enum")
            .filter(|_| !base.flag("storeInCustomAttribute"));
        let sort = match enumeration {
            Some(enumeration) => Some(self.enumeration(enumeration)),
            None => self.stored_sort(base),
        };
        let name = base.name_or_class();
        let mut spec = AttrSpec::of(sort.unwrap_or_else(|| {
            untranslated.push(format!("the attribute that stands for a `{name}`"));
            "any".into()
        }));
        if spec.sort == "unit" || base.is("EnumPropWithAttrForm") {
            untranslated.push(format!("the other attribute that may stand for a `{name}`"));
        }
        let has_usual_syntax = [
            "IntProp",
            "_cls_StringProp",
            "_cls_UnitProp",
            "ArrayProp",
            "EnumProp",
        ]
        .iter()
        .any(|class| base.is(class));
        let is_named_enum = base.is("NamedEnumProp") || base.is("NamedEnumPropWithAttrForm");
        spec.has_cpp_syntax = !has_usual_syntax || is_named_enum || spec.sort.contains("any");

        // The predicate of an enum says only that the value is one of its cases.
        let predicates = match enumeration {
            Some(_) => added_predicates(record, base),
            None => conjuncts(record),
        };
        self.add_conditions(&mut spec, predicates, untranslated);

        let default = record
            .chain("baseProperty")
            .map(|layer| layer.text("defaultValue"))
            .find(|default| !default.is_empty())
            .unwrap_or_default();
        if base.is("OptionalProp") && spec.element_sort().is_some() {
            // MLIR writes it as a list of at most one value.
            spec.conditions.push("len(self) <= 1".into());
            if self.scope.normalize(default) == "std::nullopt" {
                spec.default = Some("[]".into());
            } else {
                spec.drop_default(default, untranslated);
            }
        } else {
            self.set_default(&mut spec, default, enumeration, untranslated);
        }
        spec
    }

    /// The sort of the attribute that a property is converted to, if MLIR's own code does that.
    fn stored_sort(&self, base: Record<'a>) -> Option<String> {
        if base.is("_cls_UnitProp") {
            return Some("unit".into());
        }
        let storage = self.code(base, "storageType");
        let conversion = self.code(base, "convertToAttribute");
        let is_converted_whole = conversion == "returnconvertToAttribute($_ctxt,$_storage);";
        let element =
            between(&storage, "std::optional<", ">").or(between(&storage, "SmallVector<", ">"));
        match element {
            None if is_converted_whole => scalar_sort(&storage).map(String::from),
            Some(element @ ("int32_t" | "int64_t")) if is_converted_whole => {
                Some(format!("array<{}>", scalar_sort(element)?))
            }
            Some(element)
                if !is_converted_whole && (base.is("OptionalProp") || base.is("ArrayProp")) =>
            {
                let has_usual_elements = conversion.contains("returnconvertToAttribute($_ctxt,");
                let sort = scalar_sort(element).filter(|_| has_usual_elements)?;
                Some(format!("[{sort}]"))
            }
            _ => None,
        }
    }
}

fn scalar_sort(storage: &str) -> Option<&'static str> {
    match storage {
        "bool" => Some("bool"),
        "int32_t" => Some("i32"),
        "int64_t" => Some("i64"),
        "std::string" => Some("string"),
        _ => None,
    }
}
