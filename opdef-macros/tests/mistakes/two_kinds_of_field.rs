#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[operand]
        #[result]
        lhs: Value,
    }
}

fn main() {}
