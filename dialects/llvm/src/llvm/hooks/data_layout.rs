//! The grammar of LLVM's data layout strings: specifications such as `i64:64`, joined by `-`.

use std::collections::HashSet;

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
    let mut space_names = HashSet::new();
    layout.split('-').try_for_each(|specification| {
        check_specification(specification, &mut space_names)
            .map_err(|fault| Error::new(format_args!("in `{specification}`, {fault}")))
    })
}

/// `space_names` holds the names that earlier specifications have given to address spaces.
fn check_specification<'a>(specification: &'a str, space_names: &mut HashSet<&'a str>) -> Checked {
    if let Some(spaces) = specification.strip_prefix("ni:") {
        return spaces
            .split(':')
            .try_for_each(|space| positive(space).map(drop));
    }
    let mut characters = specification.chars();
    let letter = characters.next().ok_or("the specification is empty")?;
    let rest = characters.as_str();
    let fields = Vec::from_iter(rest.split(':'));
    match (letter, fields.as_slice()) {
        ('e' | 'E', [""]) | ('m', ["", "a" | "e" | "l" | "m" | "o" | "w" | "x"]) | ('s', _) => {
            Ok(())
        }
        ('A' | 'G' | 'P', [space]) => number(space).map(drop),
        ('S', [stack]) => alignment(stack).map(drop),
        ('F', [function]) => {
            let bits = function
                .strip_prefix(['i', 'n'])
                .ok_or("`i` or `n` must follow `F`")?;
            alignment(bits).map(drop)
        }
        ('n', widths) => widths
            .iter()
            .try_for_each(|width| positive(width).map(drop)),
        ('a', [size, required, preferred @ ..]) if size.is_empty() || number(size) == Ok(0) => {
            let required = match number(required)? {
                0 => 8,
                _ => alignment(required)?,
            };
            check_preferred(required, preferred)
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
            check_pointer_space(space, space_names)?;
            let size = positive(size)?;
            check_preferred(alignment(required)?, &others[..others.len().min(1)])?;
            let index = others.get(1).map_or(Ok(size), |index| positive(index))?;
            require(index <= size, "the index is wider than the pointer")
        }
        _ => Err("this is not a specification that LLVM knows"),
    }
}

/// Checks what follows `p`: the flags `u` and `e`, an address space, and its name in parentheses.
fn check_pointer_space<'a>(text: &'a str, space_names: &mut HashSet<&'a str>) -> Checked {
    let unnamed = match text.strip_suffix(')').and_then(|text| text.split_once('(')) {
        Some((unnamed, name)) => {
            require(!name.is_empty(), "the name of the address space is empty")?;
            require(
                !matches!(name, "A" | "G" | "P"),
                "the names `A`, `G` and `P` are reserved",
            )?;
            require(
                space_names.insert(name),
                "the name of the address space is given twice",
            )?;
            unnamed
        }
        None => text,
    };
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
    require(
        value > 0,
        "a size, a width or an address space cannot be 0 here",
    )?;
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
