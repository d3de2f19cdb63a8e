//! Checks definitions: `check [-I DIRECTORY]... FILE...`

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut loader = opdef_dsl::Loader::new();
    let mut status = ExitCode::SUCCESS;
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        if argument == "-I" {
            loader.search_directory(arguments.next().unwrap_or_default());
        } else if let Err(error) = loader.load(&argument) {
            eprintln!("{error}\n");
            status = ExitCode::FAILURE;
        }
    }
    status
}
