#[opdef_macros::dialect]
mod toy {
    #[op]
    #[verify(check_add)]
    struct AddOp;

    mod hooks {
        pub fn check_add(_: &opdef_ir::Ir, _: super::AddOp) -> bool {
            true
        }
    }
}

fn main() {}
