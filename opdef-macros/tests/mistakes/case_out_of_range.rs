#[opdef_macros::dialect]
mod toy {
    #[enumeration(i8)]
    enum Side {
        Left = 1000,
    }
}

fn main() {}
