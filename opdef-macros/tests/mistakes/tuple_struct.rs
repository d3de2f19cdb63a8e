#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp(Value);
}

fn main() {}
