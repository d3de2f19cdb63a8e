//! Memory effects. An op without `effects` may do anything, which is the cautious choice.

use indexmap::IndexMap;

use crate::dialect::Importer;
use crate::op::OpSpec;
use crate::records::Record;
use crate::{scope, text, traits};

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
        &mut self,
        op: &mut OpSpec,
        op_record: Record<'a>,
        mut decorators: Vec<Decorator<'a>>,
    ) {
        let mut is_recursive = false;
        let mut has_interface = false;
        // Whether ODS generates `getEffects`, and whether the op says that it has its own.
        let mut is_generated = false;
        let mut is_handwritten = false;
        for found in traits::with_inherited(op_record) {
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

        // By resource, with `None` for memory.
        let mut effects: IndexMap<Option<String>, Vec<String>> = IndexMap::new();
        for Decorator { record, value } in decorators {
            let Some(kind) = self.effect_kind(record) else {
                let subject = value.map_or("the op".into(), |name| format!("`{name}`"));
                op.untranslated
                    .push(format!("`{}` on {subject}", record.name_or_class()));
                is_handwritten |= self.code(record, "baseEffectName") == "MemoryEffects::Effect";
                continue;
            };
            is_generated = true;
            let resource = match self.code(record, "resource").as_str() {
                "" | "SideEffects::DefaultResource" => None,
                // The stack is memory.
                "SideEffects::AutomaticAllocationScopeResource" => None,
                class => {
                    let name = own_resource(op_record, record.text("resource"));
                    if name.is_none() {
                        // As an effect on memory, it could pass those of the dialect that has the
                        // resource.
                        op.untranslated
                            .push(format!("the resource `{class}` of `{kind}`"));
                        is_handwritten = true;
                    }
                    name
                }
            };
            effects.entry(resource).or_default().push(match value {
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
            effects.entry(None).or_default().push("recursive".into());
        }
        if is_generated && effects.is_empty() {
            op.effects.push("none".into());
        }
        for (resource, list) in effects {
            let list = list.join(", ");
            op.effects.push(match &resource {
                Some(name) => format!("{list} on {name}"),
                None => list,
            });
            self.resources.extend(resource);
        }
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

/// The name for the resource `class`, unless that belongs to another dialect than `op` does.
fn own_resource(op: Record<'_>, class: &str) -> Option<String> {
    let (namespace, name) = class.rsplit_once("::").unwrap_or(("", class));
    let namespace = namespace.trim_start_matches("::");
    // A relative name is looked up from the op's namespace.
    let is_own =
        namespace.is_empty() || scope::namespace_of(op).ends_with(&format!("::{namespace}"));
    let stem = name
        .strip_suffix("Resource")
        .filter(|stem| !stem.is_empty());
    is_own.then(|| text::name(stem.unwrap_or(name)))
}
