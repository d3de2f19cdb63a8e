//! What the fuzz targets share.

pub mod mutation;
#[cfg(any(feature = "definitions", feature = "ir"))]
#[path = "../../tests/dialects/random_pipeline.rs"]
mod random_pipeline;
#[cfg(any(feature = "definitions", feature = "ir"))]
pub mod text;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Mutex, Once};
use std::{env, fs};

/// The place and the message of the first panic for the current input.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

/// Runs `check`. If `FINDINGS` names a folder, a panic does not end the run: the folder keeps the
/// shortest input for each message.
pub fn run(input: &[u8], check: impl FnOnce()) {
    let Some(folder) = env::var_os("FINDINGS") else {
        return check();
    };
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        panic::set_hook(Box::new(|info| {
            _ = PANIC.lock().unwrap().get_or_insert(info.to_string())
        }))
    });
    if panic::catch_unwind(AssertUnwindSafe(check)).is_ok() {
        return;
    }
    let message = PANIC.lock().unwrap().take().unwrap_or_default();
    let mut hasher = DefaultHasher::new();
    // Names and numbers in a message come from the input.
    let words = message
        .lines()
        .nth(1)
        .unwrap_or_default()
        .split(['`', '\'', '"'])
        .step_by(2)
        .flat_map(str::chars);
    (
        message.lines().next(),
        String::from_iter(words.filter(char::is_ascii_alphabetic).take(80)),
    )
        .hash(&mut hasher);
    let path = Path::new(&folder).join(format!("panic-{:016x}", hasher.finish()));
    if !fs::metadata(&path).is_ok_and(|known| known.len() <= input.len() as u64) {
        fs::write(&path, input).unwrap();
        fs::write(path.with_extension("txt"), message).unwrap();
    }
}
