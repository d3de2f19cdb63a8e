#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp;

    #[op]
    #[text("add")]
    struct SumOp;
}

fn main() {}
