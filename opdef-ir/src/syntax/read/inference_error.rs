//! Says why a type or an attribute could not be inferred.

use opdef_tables::{Field, Pattern};

use super::SyntaxParser;
use crate::eval::{Env, Scratch, This, Val};
use crate::ir::{brief, mismatch, type_list};
use crate::{Error, Type};

impl SyntaxParser<'_, '_> {
    /// Names the value that breaks its constraint, or else all those that `target` depends on.
    #[cold]
    pub(super) fn inference_error(&self, target: Field) -> Error {
        let name = self.field_name(target);
        let problem = match target {
            Field::Attr(_) => format!("`{name}` does not follow from this text"),
            _ => format!("the type of `{name}` does not follow from this text"),
        };
        let sources = self.sources_of(target);
        if let Some(fault) = sources.iter().find_map(|&source| self.wrong_type(source)) {
            return self.error_at_start(format_args!("{fault}, so {problem}"));
        }
        let facts = Vec::from_iter(sources.iter().filter_map(|&source| self.describe(source)));
        if facts.is_empty() {
            return self.error_at_start(problem);
        }
        self.error_at_start(format_args!("{problem}, where {}", facts.join(" and ")))
    }

    /// The fields that inferring `target` reads, also by way of others that have no type yet.
    fn sources_of(&self, target: Field) -> Vec<Field> {
        let mut sources = Vec::new();
        let mut pending = vec![target];
        while let Some(field) = pending.pop() {
            for (index, inference) in self.schema.inferences(field) {
                if inference.given && !self.parsed.givens.contains(&index) {
                    continue;
                }
                for &source in inference.reads {
                    if source == target || sources.contains(&source) {
                        continue;
                    }
                    sources.push(source);
                    if self.describe(source).is_none() {
                        pending.push(source);
                    }
                }
            }
        }
        sources
    }

    /// What the text has given for `field`, if anything.
    fn describe(&self, field: Field) -> Option<String> {
        let ir = self.parser.ir();
        let name = self.field_name(field);
        if let Field::Attr(index) = field {
            let value = self.parsed.attrs[usize::from(index)]?;
            return Some(format!("`{name}` is `{}`", brief(ir, value)));
        }
        let types: Vec<Type> = self.parsed.types_of(field).collect();
        (!types.is_empty()).then(|| format!("`{name}` is {}", type_list(ir, &types)))
    }

    /// The message for a type of `field` that breaks its constraint.
    fn wrong_type(&self, field: Field) -> Option<String> {
        let ir = self.parser.ir();
        let info = self.schema.info?;
        let group = match field {
            Field::Operand(index) => &info.linked(ir).operands[usize::from(index)],
            Field::Result(index) => &info.linked(ir).results[usize::from(index)],
            _ => return None,
        };
        // A constraint that reads other fields may fail only because they have no type yet.
        if !is_self_contained(group.tables.pattern) {
            return None;
        }
        let test = group.test.as_ref()?;
        let mut scratch = Scratch::default();
        let env = &mut Env::new(ir, This::Draft(info, self.parsed), &mut scratch);
        let mut types = self.parsed.types_of(field);
        let wrong = types.find(|&ty| !test.run(env, &Val::Type(ty)))?;
        Some(mismatch(ir, group.tables.name, group.tables.text, wrong))
    }
}

/// Whether `pattern` holds no expression, and so cannot read a field. A named constraint sees none.
fn is_self_contained(pattern: &Pattern) -> bool {
    match *pattern {
        Pattern::Equals(_) | Pattern::Where(_) => false,
        Pattern::Container(_, inner) | Pattern::Each(inner) | Pattern::Not(inner) => {
            is_self_contained(inner)
        }
        Pattern::AnyOf(parts) | Pattern::AllOf(parts) => parts.iter().all(is_self_contained),
        Pattern::Type(_, params) | Pattern::Attribute(_, params) => {
            params.iter().all(|(_, param)| is_self_contained(param))
        }
        _ => true,
    }
}
