#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        callee: String,
        callee_attr_name: Value,
    }
}

fn main() {}
