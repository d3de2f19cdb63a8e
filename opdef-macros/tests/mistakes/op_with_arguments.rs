#[opdef_macros::dialect]
mod toy {
    #[op("add")]
    struct AddOp;
}

fn main() {}
