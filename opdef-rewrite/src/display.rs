//! Shows what a value holds.

use opdef_ir::__private::scalar_type;
use opdef_ir::{Datum, Ir, Type, TypeKind};

/// `datum` as MLIR prints an attribute of type `ty`, such as `100 : i8`, or `poison`.
pub fn display_datum(ir: &Ir, datum: &Datum, ty: Type) -> String {
    if let Some(attr) = datum.to_attr(ir.context(), ty) {
        return ir.display(attr).to_string();
    }
    let part_type = match ir.context().type_kind(ty) {
        TypeKind::Complex(part) => part,
        _ => scalar_type(ir, ty),
    };
    match datum {
        Datum::Poison => "poison".to_owned(),
        Datum::Splat(each) => display_datum(ir, each, part_type),
        Datum::List(parts) => {
            let shown = parts.iter().map(|part| display_datum(ir, part, part_type));
            format!("[{}]", Vec::from_iter(shown).join(", "))
        }
        Datum::Integer { signed, .. } => signed.to_string(),
        Datum::Float(number) => number.to_string(),
        _ => format!("a {}", ir.display(ty)),
    }
}
