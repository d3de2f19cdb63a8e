#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[default("eight")]
        alignment: i64,
    }
}

fn main() {}
