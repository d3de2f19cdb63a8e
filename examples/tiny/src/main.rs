//! Prints a Tiny program in the LLVM dialect, or at an earlier stage.

use std::error::Error;
use std::process::ExitCode;

use tiny::Stage;

fn main() -> ExitCode {
    match run().inspect_err(|error| eprintln!("{error}")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let (stage, file) = match &Vec::from_iter(std::env::args().skip(1))[..] {
        [flag, file] if flag == "--parsed" => (Stage::Parsed, file.clone()),
        [flag, file] if flag == "--simplified" => (Stage::Simplified, file.clone()),
        [file] if !file.starts_with('-') => (Stage::Lowered, file.clone()),
        _ => return Err("usage: tiny [--parsed | --simplified] FILE.tiny".into()),
    };
    let source = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    print!("{}", tiny::compile(&file, &source, stage)?);
    Ok(())
}
