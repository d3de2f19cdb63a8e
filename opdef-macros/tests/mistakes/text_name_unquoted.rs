#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[text(in)]
        input: Value,
    }
}

fn main() {}
