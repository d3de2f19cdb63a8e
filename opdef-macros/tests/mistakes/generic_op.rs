#[opdef_macros::dialect]
mod toy {
    #[op]
    struct AddOp<T>;
}

fn main() {}
