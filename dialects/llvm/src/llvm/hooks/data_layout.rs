//! The grammar of LLVM's data layout strings: specifications such as `i64:64`, joined by `-`.

use opdef_ir::{Attr, Error, Ir, Result};

/// Sizes and address spaces have 24 bits.
const NUMBER_LIMIT: u32 = 1 << 24;
/// Alignments have 16 bits.
const ALIGNMENT_LIMIT: u32 = 1 << 16;

/// A value, or what is wrong with a specification.
type Checked<T = ()> = std::result::Result<T, &'static str>;

pub fn check_data_layout(ir: &Ir, layout: Attr) -> Result<()> {
    let layout = layout
        .as_string()
        .map_or("", |name| ir.context().text(name));
    if layout.is_empty() {
        return Ok(());
    }
    layout.split('-').try_for_each(|specification| {
        check_specification(specification)
            .map_err(|fault| Error::new(format_args!("in `{specification}`, {fault}")))
    })
}

fn check_specification(specification: &str) -> Checked {
    if let Some(spaces) = specification.strip_prefix("ni:") {
        return spaces
            .split(':')
            .try_for_each(|space| positive(space).map(drop));
    }
    let mut characters = specification.chars();
    let letter = characters.next().ok_or("there is nothing to read")?;
    let rest = characters.as_str();
    let fields = Vec::from_iter(rest.split(':'));
    match (letter, fields.as_slice()) {
        ('e' | 'E', [""]) | ('m', ["", "a" | "e" | "l" | "m" | "o" | "w" | "x"]) | ('s', _) => {
            Ok(())
        }
        ('A' | 'G' | 'P', [space]) => number(space).map(drop),
        ('S', [stack]) => alignment(stack).map(drop),
        ('F', [function]) => alignment(
            function
                .strip_prefix(['i', 'n'])
                .ok_or("`i` or `n` must follow `F`")?,
        )
        .map(drop),
        ('n', widths) => widths
            .iter()
            .try_for_each(|width| positive(width).map(drop)),
        ('a', [size, required, preferred @ ..]) if size.is_empty() || number(size) == Ok(0) => {
            check_preferred(
                if number(required) == Ok(0) {
                    8
                } else {
                    alignment(required)?
                },
                preferred,
            )
        }
        ('i' | 'f' | 'v', [size, required, preferred @ ..]) => {
            let size = positive(size)?;
            let required = alignment(required)?;
            require(
                letter != 'i' || size != 8 || required == 8,
                "a byte must be aligned to 8 bits",
            )?;
            check_preferred(required, preferred)
        }
        ('p', [space, size, required, others @ ..]) if others.len() <= 2 => {
            check_pointer_space(space)?;
            let size = positive(size)?;
            check_preferred(alignment(required)?, &others[..others.len().min(1)])?;
            let index = others.get(1).map_or(Ok(size), |index| positive(index))?;
            require(index <= size, "the index is wider than the pointer")
        }
        _ => Err("the form is none that LLVM knows"),
    }
}

/// Checks what follows `p`: the flags `u` and `e`, an address space, and its name in parentheses.
fn check_pointer_space(text: &str) -> Checked {
    let unnamed = text
        .strip_suffix(')')
        .and_then(|text| text.split_once('('))
        .map_or(text, |(before, _)| before);
    let digits = unnamed.trim_start_matches(['u', 'e']);
    let space = if digits.is_empty() {
        0
    } else {
        number(digits)?
    };
    require(
        space != 0 || digits == unnamed,
        "address space 0 takes no flags",
    )
}

fn check_preferred(required: u32, preferred: &[&str]) -> Checked {
    match preferred {
        [] => Ok(()),
        [preferred] => require(
            alignment(preferred)? >= required,
            "the preferred alignment is below the required one",
        ),
        _ => Err("there are too many fields"),
    }
}

fn alignment(text: &str) -> Checked<u32> {
    let bits = number(text)?;
    require(
        bits.is_power_of_two() && (8..ALIGNMENT_LIMIT).contains(&bits),
        "an alignment must be a power of two from 8 to 32768",
    )?;
    Ok(bits)
}

fn positive(text: &str) -> Checked<u32> {
    let value = number(text)?;
    require(value > 0, "a number is 0 that must not be")?;
    Ok(value)
}

fn number(text: &str) -> Checked<u32> {
    let value = text
        .parse()
        .ok()
        .filter(|&value| value < NUMBER_LIMIT && !text.starts_with('+'));
    value.ok_or("a number of at most 24 bits is missing")
}

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}
