#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        lhs: Value,
        lhs: Value,
    }
}

fn main() {}
