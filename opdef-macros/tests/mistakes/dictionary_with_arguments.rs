#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp {
        #[dictionary(yes)]
        tag: i32,
    }
}

fn main() {}
