//! The formatter. It compares the trees and the comments before and after by itself.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use opdef_fmt::{Error, format};
use opdef_fuzz::mutation;

fuzz_target!(|input: &[u8]| opdef_fuzz::run(input, || check(input)));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutation::apply(data, size, max_size, |text| {
        mutation::change_tokens(text, &mut fastrand::Rng::with_seed(seed.into()))
    })
});

fn check(input: &[u8]) {
    match format("t.opdef", input) {
        Ok(once) => assert_eq!(format("t.opdef", once.as_bytes()).unwrap(), once),
        Err(Error::Changed) => panic!("formatting changes the tree"),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
