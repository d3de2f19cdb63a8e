//! Prints a program on matrices as LLVM IR, or with `--loops` in scf and memref.

use std::error::Error;
use std::process::ExitCode;

fn main() -> ExitCode {
    match run().inspect_err(|error| eprintln!("{error}")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (stops_at_loops, file) = match &arguments[..] {
        [flag, file] if flag == "--loops" => (true, file),
        [file] if !file.starts_with('-') => (false, file),
        _ => return Err("usage: matrices [--loops] FILE.mlir".into()),
    };
    let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let ir = matrices::to_loops(file, &text)?;
    if stops_at_loops {
        print!("{ir}");
    } else {
        print!("{}", matrices::to_llvm_ir(ir)?);
    }
    Ok(())
}
