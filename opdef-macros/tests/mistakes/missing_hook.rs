#[opdef_macros::dialect]
mod toy {
    #[op]
    #[verify(check_add)]
    struct AddOp;

    mod hooks {}
}

fn main() {}
