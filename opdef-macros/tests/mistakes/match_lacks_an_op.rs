#[opdef_macros::dialect]
mod toy {
    #[variants(op)]
    enum ToyOp {}

    #[op]
    struct LoadOp;

    #[op]
    struct StoreOp;
}

fn main() {
    let _ = |op: toy::ToyOp| {
        let toy::ToyOp::LoadOp(_) = op;
    };
}
