#[opdef_macros::dialect]
mod toy {
    #[op]
    #[ty]
    struct AddOp;
}

fn main() {}
