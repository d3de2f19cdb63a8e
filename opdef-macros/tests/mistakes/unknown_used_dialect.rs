#[opdef_macros::dialect(uses(super::arith))]
mod toy {
    #[op]
    struct AddOp;
}

fn main() {}
