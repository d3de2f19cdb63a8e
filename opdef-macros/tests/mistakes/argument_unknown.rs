#[opdef_macros::dialect(nmae = "toy")]
mod toy {
    #[op]
    struct AddOp;
}

fn main() {}
