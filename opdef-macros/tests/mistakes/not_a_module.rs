#[opdef_macros::dialect]
struct Toy;

fn main() {}
