//! What the public types promise, beyond their signatures.

use std::error::Error;

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{At, Attr, Context, IntoAttr, Ir, Location, Type};

use super::{add, open_context};

const _: () = {
    const fn error<T: Error + Send + Sync + 'static>() {}
    const fn shareable<T: Send + Sync + 'static>() {}
    error::<opdef_ir::Error>();
    error::<opdef_ir::Inexpressible>();
    shareable::<(
        Context,
        opdef_ir::ContextBuilder,
        opdef_ir::OpState,
        opdef_ir::Dominance,
        opdef_ir::Mapping,
    )>();
    shareable::<(
        opdef_ir::ParseOptions,
        opdef_ir::PrintOptions,
        opdef_ir::builtin::ModuleOpBuilder,
    )>();
};

#[test]
fn plain_values_become_attributes_of_their_own_sort() {
    fn check(value: impl IntoAttr<Attr>, expected: &str) {
        let ir = Ir::new(&open_context());
        assert_eq!(
            ir.display(value.into_attr(ir.context())).to_string(),
            expected
        );
    }
    check(true, "true");
    check(-3_i8, "-3 : i8");
    check(i64::MAX, "9223372036854775807 : i64");
    check(1.5_f32, "1.500000e+00 : f32");
    check("text", "\"text\"");
    check(Type::I32, "i32");
}

#[test]
fn a_symbol_is_declared_once() {
    let ir = &mut Ir::new(&open_context());
    let user = add(ir, At::End(ir.body()), &[], 0);
    let name = ir.context().name("inner");
    let declare = |ir: &mut Ir, at| ModuleOp::builder().sym_name(name).insert(ir, at);
    let [first, second] = [(); 2].map(|()| ir.get_or_declare_symbol(user, name, declare).unwrap());
    assert_eq!(Vec::from_iter(ir.ops(ir.body())), [user, first]);
    assert_eq!(
        (second, ir.lookup_symbol(user, "inner")),
        (first, Some(first))
    );
    ir.detach(user);
    assert!(
        ir.get_or_declare_symbol(user, name, declare)
            .unwrap_err()
            .to_string()
            .contains("in no symbol table")
    );
}

#[test]
fn a_file_location_has_a_position() {
    let ir = Ir::new(&open_context());
    let location = ir.context().file_location("a.c", 3, 7);
    assert_eq!(
        ir.context().position(location).unwrap().to_string(),
        "a.c:3:7"
    );
    assert_eq!(
        [location.into(), Attr::UNIT].map(|attr| ir.dyn_cast::<Location>(attr)),
        [Some(location), None]
    );
}
