//! Memory effects. An op without `effects` may do anything, which is the cautious choice.

use crate::dialect::Importer;
use crate::op::OpSpec;
use crate::records::Record;
use crate::{text, traits};

pub(crate) const INTERFACE: &str = "MemoryEffectOpInterface";
pub(crate) const RECURSIVE: &str = "HasRecursiveMemoryEffects";

/// An `Arg` or a `Res` annotation, such as `MemRead`.
pub(crate) struct Decorator<'a> {
    pub(crate) record: Record<'a>,
    /// The operand or result that it is on. An effect on an attribute may touch anything.
    pub(crate) value: Option<String>,
}

impl<'a> Importer<'a> {
    /// Sets the effects of `op` if the records state them all.
    pub(crate) fn set_effects(
        &self,
        op: &mut OpSpec,
        record: Record<'a>,
        mut decorators: Vec<Decorator<'a>>,
    ) {
        let mut is_recursive = false;
        let mut has_interface = false;
        // Whether ODS generates `getEffects`, and whether the op says that it has its own.
        let mut is_generated = false;
        let mut is_handwritten = false;
        for found in traits::with_inherited(record) {
            match traits::core_name(found) {
                Some(RECURSIVE) => is_recursive = true,
                Some(INTERFACE) => {
                    has_interface = true;
                    is_generated |= found.is("SideEffectsTraitBase");
                    is_handwritten |= found.is("DeclareInterfaceMethods");
                    let effects = found.records("effects");
                    decorators.extend(effects.map(|record| Decorator {
                        record,
                        value: None,
                    }));
                }
                _ => {}
            }
        }

        let mut effects = Vec::new();
        for Decorator { record, value } in decorators {
            let Some(kind) = self.effect_kind(record) else {
                let subject = value.map_or("the op".into(), |name| format!("`{name}`"));
                op.untranslated
                    .push(format!("`{}` on {subject}", record.name_or_class()));
                is_handwritten |= self.code(record, "baseEffectName") == "MemoryEffects::Effect";
                continue;
            };
            is_generated = true;
            match self.code(record, "resource").as_str() {
                "" | "SideEffects::DefaultResource" => {}
                resource => op
                    .untranslated
                    .push(format!("the resource `{resource}` of `{kind}`")),
            }
            effects.push(match value {
                Some(name) => format!("{kind}({})", text::name(&name)),
                None => kind.into(),
            });
        }

        if is_handwritten || (has_interface && !is_generated) {
            op.untranslated
                .push("its memory effects, so it may do anything".into());
            return;
        }
        if is_recursive {
            effects.push("recursive".into());
        }
        if is_generated && effects.is_empty() {
            effects.push("none".into());
        }
        op.effects = effects;
    }

    fn effect_kind(&self, effect: Record<'_>) -> Option<&'static str> {
        match self.code(effect, "effect").as_str() {
            "MemoryEffects::Read" => Some("read"),
            "MemoryEffects::Write" => Some("write"),
            "MemoryEffects::Allocate" => Some("allocate"),
            "MemoryEffects::Free" => Some("free"),
            _ => None,
        }
    }
}
