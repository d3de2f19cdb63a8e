//! The flags of an `omp.map.info`, which its custom form spells and orders otherwise than their attribute does.

use opdef_ir::{Inexpressible, Printed, Result, SyntaxParser, SyntaxPrinter};

use super::{MapFlags, MapFlagsAttr, MapInfoOp};

/// Each word and its flags, in the order of printing.
const WORDS: [(&str, MapFlags); 21] = [
    ("always", MapFlags::ALWAYS),
    ("implicit", MapFlags::IMPLICIT),
    ("ompx_hold", MapFlags::OMPX_HOLD),
    ("close", MapFlags::CLOSE),
    ("present", MapFlags::PRESENT),
    ("tofrom", MapFlags::TO.union(MapFlags::FROM)),
    ("to", MapFlags::TO),
    ("from", MapFlags::FROM),
    ("delete", MapFlags::DELETE),
    ("return_param", MapFlags::RETURN_PARAM),
    ("storage", MapFlags::STORAGE),
    ("private", MapFlags::PRIVATE),
    ("literal", MapFlags::LITERAL),
    ("attach", MapFlags::ATTACH),
    ("attach_always", MapFlags::ATTACH_ALWAYS),
    ("attach_none", MapFlags::ATTACH_NONE),
    ("attach_auto", MapFlags::ATTACH_AUTO),
    ("ref_ptr", MapFlags::REF_PTR),
    ("ref_ptee", MapFlags::REF_PTEE),
    ("ref_ptr_ptee", MapFlags::REF_PTR_PTEE),
    ("is_device_ptr", MapFlags::IS_DEVICE_PTR),
];

/// The words for no flags. The second is what older versions of Flang wrote.
const EMPTY_WORDS: [&str; 2] = ["none", "exit_release_or_enter_alloc"];

/// Reads `always, tofrom`.
pub(super) fn parse_map_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
    let [map_type] = parser.fields();
    let mut flags = MapFlags::NONE;
    parser.parse_separated(|parser| {
        let start = parser.mark();
        let word = parser.parse_identifier()?;
        match WORDS.iter().find(|(known, _)| *known == word) {
            Some(&(_, more)) => flags |= more,
            None if EMPTY_WORDS.contains(&word) => {}
            None => {
                return Err(parser.error_at(
                    start,
                    format_args!("`{word}` is not a way to map a variable"),
                ));
            }
        }
        Ok(())
    })?;
    let flags = MapFlagsAttr::new(parser.ir(), flags)?;
    parser.set_attr(map_type, flags)
}

pub(super) fn print_map_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let mut left = printer
        .ir()
        .dyn_cast::<MapInfoOp>(printer.op())
        .ok_or(Inexpressible)?
        .map_type(printer.ir());
    if left.is_empty() {
        printer.write(EMPTY_WORDS[0]);
    }
    let words = WORDS.iter().filter(|&&(_, flags)| {
        let is_set = left.contains(flags);
        if is_set {
            left -= flags;
        }
        is_set
    });
    printer.print_separated(words, |printer, (word, _)| printer.write(word));
    Ok(())
}
