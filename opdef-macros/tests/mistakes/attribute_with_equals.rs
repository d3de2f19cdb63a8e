#[opdef_macros::dialect]
mod toy {
    #[op]
    #[syntax = "attrs"]
    struct AddOp;
}

fn main() {}
