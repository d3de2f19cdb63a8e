#[opdef_macros::dialect]
mod toy {
    #[op]
    struct Add;
}

fn main() {}
