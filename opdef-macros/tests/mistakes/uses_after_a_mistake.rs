#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[operand(signles)]
        lhs: Value,
    }

    mod hooks {
        pub fn check(_: super::AddOp) {}
    }
}

fn read(ir: &opdef_ir::Ir, add: toy::AddOp) -> opdef_ir::Value {
    toy::AddOp::builder(add.lhs(ir));
    add.lhs(ir)
}

fn main() {
    _ = (opdef_ir::Context::builder().dialect(toy::DIALECT), read);
}
