#[opdef_macros::dialect]
mod toy {
    definitions! {
        constraint Small = i8 |;
    }
}

fn main() {}
