#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        pair: (i32, i32),
    }
}

fn main() {}
