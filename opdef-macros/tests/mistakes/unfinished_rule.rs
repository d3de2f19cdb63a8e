#[opdef_macros::dialect]
mod toy {
    #[op]
    #[require(count >)]
    struct AddOp {
        count: i64,
    }
}

fn main() {}
