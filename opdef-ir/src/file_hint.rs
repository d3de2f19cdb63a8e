//! Recognizes a file that was given in place of another, to add a hint to the error that reading it
//! gave.
//!
//! Only a signature at the start of the file and its extension count. A guess from the text would
//! mislead whenever a file of the right kind had a mistake.

use std::fmt;
use std::path::Path;

/// What a file appears to be. It displays as a sentence that says what to do with such a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileHint {
    /// Text in UTF-16 or UTF-32.
    WideText,
    /// What `mlir-opt --emit-bytecode` writes.
    MlirBytecode,
    /// What `clang -c -emit-llvm` writes.
    LlvmBitcode,
    /// A `.ll` file.
    LlvmIr,
    /// A `.mlir` file.
    Mlir,
    /// A `.opdef` file.
    Definitions,
    /// A `.td` file.
    TableGen,
    /// A `.f` or `.f90` file, or the like.
    Fortran,
}

/// The hint for a file with these contents. A reader leaves out the hint that names its own format.
pub fn file_hint(bytes: &[u8], path: Option<&Path>) -> Option<FileHint> {
    from_signature(bytes).or_else(|| from_extension(path?))
}

fn from_signature(bytes: &[u8]) -> Option<FileHint> {
    match bytes {
        [b'M', b'L', 0xEF, b'R', ..] => Some(FileHint::MlirBytecode),
        [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => Some(FileHint::LlvmBitcode),
        // A byte-order mark.
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some(FileHint::WideText),
        // Without one, an ASCII character has a zero byte beside it.
        [1..=255, 0, _, 0, ..] | [0, _, 0, 1..=255, ..] => Some(FileHint::WideText),
        _ => None,
    }
}

fn from_extension(path: &Path) -> Option<FileHint> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "ll" => Some(FileHint::LlvmIr),
        "mlir" => Some(FileHint::Mlir),
        "opdef" => Some(FileHint::Definitions),
        "td" => Some(FileHint::TableGen),
        "f" | "for" | "f77" | "f90" | "f95" | "f03" | "f08" | "f18" => Some(FileHint::Fortran),
        _ => None,
    }
}

impl fmt::Display for FileHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WideText => "this text is in UTF-16 or UTF-32; save it as UTF-8",
            Self::MlirBytecode => "this is MLIR bytecode; `mlir-opt` turns it into text",
            Self::LlvmBitcode => {
                "this is LLVM bitcode; `mlir-translate --import-llvm` turns it into MLIR"
            }
            Self::LlvmIr => {
                "the file's extension is that of LLVM IR, which `mlir-translate --import-llvm` turns into MLIR"
            }
            Self::Mlir => "the file's extension is that of MLIR's text, which `opdef opt` reads",
            Self::Definitions => {
                "the file's extension is that of opdef definitions, which `opdef check` and `--load` read"
            }
            Self::TableGen => {
                "the file's extension is that of TableGen, which `opdef import` turns into definitions"
            }
            Self::Fortran => {
                "the file's extension is that of Fortran, which `flang -fc1 -emit-fir` turns into MLIR"
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_comes_before_the_extension() {
        let path = Some(Path::new("a.F90"));
        assert_eq!(file_hint(b"BC\xC0\xDE", path), Some(FileHint::LlvmBitcode));
        assert_eq!(file_hint(b"end", path), Some(FileHint::Fortran));
    }

    #[test]
    fn lines_give_no_hint() {
        assert_eq!(file_hint(b"program a\nend\n", None), None);
        assert_eq!(file_hint(b"; ModuleID", Some(Path::new("a.txt"))), None);
    }
}
