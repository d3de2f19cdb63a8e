#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[opperand(i32)]
        lhs: Value,
    }
}

fn main() {}
