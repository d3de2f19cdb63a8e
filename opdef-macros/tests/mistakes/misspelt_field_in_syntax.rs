#[opdef_macros::dialect]
mod toy {
    #[op]
    #[syntax(inpt attrs)]
    struct AddOp {
        #[operand(i32)]
        input: Value,
    }
}

fn main() {}
