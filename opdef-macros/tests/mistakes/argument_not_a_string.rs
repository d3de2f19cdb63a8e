#[opdef_macros::dialect(name = toy)]
mod toy {
    #[op]
    struct AddOp;
}

fn main() {}
