#[opdef_macros::dialect]
mod toy {
    #[interface(op)]
    trait Cost {}

    #[op]
    #[implements(Cost)]
    struct LoadOp;
}

fn main() {}
