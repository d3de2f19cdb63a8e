#[opdef_macros::dialect]
mod toy {
    #[ty]
    struct RefType {
        element: Value,
    }
}

fn main() {}
