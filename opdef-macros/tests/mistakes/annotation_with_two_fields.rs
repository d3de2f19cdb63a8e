#[opdef_macros::dialect]
mod toy {
    #[annotation(on any)]
    struct CpuAnnotation(String, String);
}

fn main() {}
