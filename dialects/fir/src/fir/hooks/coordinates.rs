//! The path of `fir.coordinate_of`, which is written with the names of components and stored with
//! their positions.

use opdef_ir::{
    DenseArrayAttr, Inexpressible, Ir, List, Name, Printed, Result, SourceMark, SyntaxParser,
    SyntaxPrinter, Type,
};

use crate::fir::{
    ArrayType, BoxType, ClassType, CoordinateOfOp, HeapType, LlvmPtrType, PtrType, RecordType,
    RefType,
};

/// The entry of `field_indices` that stands for the next operand.
const OPERAND: i32 = i32::MIN;

/// `, %i, name {attrs} : (!fir.ref<...>, index) -> !fir.ref<f32>`. Names get their meaning from the
/// type after them.
pub fn parse_coordinates(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [coor, field_indices, base_type, base, _, address] = parser.fields();
    let mut steps = Vec::new();
    parser.expect(",")?;
    loop {
        let start = parser.mark();
        let name = parser
            .eat_identifier()
            .map(|name| (start, parser.context().name(name)));
        if name.is_none() {
            parser.parse_one(coor)?;
        }
        steps.push(name);
        if !parser.eat(",") {
            break;
        }
    }
    parser.parse_attrs(None)?;
    parser.expect(":")?;
    parser.expect("(")?;
    let whole = parser.parse_type()?;
    parser.push_type(base, whole);
    parser.set_attr(base_type, whole)?;
    if parser.eat(",") {
        parser.parse_field_types(coor)?;
    }
    parser.expect(")")?;
    parser.expect("->")?;
    let mut results = List::new();
    parser.parse_result_types(&mut results)?;
    for &ty in results.iter() {
        parser.push_type(address, ty);
    }

    if steps.iter().any(Option::is_some) {
        let positions = DenseArrayAttr::new(parser.ir(), positions(parser, whole, &steps)?);
        parser.set_attr(field_indices, positions)?;
    }
    Ok(())
}

pub fn print_coordinates(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let ir = printer.ir();
    let op = ir
        .dyn_cast::<CoordinateOfOp>(printer.op())
        .ok_or(Inexpressible)?;
    let mut ty = ir.type_of(op.base(ir));
    let coor = op.coor(ir);
    let steps: List<i32> = match op.field_indices(ir) {
        Some(steps) => steps.iter(ir).collect(),
        None => coor.iter().map(|_| OPERAND).collect(),
    };
    let names = steps.iter().filter(|&&step| step != OPERAND).count();
    let is_canonical = !steps.is_empty() && (names > 0) == op.field_indices(ir).is_some();
    if !is_canonical || steps.len() != names + coor.len() || op.base_type(ir) != ty {
        return Err(Inexpressible);
    }
    let mut operands = coor.iter();
    for &step in steps.iter() {
        printer.write(", ");
        if step == OPERAND {
            printer.print_value(*operands.next().ok_or(Inexpressible)?);
        } else {
            let position = usize::try_from(step).map_err(|_| Inexpressible)?;
            let (name, field) = components(ir, ty).nth(position).ok_or(Inexpressible)?;
            printer.write(ir.context().text(name));
            ty = field;
        }
    }
    printer.print_attrs(None);
    printer.write(" : ");
    printer.print_function_type(
        &ir.types_of(&ir.operands(op)),
        &ir.types_of(&ir.results(op)),
    );
    Ok(())
}

/// The `field_indices` for a path into `ty`, whose steps are names or, where `None`, operands.
fn positions(
    parser: &SyntaxParser<'_, '_>,
    mut ty: Type,
    steps: &[Option<(SourceMark, Name)>],
) -> Result<Vec<i32>> {
    let ir = parser.ir();
    let mut positions = Vec::with_capacity(steps.len());
    for &step in steps {
        let Some((start, wanted)) = step else {
            positions.push(OPERAND);
            continue;
        };
        let found = (0..)
            .zip(components(ir, ty))
            .find(|(_, (name, _))| *name == wanted);
        let Some((position, (_, component_type))) = found else {
            let name = ir.context().text(wanted);
            return Err(parser.error_at(
                start,
                format_args!("`{}` has no component `{name}`", ir.display(ty)),
            ));
        };
        positions.push(position);
        ty = component_type;
    }
    Ok(positions)
}

/// The names and types of the components of the derived type inside any addresses, descriptors and
/// arrays.
fn components(ir: &Ir, ty: Type) -> impl Iterator<Item = (Name, Type)> {
    let record = std::iter::successors(Some(ty), |&ty| element_type(ir, ty))
        .find_map(|ty| ir.dyn_cast::<RecordType>(ty));
    let lists = record.and_then(|record| record.field_names(ir).zip(record.field_types(ir)));
    lists
        .into_iter()
        .flat_map(|(names, types)| names.iter(ir).zip(types.iter(ir)))
}

/// The type inside an address, a descriptor or an array.
fn element_type(ir: &Ir, ty: Type) -> Option<Type> {
    ir.dyn_cast::<RefType>(ty)
        .map(|ty| ty.element(ir))
        .or_else(|| ir.dyn_cast::<ArrayType>(ty).map(|ty| ty.element(ir)))
        .or_else(|| ir.dyn_cast::<BoxType>(ty).map(|ty| ty.element(ir)))
        .or_else(|| ir.dyn_cast::<ClassType>(ty).map(|ty| ty.element(ir)))
        .or_else(|| ir.dyn_cast::<HeapType>(ty).map(|ty| ty.element(ir)))
        .or_else(|| ir.dyn_cast::<PtrType>(ty).map(|ty| ty.element(ir)))
        .or_else(|| ir.dyn_cast::<LlvmPtrType>(ty).map(|ty| ty.element(ir)))
}
