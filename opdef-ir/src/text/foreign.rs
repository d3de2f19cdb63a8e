//! Files that are given in place of MLIR text by mistake.

const LLVM_STARTS: &[&str] = &[
    "; ModuleID",
    "source_filename ",
    "target datalayout",
    "target triple",
    "define ",
    "declare ",
    "; Function Attrs",
];

const FORTRAN_UNITS: &[&str] =
    &["program", "subroutine", "function", "module", "submodule", "use", "implicit", "recursive", "pure", "elemental"];

/// Says what `text`, which starts at a token, is if it cannot be MLIR and is something well known.
pub(super) fn recognize(text: &[u8]) -> Option<&'static str> {
    Some(match text {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, _, 0, ..] => "this text is in UTF-16; save it as UTF-8",
        [b'M', b'L', 0xEF, b'R', ..] => "this is MLIR bytecode; `mlir-opt` turns it into text",
        [b'B', b'C', 0xC0, 0xDE, ..] => "this is LLVM bitcode; `mlir-translate --import-llvm` turns it into MLIR",
        _ if LLVM_STARTS.iter().any(|start| text.starts_with(start.as_bytes())) => {
            "this is LLVM IR; `mlir-translate --import-llvm` turns it into MLIR"
        }
        _ if is_fortran(text) => "this looks like Fortran; `flang -fc1 -emit-fir` turns it into MLIR",
        _ => return None,
    })
}

fn is_fortran(text: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&text[..text.len().min(80)]).to_lowercase();
    let mut words = start.lines().next().unwrap_or_default().split_whitespace();
    match (words.next().unwrap_or_default(), words.next()) {
        ("!" | "!>" | "!!" | "!$omp" | "c" | "*" | "*>", _) => true,
        (first, _) if first.starts_with("!*") || first.starts_with("!=") => true,
        (first, Some(second)) => {
            FORTRAN_UNITS.contains(&first)
                && second.starts_with(char::is_alphabetic)
                && !second.starts_with("attributes")
        }
        _ => false,
    }
}
