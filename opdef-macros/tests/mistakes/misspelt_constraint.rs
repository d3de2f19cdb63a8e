#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[operand(signles)]
        lhs: Value,
    }
}

fn main() {}
