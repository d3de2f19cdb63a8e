//! Checks the enums that have a variant for each op, type or attribute of a dialect.

use super::Session;
use super::rust_names::item_header;
use crate::Diagnostic;
use crate::model::Variants;
use crate::naming::TypeKind;

pub(super) fn check_all(session: &mut Session<'_>) -> Vec<Variants> {
    let own = session.names.own;
    let mut all = Vec::new();
    for declared in own.variants.values() {
        let written = &declared.item;
        let dialect = match &written.dialect {
            None => own.name.clone(),
            Some(name) if name.text == *own.name || own.uses.contains_key(&name.text) => {
                name.text.as_str().into()
            }
            Some(name) => {
                let message = format!("`{name}` is not this dialect, or one that a `use` names");
                let used = Vec::from_iter(own.uses.keys().map(String::as_str));
                let diagnostic = Diagnostic::new(name.span, message).suggest(&name.text, &used);
                session.report.add(diagnostic);
                continue;
            }
        };
        all.push(Variants {
            header: item_header(TypeKind::Plain, declared.full_name.clone(), &written.header),
            closed: written.closed,
            kind: written.kind,
            dialect,
        });
    }
    all
}
