#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[operand]
        lhs: i32,
    }
}

fn main() {}
