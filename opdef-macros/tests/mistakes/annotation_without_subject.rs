#[opdef_macros::dialect]
mod toy {
    #[annotation]
    struct CpuAnnotation(String);
}

fn main() {}
