#[opdef_macros::dialect]
mod toy {
    #[op]
    #[with(Binary)]
    struct AddOp;
}

fn main() {}
