//! Types, attributes, enums, interfaces and annotations.

use opdef_ir::{Attr, Enumeration, Severity, Type};

use crate::all::{
    self, AlignAnnotation, CpuAnnotation, HotAnnotation, Order, PointerType, RangeAttr, RecordType,
};
use crate::base::{Mode, ModeAttr, Pointer};
use crate::start;

#[test]
fn types_and_attributes_are_made_and_read() {
    let (ref mut ir, ..) = start();
    let plain = PointerType::new(ir, Type::I8).unwrap();
    assert_eq!(
        (
            plain.element(ir),
            plain.space(ir),
            plain.alignment(ir),
            plain.volatile(ir)
        ),
        (Type::I8, 0, 8, false)
    );
    let full = PointerType::builder(Type::I8)
        .space(3)
        .alignment(2)
        .volatile(true)
        .build(ir)
        .unwrap();
    assert_eq!(
        (full.space(ir), full.alignment(ir), full.volatile(ir)),
        (3, 2, true)
    );
    let text = ir.display(full).to_string();
    let reread = ir.parse_type(&text).unwrap();
    assert_eq!(
        (ir.dyn_cast(reread), ir.dyn_cast::<PointerType>(Type::I8)),
        (Some(full), None)
    );
    assert!(PointerType::new(ir, plain).is_err());
    assert!(
        PointerType::builder(Type::I8)
            .space(13)
            .build(ir)
            .unwrap_err()
            .to_string()
            .contains("unlucky")
    );

    let range = RangeAttr::builder(1, 2).label("r").build(ir).unwrap();
    assert_eq!(
        (range.low(ir), range.ir(ir), range.label(ir)),
        (1, 2, Some(ir.context().name("r")))
    );
    assert!(RangeAttr::new(ir, 2, 1).is_err());
    assert_eq!(ModeAttr::new(ir, Mode::TOP).unwrap().value(ir), Mode::TOP);
}

#[test]
fn an_identified_type_is_declared_and_then_defined() {
    let (ref mut ir, ..) = start();
    let node = RecordType::declare(ir, "node").unwrap();
    assert_eq!(
        (node.name(ir), node.fields(ir), node.packed(ir)),
        (Some(ir.context().name("node")), None, false)
    );
    let pointer = PointerType::new(ir, node).unwrap();
    node.define(ir, [pointer], true).unwrap();
    assert_eq!(node.fields(ir).unwrap().to_list(ir), [Type::from(pointer)]);
    assert!(node.packed(ir) && node.define(ir, [Type::I1], true).is_err());
    let literal = RecordType::new(ir, [Type::I1]).unwrap();
    assert_eq!(
        (literal.name(ir), literal.fields(ir).unwrap().len(ir)),
        (None, 1)
    );
}

#[test]
fn enums_and_flags_have_their_text_names() {
    assert_eq!(Order::CASES, [Order::Relaxed, Order::SeqCst, Order::Huge]);
    assert_eq!(
        (
            Order::SeqCst.value(),
            Order::from_value(7),
            Order::from_value(1)
        ),
        (7, Some(Order::SeqCst), None)
    );
    assert_eq!(
        (Order::SeqCst.to_string(), "seq-cst".parse().ok()),
        ("seq-cst".to_owned(), Some(Order::SeqCst))
    );
    assert!("SeqCst".parse::<Order>().is_err());

    let mut mode = Mode::READ | Mode::WRITE;
    assert_eq!(
        (mode, !mode, mode & Mode::READ, mode ^ Mode::READ),
        (Mode::BOTH, Mode::TOP, Mode::READ, Mode::WRITE)
    );
    mode |= Mode::TOP;
    assert!(
        mode == Mode::all() && mode.contains(Mode::BOTH) && !Mode::READ.intersects(Mode::WRITE)
    );
    assert_eq!(
        [mode, Mode::empty()].map(|mode| mode.to_string()),
        ["both,top", "none"]
    );
    assert_eq!(
        ("top, read,write".parse().ok(), Mode::from_bits(4)),
        (Some(mode), None)
    );
}

#[test]
fn interfaces_give_their_members() {
    let (ref mut ir, [a, b, ..], _) = start();
    let op = all::GroupsOp::builder(a, a, Type::I1)
        .many([a, b])
        .build(ir)
        .unwrap();
    let call: all::Call = ir.dyn_cast(op).unwrap();
    assert_eq!(
        (
            call.callee(ir),
            &call.arguments(ir)[..],
            &call.weights(ir)[..]
        ),
        (None, &[a, b][..], &[1, 2][..])
    );
    assert!(!ir.isa::<all::Call>(ir.root()) && !ir.isa::<Pointer>(Type::I8));
    let pointer: Pointer = ir
        .dyn_cast(PointerType::new(ir, Type::I8).unwrap())
        .unwrap();
    assert_eq!(pointer.pointee(ir), Some(Type::I8));
}

#[test]
fn annotations_on_an_op() {
    let (ref mut ir, ..) = start();
    let op = ir.root();
    let name = CpuAnnotation::name(ir.context()).unwrap();
    assert_eq!(
        (CpuAnnotation::NAME, ir.context().text(name)),
        ("all.cpu", "all.cpu")
    );
    assert_eq!(
        [(); 2].map(|()| CpuAnnotation::apply(ir, op, "old").unwrap().len()),
        [0; 2]
    );
    let warning = CpuAnnotation::apply(ir, op, "new").unwrap().remove(0);
    assert!(warning.severity == Severity::Warning && warning.message.contains("\"old\""));
    assert_eq!(CpuAnnotation::get(ir, op), Some(ir.context().name("new")));
    ir.set_attr(op, name, Attr::UNIT).unwrap();
    assert_eq!(CpuAnnotation::get(ir, op), None);
    CpuAnnotation::remove(ir, op).unwrap();
    HotAnnotation::set(ir, op, true).unwrap();
    assert!(HotAnnotation::get(ir, op) && ir.attr(op, name).is_none());
}

#[test]
fn annotations_on_arguments_and_results() {
    let (ref mut ir, _, at) = start();
    let op = all::FunctionOp::builder(ir.context().function_type(&[Type::I1; 2], &[Type::I1]))
        .insert(ir, at)
        .unwrap();
    AlignAnnotation::set_on_argument(ir, op, 1, 8).unwrap();
    AlignAnnotation::set_on_result(ir, op, 0, 4).unwrap();
    assert_eq!(
        ir.display(op.arg_attrs(ir).unwrap()).to_string(),
        "[{}, {all.align = 8 : i64}]"
    );
    assert_eq!(
        [0, 1, 2].map(|at| AlignAnnotation::get_on_argument(ir, op, at)),
        [None, Some(8), None]
    );
    assert_eq!(AlignAnnotation::get_on_result(ir, op, 0), Some(4));
    assert!(AlignAnnotation::set_on_result(ir, op, 1, 4).is_err());
    ir.verify(op).unwrap();
    AlignAnnotation::remove_on_argument(ir, op, 1).unwrap();
    assert_eq!(op.arg_attrs(ir), None);
}

#[test]
fn the_verifier_checks_the_rules_of_an_attribute_that_is_set_as_its_enum() {
    let (ref mut ir, _, at) = start();
    let open = crate::base::OpenOp::builder(Mode::READ)
        .others([Mode::WRITE])
        .insert(ir, at)
        .unwrap();
    ir.verify(open).unwrap();
    open.set_others(ir, [Mode::READ, Mode::NONE]);
    let message = ir.verify(open).unwrap_err().to_string();
    assert_eq!(
        message,
        "error: `base.open`: `others` is not valid: `#base.access`: allows nothing"
    );
    open.set_access(ir, Mode::NONE);
    assert!(
        ir.verify(open)
            .unwrap_err()
            .to_string()
            .contains("`access` is not valid")
    );
}
