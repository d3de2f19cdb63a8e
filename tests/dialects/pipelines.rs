//! Valid IR stays valid under random pipelines.

use super::{context, files, parse, random_pipeline, read, valid_files};

const ROUNDS: usize = 2;

/// The other programs take too long in a debug build.
const MAX_PROGRAM_BYTES: usize = 30_000;

#[test]
fn valid_ir_stays_valid() {
    let context = context();
    let first_seed: u64 = std::env::var("OPDEF_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut seeds = first_seed..;
    let programs = files("fortran")
        .into_iter()
        .map(|path| (path.clone(), read(&path)));
    let programs = programs.filter(|(_, text)| text.len() <= MAX_PROGRAM_BYTES);
    let mut changes = 0;
    for (path, text) in valid_files().chain(programs) {
        let ir = parse(&context, &path, &text);
        for seed in seeds.by_ref().take(ROUNDS) {
            println!("{}, seed {seed}", path.display());
            changes += usize::from(random_pipeline::check(&ir, seed).unwrap());
        }
    }
    assert!(changes > 50, "{changes}");
}
