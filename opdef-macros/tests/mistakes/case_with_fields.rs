#[opdef_macros::dialect]
mod toy {
    #[enumeration(i32)]
    enum Side {
        Left(i32),
    }
}

fn main() {}
