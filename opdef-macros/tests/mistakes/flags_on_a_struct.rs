#[opdef_macros::dialect]
mod toy {
    #[flags(i32)]
    struct Mode;
}

fn main() {}
