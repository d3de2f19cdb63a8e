#[opdef_macros::dialect]
mod toy {
    #[op]
    #[efects(none)]
    struct AddOp;
}

fn main() {}
