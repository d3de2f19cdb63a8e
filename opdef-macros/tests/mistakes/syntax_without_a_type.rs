#[opdef_macros::dialect]
mod toy {
    #[op]
    #[syntax(input attrs)]
    struct AddOp {
        input: Value,
    }
}

fn main() {}
