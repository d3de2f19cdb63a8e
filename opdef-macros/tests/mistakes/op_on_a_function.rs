#[opdef_macros::dialect]
mod toy {
    #[op]
    fn add() {}
}

fn main() {}
