#[opdef_macros::dialect]
mod toy {
    #[enumeration]
    enum Side {
        Left,
    }
}

fn main() {}
