//! The data layout: its string, and the sizes that constant addresses are computed from.
//!
//! A module that states no layout gets the target's when LLVM compiles it. So only the sizes that
//! are the same on every target are known then, and other arithmetic on addresses is left to LLVM.

use std::collections::BTreeMap;
use std::rc::Rc;

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{Attr, Error, FloatKind, Ir, Result, Signedness, Type, TypeKind};
use opdef_llvm::llvm;
use opdef_standard::dlti;
use rustc_hash::FxHashMap;

use crate::recurse;
use crate::text::emit;
use crate::types::{Shape, fields};

/// What LLVM assumes where a layout says nothing.
const DEFAULTS: &str =
    "p:64:64-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128";

#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    pub bits: u32,
    /// The width in which offsets are computed.
    pub index_bits: u32,
    alignment: u64,
}

/// How a type lies in memory, in bytes.
#[derive(Clone)]
pub(crate) struct Extent {
    /// What a store writes.
    pub size: u64,
    /// The distance between neighbours in an array.
    pub stride: u64,
    pub alignment: u64,
    /// The offset of each field of a struct.
    pub offsets: Rc<[u64]>,
    is_same_everywhere: bool,
}

pub(crate) struct Layout<'a> {
    ir: &'a Ir,
    /// Empty if the module states no layout.
    pub text: String,
    pub is_big_endian: bool,
    pointers: BTreeMap<u32, Pointer>,
    /// The address spaces whose pointers are not plain numbers.
    non_integral: Vec<u32>,
    // Alignments, by width in bits.
    integers: BTreeMap<u64, u64>,
    floats: BTreeMap<u64, u64>,
    vectors: BTreeMap<u64, u64>,
    struct_alignment: u64,
    extents: FxHashMap<Type, Option<Extent>>,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(ir: &'a Ir, module: ModuleOp) -> Result<Self> {
        let text = if let Some(text) = llvm::DataLayoutAnnotation::get(ir, module) {
            ir.context().text(text).to_owned()
        } else if let Some(spec) = dlti::DlSpecAnnotation::get(ir, module) {
            spec_text(ir, spec)?
        } else {
            String::new()
        };
        let mut layout = Self {
            ir,
            text: String::new(),
            is_big_endian: text.split('-').any(|specification| specification == "E"),
            pointers: BTreeMap::new(),
            non_integral: Vec::new(),
            integers: BTreeMap::new(),
            floats: BTreeMap::new(),
            vectors: BTreeMap::new(),
            struct_alignment: 1,
            extents: FxHashMap::default(),
        };
        for specification in DEFAULTS.split('-').chain(text.split('-')) {
            layout.read(specification);
        }
        Ok(Self { text, ..layout })
    }

    /// Takes in one part of the string, such as `i64:64`, if it bears on sizes.
    fn read(&mut self, specification: &str) -> Option<()> {
        let (head, tail) = specification.split_once(':')?;
        let numbers: Vec<u32> = tail.split(':').map_while(|it| it.parse().ok()).collect();
        let bytes = |index: usize| Some(u64::from(*numbers.get(index)? / 8).max(1));
        let digits = head.trim_start_matches(char::is_alphabetic);
        // An address space may have a name after its number.
        let number: u32 = digits.split('(').next()?.parse().unwrap_or(0);
        match head.as_bytes() {
            [b'p', flags @ ..] => {
                let bits = *numbers.first()?;
                let index_bits = *numbers.get(3).unwrap_or(&bits);
                let alignment = bytes(1)?;
                self.pointers.insert(
                    number,
                    Pointer {
                        bits,
                        index_bits,
                        alignment,
                    },
                );
                if matches!(flags, [b'u' | b'e', ..]) {
                    self.non_integral.push(number);
                }
            }
            b"ni" => self.non_integral.extend(&numbers),
            [b'i', ..] => _ = self.integers.insert(number.into(), bytes(0)?),
            [b'f', ..] => _ = self.floats.insert(number.into(), bytes(0)?),
            [b'v', ..] => _ = self.vectors.insert(number.into(), bytes(0)?),
            [b'a', ..] => self.struct_alignment = bytes(0)?,
            _ => {}
        }
        Some(())
    }

    pub(crate) fn is_stated(&self) -> bool {
        !self.text.is_empty()
    }

    pub(crate) fn pointer(&self, space: u32) -> Pointer {
        *self.pointers.get(&space).unwrap_or(&self.pointers[&0])
    }

    pub(crate) fn is_integral(&self, space: u32) -> bool {
        !self.non_integral.contains(&space)
    }

    /// The extent of `ty`, unless it has none or the target is yet to decide it.
    pub(crate) fn known_extent(&mut self, ty: Type) -> Option<Extent> {
        self.extent(ty)
            .filter(|extent| self.is_stated() || extent.is_same_everywhere)
    }

    /// The extent of `ty`, with LLVM's defaults for what the module does not state.
    pub(crate) fn extent(&mut self, ty: Type) -> Option<Extent> {
        if let Some(extent) = self.extents.get(&ty) {
            return extent.clone();
        }
        // A struct that holds itself meets this entry.
        self.extents.insert(ty, None);
        let extent = recurse(|| self.measure(ty));
        self.extents.insert(ty, extent.clone());
        extent
    }

    fn measure(&mut self, ty: Type) -> Option<Extent> {
        let ir = self.ir;
        let natural = |bits: u64| bits.div_ceil(8).checked_next_power_of_two();
        let mut offsets = Vec::new();
        let mut is_same_everywhere = false;
        let (size, alignment) = match Shape::of(ir, ty) {
            Shape::Integer { width } => {
                let bits = u64::from(width);
                let wide_enough = self.integers.range(bits..).next();
                is_same_everywhere = matches!(bits, 8 | 16 | 32 | 64);
                (
                    bits.div_ceil(8),
                    *wide_enough.or(self.integers.last_key_value())?.1,
                )
            }
            Shape::Float(kind) => {
                let bits = u64::from(kind.width());
                is_same_everywhere = bits <= 64;
                (
                    bits.div_ceil(8),
                    self.floats.get(&bits).copied().or(natural(bits))?,
                )
            }
            Shape::Pointer { space } => {
                let pointer = self.pointer(space);
                (pointer.bits.div_ceil(8).into(), pointer.alignment)
            }
            Shape::Vector {
                length,
                element,
                is_scalable: false,
            } => {
                let element_bits = match Shape::of(ir, element) {
                    Shape::Integer { width } => width.into(),
                    _ => self.extent(element)?.size * 8,
                };
                let bits = length.checked_mul(element_bits)?;
                (
                    bits.div_ceil(8),
                    self.vectors.get(&bits).copied().or(natural(bits))?,
                )
            }
            Shape::Array { length, element } => {
                let element = self.extent(element)?;
                is_same_everywhere = element.is_same_everywhere;
                (length.checked_mul(element.stride)?, element.alignment)
            }
            Shape::Struct(record) if !record.opaque(ir) => {
                let is_packed = record.packed(ir);
                let mut size = 0u64;
                let mut greatest = 1;
                for field in fields(ir, record) {
                    let field = self.extent(field)?;
                    let alignment = if is_packed { 1 } else { field.alignment };
                    let offset = size.checked_next_multiple_of(alignment)?;
                    offsets.push(offset);
                    size = offset.checked_add(field.stride)?;
                    greatest = greatest.max(alignment);
                }
                let alignment = if is_packed {
                    1
                } else {
                    greatest.max(self.struct_alignment)
                };
                (size.checked_next_multiple_of(greatest)?, alignment)
            }
            _ => return None,
        };
        Some(Extent {
            size,
            stride: size.checked_next_multiple_of(alignment)?,
            alignment,
            offsets: offsets.into(),
            is_same_everywhere,
        })
    }
}

/// The string that says the same as `spec`.
fn spec_text(ir: &Ir, spec: dlti::DataLayoutSpecAttr) -> Result<String> {
    let mut settings = Vec::new();
    let mut types = Vec::new();
    for entry in spec.entries(ir).iter(ir) {
        let key = entry.key(ir);
        let value = entry.value(ir);
        let (parts, part) = match (key.as_string(), key.as_type()) {
            (Some(key), _) => (
                &mut settings,
                setting_text(ir, ir.context().text(key), value),
            ),
            (_, key) => (
                &mut types,
                key.and_then(|ty| type_entry_text(ir, ty, value)),
            ),
        };
        parts.push(part.ok_or_else(|| {
            Error::new(format_args!(
                "LLVM's data layout has no place for `{} = {}`",
                ir.display(key),
                ir.display(value)
            ))
        })?);
    }
    settings.append(&mut types);
    settings.retain(|part| !part.is_empty());
    Ok(settings.join("-"))
}

/// Empty if the setting is LLVM's default.
fn setting_text(ir: &Ir, key: &str, value: Attr) -> Option<String> {
    let context = ir.context();
    let word = || Some(context.text(value.as_string()?));
    let unless_zero = |letter: char| match context.integer_value(value)? {
        0 => Some(String::new()),
        number => Some(format!("{letter}{number}")),
    };
    match key {
        "dlti.endianness" => Some(if word()? == "big" { "E" } else { "e" }.to_owned()),
        "dlti.mangling_mode" => Some(format!("m:{}", word()?)),
        "dlti.program_memory_space" => unless_zero('P'),
        "dlti.global_memory_space" => unless_zero('G'),
        "dlti.alloca_memory_space" => unless_zero('A'),
        "dlti.stack_alignment" => unless_zero('S'),
        "dlti.function_pointer_alignment" => {
            let value = ir.dyn_cast::<dlti::FunctionPointerAlignmentAttr>(value)?;
            let kind = if value.function_dependent(ir) {
                'n'
            } else {
                'i'
            };
            Some(match value.alignment(ir) {
                0 => String::new(),
                bits => format!("F{kind}{bits}"),
            })
        }
        "dlti.legal_int_widths" => {
            let widths = Vec::from_iter(numbers(ir, value)?.iter().map(i64::to_string));
            Some(if widths.is_empty() {
                String::new()
            } else {
                format!("n{}", widths.join(":"))
            })
        }
        _ => None,
    }
}

/// Empty for `index`, which LLVM IR lacks.
fn type_entry_text(ir: &Ir, ty: Type, value: Attr) -> Option<String> {
    let mut text = match ir.context().type_kind(ty) {
        TypeKind::Index => return Some(String::new()),
        TypeKind::Integer {
            width,
            signedness: Signedness::Signless,
        } => format!("i{width}"),
        TypeKind::Float(
            kind @ (FloatKind::F16
            | FloatKind::F32
            | FloatKind::F64
            | FloatKind::F80
            | FloatKind::F128),
        ) => format!("f{}", kind.width()),
        _ => {
            let space = ir.dyn_cast::<llvm::PtrType>(ty)?.address_space(ir);
            let numbers = numbers(ir, value)?;
            let [bits, required, preferred, ..] = numbers[..] else {
                return None;
            };
            let index_bits = numbers.get(3).unwrap_or(&bits);
            return Some(format!(
                "p{space}:{bits}:{required}:{preferred}:{index_bits}"
            ));
        }
    };
    let mut alignments = numbers(ir, value)?;
    alignments.dedup();
    for alignment in alignments {
        emit!(text, ":{alignment}");
    }
    Some(text)
}

fn numbers(ir: &Ir, list: Attr) -> Option<Vec<i64>> {
    let context = ir.context();
    (0..context.element_count(list).filter(|&count| count <= 256)?)
        .map(|index| context.integer_value(context.element_at(list, index)?))
        .collect()
}
