//! Prints a Tiny program as LLVM IR, or at an earlier stage.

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
    let (stop, file) = match &Vec::from_iter(std::env::args().skip(1))[..] {
        [flag, file] if flag == "--parsed" => (Some(Stage::Parsed), file.clone()),
        [flag, file] if flag == "--simplified" => (Some(Stage::Simplified), file.clone()),
        [flag, file] if flag == "--lowered" => (Some(Stage::Lowered), file.clone()),
        [file] if !file.starts_with('-') => (None, file.clone()),
        _ => return Err("usage: tiny [--parsed | --simplified | --lowered] FILE.tiny".into()),
    };
    let source = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    let ir = tiny::compile(&file, &source, stop.unwrap_or(Stage::Lowered))?;
    if stop.is_some() {
        print!("{ir}");
    } else {
        print!("{}", opdef_llvm_ir::translate(&ir, ir.root())?);
    }
    Ok(())
}
