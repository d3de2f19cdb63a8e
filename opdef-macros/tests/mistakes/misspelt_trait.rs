#[opdef_macros::dialect]
mod toy {
    #[op]
    #[traits(comutative)]
    struct AddOp;
}

fn main() {}
