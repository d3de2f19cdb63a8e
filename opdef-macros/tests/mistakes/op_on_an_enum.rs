#[opdef_macros::dialect]
mod toy {
    #[op]
    enum AddOp {}
}

fn main() {}
