//! The text of an `omp.map.info`'s flags, which differs from that of their attribute, and a rule
//! about those flags.

use std::collections::HashSet;

use opdef_ir::{Error, Inexpressible, Ir, Printed, Result, SyntaxParser, SyntaxPrinter};

use crate::omp::{MapFlags, MapFlagsAttr, MapInfoOp, TargetUpdateOp};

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
pub fn parse_map_type(parser: &mut SyntaxParser<'_, '_>) -> Result<()> {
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

pub fn print_map_type(printer: &mut SyntaxPrinter<'_, '_>) -> Printed {
    let ir = printer.ir();
    let map: MapInfoOp = ir.dyn_cast(printer.op()).ok_or(Inexpressible)?;
    let mut unprinted = map.map_type(ir);
    if unprinted.is_empty() {
        printer.write(EMPTY_WORDS[0]);
    }
    let words = WORDS.iter().filter(|&&(_, flags)| {
        let is_set = unprinted.contains(flags);
        if is_set {
            unprinted -= flags;
        }
        is_set
    });
    printer.print_separated(words, |printer, (word, _)| printer.write(word));
    Ok(())
}

/// This is a hook because an expression would compare each pair of variables.
pub fn check_one_direction(ir: &Ir, update: TargetUpdateOp) -> Result<()> {
    let variables_with = |direction: MapFlags| -> HashSet<_> {
        update
            .map_vars(ir)
            .iter()
            .filter_map(|&mapped| ir.dyn_cast::<MapInfoOp>(ir.defining_op(mapped)?))
            .filter(|map| map.map_type(ir).contains(direction))
            .map(|map| map.var_ptr(ir))
            .collect()
    };
    if variables_with(MapFlags::TO).is_disjoint(&variables_with(MapFlags::FROM)) {
        Ok(())
    } else {
        Err(Error::new(
            "cannot copy a variable both `to` and `from` the device",
        ))
    }
}
