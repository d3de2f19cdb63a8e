#[opdef_macros::dialect]
mod toy {
    #[enumeration(i32)]
    enum Ordering {
        Relaxed,
    }

    #[op]
    struct AddOp {
        ordering: Ordring,
    }
}

fn main() {}
