//! What the readers of definitions, of IR and of TableGen all do with a file as someone saved it.

use std::borrow::Cow;
use std::fmt;

/// A kind of file that may be given in place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Text in UTF-16 or UTF-32.
    WideText,
    /// What `mlir-opt --emit-bytecode` writes.
    MlirBytecode,
    /// A `.bc` file.
    LlvmBitcode,
    /// A `.ll` file.
    LlvmIr,
    /// MLIR's text.
    Mlir,
    /// A `.opdef` file.
    Definitions,
    /// A `.td` file.
    TableGen,
    /// Source in fixed or free form.
    Fortran,
}

impl Format {
    /// What `text` looks like. This is a guess, to be made only about text that has been refused.
    pub fn guess(text: &[u8]) -> Option<Self> {
        match text {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some(Self::WideText),
            [b'M', b'L', 0xEF, b'R', ..] => Some(Self::MlirBytecode),
            [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => Some(Self::LlvmBitcode),
            [1..=255, 0, _, 0, ..] | [0, _, 0, 1..=255, ..] => Some(Self::WideText),
            _ => {
                let start = String::from_utf8_lossy(&text[..text.len().min(1 << 16)]);
                start
                    .trim_start_matches('\u{feff}')
                    .split(['\n', '\r'])
                    .find_map(|line| Self::of_line(line.trim()))
            }
        }
    }

    /// The format, if only one has such a line.
    fn of_line(line: &str) -> Option<Self> {
        let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        let has_only_words = || {
            line.chars()
                .all(|it| it.is_ascii_alphanumeric() || " \t_".contains(it))
        };
        // As in `dialect.op private @name`.
        let is_op_with_symbol = || {
            let name = line.split(' ').next().and_then(|word| word.split_once('.'));
            let is_word = |word: &str| {
                !word.is_empty()
                    && word
                        .chars()
                        .all(|it| it.is_ascii_alphanumeric() || it == '_')
            };
            name.is_some_and(|(dialect, op)| is_word(dialect) && is_word(op)) && line.contains(" @")
        };
        let is_fortran = || {
            let lowercase = line.to_ascii_lowercase();
            match Vec::from_iter(
                lowercase
                    .split([' ', '\t', '('])
                    .filter(|word| !word.is_empty()),
            )[..]
            {
                ["subroutine", _, ..] | ["implicit", "none"] => true,
                ["program", _] | ["end", ..] => has_only_words(),
                _ => false,
            }
        };
        if starts(&[
            "; ModuleID",
            "source_filename =",
            "target datalayout =",
            "target triple =",
            "define ",
            "declare ",
        ]) {
            Some(Self::LlvmIr)
        } else if starts(&[
            "module {",
            "module attributes",
            "module @",
            "\"builtin.module\"",
        ]) || is_op_with_symbol()
        {
            Some(Self::Mlir)
        } else if starts(&["dialect ", "op "]) && line.ends_with([';', '{']) {
            Some(Self::Definitions)
        } else if starts(&["def ", "class "]) && line.contains(':')
            || starts(&["include \""]) && line.ends_with(".td\"")
        {
            Some(Self::TableGen)
        } else {
            is_fortran().then_some(Self::Fortran)
        }
    }
}

/// Says what the file is, and what to do with it.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WideText => "this text is in UTF-16 or UTF-32; save it as UTF-8",
            Self::MlirBytecode => "this is MLIR bytecode; `mlir-opt` turns it into text",
            Self::LlvmBitcode => {
                "this is LLVM bitcode; `mlir-translate --import-llvm` turns it into MLIR"
            }
            Self::LlvmIr => {
                "this looks like LLVM IR; `mlir-translate --import-llvm` turns it into MLIR"
            }
            Self::Mlir => "this looks like IR in MLIR's text form, which `opdef opt` reads",
            Self::Definitions => {
                "this looks like opdef definitions, which `opdef check` and `--load` read"
            }
            Self::TableGen => "this looks like TableGen; `opdef import` turns it into definitions",
            Self::Fortran => "this looks like Fortran; `flang -fc1 -emit-fir` turns it into MLIR",
        })
    }
}

/// `text` without a byte-order mark, and with line feeds if its lines end in carriage returns alone.
pub fn plain(text: &[u8]) -> Cow<'_, [u8]> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    if text.trim_ascii_end().contains(&b'\n') || !text.contains(&b'\r') {
        return text.into();
    }
    text.iter()
        .map(|&byte| if byte == b'\r' { b'\n' } else { byte })
        .collect()
}
