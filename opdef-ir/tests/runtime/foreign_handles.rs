//! A handle of another context causes a panic wherever it is stored or read.

use std::panic::{AssertUnwindSafe, catch_unwind};

use opdef_ir::builtin::{ModuleOp, UnrealizedConversionCastOp};
use opdef_ir::{
    At, Attr, AttrDef, AttrKind, Context, Ir, Location, LocationKind, Name, NamedAttr, Op, OpKind,
    OpState, Type, TypeDef, TypeKind,
};

use super::{add, context_with};

const DIALECT: &str = "dialect d; enum Side: i32 { left, right } attribute side { param value: Side; } attribute pair { param first: any; }
    type box { param element: type; } op holder { attr label: string = \"\"; attr anything: any?; }";

/// Made in the same order in each context, so that only the context tells two sets apart.
#[derive(Clone, Copy)]
struct Handles {
    name: Name,
    ty: Type,
    location: Location,
    kind: OpKind,
    type_def: TypeDef,
    attr_def: AttrDef,
    attrs: [Attr; 7],
}

fn setup() -> (Ir, Op, Handles) {
    let context = &context_with(DIALECT);
    let mut ir = Ir::new(context);
    let at = At::End(ir.body());
    let op = add(&mut ir, at, &[], 1);
    let name = context.name("label");
    let ty = context.function_type(&[Type::F64], &[]);
    let location = context.file_location("a.c", 1, 2);
    let right = context.integer_attr(Type::I32, 1).unwrap();
    let attr_def = context.attr_def("d.pair").unwrap();
    let attrs = [
        Attr::string(name),
        Attr::symbol(name),
        ty.into(),
        location.into(),
        context.array_attr(&[]),
        ir.dialect_attr(context.attr_def("d.side").unwrap(), &[Some(right)])
            .unwrap(),
        ir.dialect_attr(attr_def, &[Some(right)]).unwrap(),
    ];
    let handles = Handles {
        name,
        ty,
        location,
        kind: context.op_kind("d.holder").unwrap(),
        type_def: context.type_def("d.box").unwrap(),
        attr_def,
        attrs,
    };
    (ir, op, handles)
}

/// `enter` must accept the handles of its own context, and panic on those of another without
/// changing the IR.
#[track_caller]
fn check<T>(enter: impl Fn(&mut Ir, Op, Handles) -> T) {
    let (mut ir, op, own) = setup();
    let (_, _, foreign) = setup();
    let before = ir.to_string();
    let panic = catch_unwind(AssertUnwindSafe(|| enter(&mut ir, op, foreign)))
        .err()
        .expect("it was accepted");
    assert_eq!(
        panic.downcast_ref(),
        Some(&"the handle belongs to another context")
    );
    assert_eq!(ir.to_string(), before);
    enter(&mut ir, op, own);
}

fn holder(ir: &Ir) -> OpState {
    OpState::named(ir.context(), "d.holder").unwrap()
}

#[test]
fn types() {
    check(|ir, op, it| ir.set_type(ir.result(op, 0), it.ty));
    check(|ir, op, it| ir.add_block(ir.region(op, 0), &[it.ty]));
    check(|ir, _, it| ir.add_argument(ir.body(), it.ty, Location::UNKNOWN));
    check(|ir, _, it| {
        UnrealizedConversionCastOp::builder()
            .outputs([it.ty])
            .build(ir)
    });
    check(|ir, _, it| {
        OpState::named(ir.context(), "x.y")
            .unwrap()
            .result_types([it.ty])
            .build(ir)
    });
    check(|ir, _, it| ir.context().function_type(&[], &[it.ty]));
    check(|ir, _, it| ir.context().make_type(TypeKind::Tuple(&[it.ty])));
    check(|ir, _, it| ir.display(it.ty).to_string());
}

#[test]
fn attributes() {
    for index in 0..setup().2.attrs.len() {
        check(|ir, op, it| ir.set_attr(op, ir.context().name("x.note"), it.attrs[index]));
        for name in ["label", "anything"] {
            check(|ir, _, it| {
                holder(ir)
                    .attr(ir.context().name(name), it.attrs[index])
                    .build(ir)
            });
            check(|ir, _, it| {
                let op = holder(ir).build(ir)?;
                ir.set_attr(op, ir.context().name(name), it.attrs[index])
            });
        }
        check(|ir, _, it| ir.context().array_attr(&[it.attrs[index]]));
        check(|ir, _, it| ir.context().distinct_attr(it.attrs[index]));
        check(|ir, _, it| {
            ir.dialect_attr(
                ir.context().attr_def("d.pair").unwrap(),
                &[Some(it.attrs[index])],
            )
        });
        check(|ir, _, it| ir.display(it.attrs[index]).to_string());
    }
}

#[test]
fn names() {
    check(|ir, op, it| ir.set_attr(op, it.name, Attr::UNIT));
    check(|ir, op, it| ir.remove_attr(op, it.name));
    check(|ir, _, it| {
        let op = holder(ir).build(ir).unwrap();
        ir.attr(op, it.name)
    });
    check(|ir, _, it| holder(ir).attr(it.name, Attr::UNIT).build(ir));
    check(|ir, _, it| ModuleOp::builder().sym_name(it.name).build(ir));
    check(|ir, _, it| {
        ir.dyn_cast::<ModuleOp>(ir.root())
            .unwrap()
            .set_sym_name(ir, it.name)
    });
    check(|ir, op, it| ir.lookup_symbol_in(ir.parent_op(op).unwrap(), it.name));
    check(|ir, _, it| {
        ir.context()
            .dictionary_attr(&[NamedAttr::new(it.name, Attr::UNIT)])
    });
    check(|ir, _, it| {
        ir.context()
            .make_attr(AttrKind::NestedSymbol(&[it.name; 2]))
    });
    check(|ir, _, it| ir.context().text(it.name).len());
}

#[test]
fn locations() {
    check(|ir, op, it| ir.set_location(op, it.location));
    check(|ir, op, it| ir.set_value_location(ir.result(op, 0), it.location));
    check(|ir, _, it| ir.add_argument(ir.body(), Type::I32, it.location));
    check(|ir, _, it| holder(ir).location(it.location).build(ir));
    check(|ir, _, it| ModuleOp::builder().location(it.location).build(ir));
    check(|ir, _, it| {
        ir.context().make_location(LocationKind::CallSite {
            callee: it.location,
            caller: Location::UNKNOWN,
        })
    });
    check(|ir, _, it| ir.context().position(it.location));
}

#[test]
fn definitions() {
    check(|ir, _, it| OpState::new(it.kind).build(ir));
    check(|ir, _, it| ir.context().op_kind_name(it.kind));
    check(|ir, _, it| ir.dialect_type(it.type_def, &[Some(Type::I32.into())]));
    check(|ir, _, it| ir.dialect_attr(it.attr_def, &[Some(Attr::UNIT)]));
}

#[test]
fn constants_are_valid_everywhere() {
    let other = Context::builder().build().unwrap();
    let (mut ir, op, _) = setup();
    let ty = other.make_type(TypeKind::Index).unwrap();
    let attrs = [
        other.integer_attr(Type::I8, 7).unwrap(),
        other.string_attr(""),
        ty.into(),
        Location::UNKNOWN.into(),
    ];
    ir.set_type(ir.result(op, 0), ty);
    let array = ir.context().array_attr(&attrs);
    assert_eq!(
        ir.display(array).to_string(),
        r#"[7 : i8, "", index, loc(unknown)]"#
    );
}
