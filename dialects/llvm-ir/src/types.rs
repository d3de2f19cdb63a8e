//! Types: their parts, their text, and their spelling in the name of an intrinsic.

use std::rc::Rc;

use indexmap::IndexSet;
use opdef_ir::{Error, FloatKind, Ir, Name, Result, Signedness, Type, TypeKind};
use opdef_llvm::llvm::{self, LlvmType, StructType};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::text::{Identifier, address_space, check_size, emit, flag, quoted};
use crate::{MAX_TYPE_BYTES, recurse};

/// What a type is, as far as constants and the data layout need to know.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Integer {
        width: u32,
    },
    Float(FloatKind),
    Pointer {
        space: u32,
    },
    Vector {
        length: u64,
        element: Type,
        is_scalable: bool,
    },
    Array {
        length: u64,
        element: Type,
    },
    Struct(StructType),
    Other,
}

impl Shape {
    pub(crate) fn of(ir: &Ir, ty: Type) -> Self {
        match ir.context().type_kind(ty) {
            TypeKind::Integer { width, .. } if width > 0 => Self::Integer { width },
            TypeKind::Float(kind) => Self::Float(kind),
            TypeKind::Vector {
                shape: &[length],
                scalable,
                element,
            } => Self::Vector {
                length: length.unsigned_abs(),
                element,
                is_scalable: scalable.contains(&true),
            },
            _ => match ir.dyn_cast(ty) {
                Some(LlvmType::PtrType(pointer)) => Self::Pointer {
                    space: pointer.address_space(ir),
                },
                Some(LlvmType::ArrayType(array)) => Self::Array {
                    length: array.size(ir),
                    element: array.element(ir),
                },
                Some(LlvmType::StructType(record)) => Self::Struct(record),
                _ => Self::Other,
            },
        }
    }

    /// How many elements or fields it has, unless it is a scalar.
    pub(crate) fn part_count(self, ir: &Ir) -> Option<u64> {
        match self {
            Self::Vector { length, .. } | Self::Array { length, .. } => Some(length),
            Self::Struct(record) => Some(record.fields(ir).map_or(0, |it| it.len(ir) as u64)),
            _ => None,
        }
    }

    /// The type of an element or a field.
    pub(crate) fn part(self, ir: &Ir, index: u64) -> Option<Type> {
        match self {
            Self::Vector { element, .. } | Self::Array { element, .. } => Some(element),
            Self::Struct(record) => record.fields(ir)?.get(ir, index.try_into().ok()?),
            _ => None,
        }
    }
}

pub(crate) fn fields(ir: &Ir, record: StructType) -> impl Iterator<Item = Type> {
    record.fields(ir).into_iter().flat_map(|it| it.iter(ir))
}

/// Whether an instruction with a result of this type may have fast-math flags.
pub(crate) fn takes_fast_math(ir: &Ir, mut ty: Type) -> bool {
    if let Shape::Struct(record) = Shape::of(ir, ty) {
        match fields(ir, record).next() {
            Some(first)
                if record.name(ir).is_none() && fields(ir, record).all(|it| it == first) =>
            {
                ty = first
            }
            _ => return false,
        }
    } else {
        while let Shape::Array { element, .. } = Shape::of(ir, ty) {
            ty = element;
        }
    }
    if let Shape::Vector { element, .. } = Shape::of(ir, ty) {
        ty = element;
    }
    matches!(Shape::of(ir, ty), Shape::Float(_)) || ir.isa::<llvm::PpcFp128Type>(ty)
}

/// The text of each type that has been asked for, and the named structs that it mentions.
pub(crate) struct Types<'a> {
    ir: &'a Ir,
    texts: FxHashMap<Type, Rc<str>>,
    named: IndexSet<StructType, FxBuildHasher>,
}

impl<'a> Types<'a> {
    pub(crate) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            texts: FxHashMap::default(),
            named: IndexSet::default(),
        }
    }

    pub(crate) fn text(&mut self, ty: Type) -> Result<Rc<str>> {
        if let Some(text) = self.texts.get(&ty) {
            return Ok(text.clone());
        }
        let mut text = String::new();
        self.write(&mut text, ty)?;
        let text = Rc::<str>::from(text);
        self.texts.insert(ty, text.clone());
        Ok(text)
    }

    /// A line for each named struct that has been mentioned.
    pub(crate) fn definitions(&mut self) -> Result<String> {
        let mut out = String::new();
        let mut done = 0;
        // A body may mention further structs.
        while let Some(&record) = self.named.get_index(done) {
            let mut body = String::new();
            if record.opaque(self.ir) || record.fields(self.ir).is_none() {
                body.push_str("opaque");
            } else {
                self.write_fields(&mut body, record)?;
            }
            emit!(out, "{} = type {body}\n", self.text(record.into())?);
            check_size(out.len())?;
            done += 1;
        }
        Ok(out)
    }

    fn write(&mut self, out: &mut String, ty: Type) -> Result<()> {
        let ir = self.ir;
        if out.len() > MAX_TYPE_BYTES {
            let limit = MAX_TYPE_BYTES >> 20;
            return Err(Error::new(format_args!(
                "a type would be longer in LLVM IR than the limit of {limit} MiB"
            )));
        }
        match ir.context().type_kind(ty) {
            TypeKind::Integer {
                width: width @ 1..=0x80_0000,
                signedness: Signedness::Signless,
            } => emit!(out, "i{width}"),
            TypeKind::Float(FloatKind::F16) => out.push_str("half"),
            TypeKind::Float(FloatKind::BF16) => out.push_str("bfloat"),
            TypeKind::Float(FloatKind::F32) => out.push_str("float"),
            TypeKind::Float(FloatKind::F64) => out.push_str("double"),
            TypeKind::Float(FloatKind::F80) => out.push_str("x86_fp80"),
            TypeKind::Float(FloatKind::F128) => out.push_str("fp128"),
            TypeKind::Vector {
                shape: [length],
                scalable,
                element,
            } => {
                emit!(
                    out,
                    "<{}{length} x ",
                    flag(scalable.contains(&true), "vscale x ")
                );
                self.write(out, element)?;
                out.push('>');
            }
            _ => return recurse(|| self.write_dialect_type(out, ty)),
        }
        Ok(())
    }

    fn write_dialect_type(&mut self, out: &mut String, ty: Type) -> Result<()> {
        let ir = self.ir;
        match ir.dyn_cast(ty) {
            Some(LlvmType::VoidType(_)) => out.push_str("void"),
            Some(LlvmType::TokenType(_)) => out.push_str("token"),
            Some(LlvmType::LabelType(_)) => out.push_str("label"),
            Some(LlvmType::MetadataType(_)) => out.push_str("metadata"),
            Some(LlvmType::PpcFp128Type(_)) => out.push_str("ppc_fp128"),
            Some(LlvmType::X86AmxType(_)) => out.push_str("x86_amx"),
            Some(LlvmType::PtrType(pointer)) => {
                emit!(out, "ptr{}", address_space(" ", pointer.address_space(ir)));
            }
            Some(LlvmType::ArrayType(array)) => {
                emit!(out, "[{} x ", array.size(ir));
                self.write(out, array.element(ir))?;
                out.push(']');
            }
            Some(LlvmType::StructType(record)) => match record.name(ir) {
                Some(name) => {
                    self.named.insert(record);
                    emit!(out, "{}", struct_name(ir, name).checked()?);
                }
                None => self.write_fields(out, record)?,
            },
            Some(LlvmType::FuncType(function)) => {
                self.write(out, function.result(ir))?;
                out.push_str(" (");
                self.write_list(out, function.parameters(ir).iter(ir))?;
                if function.variadic(ir) {
                    emit!(
                        out,
                        "{}...",
                        flag(!function.parameters(ir).is_empty(ir), ", ")
                    );
                }
                out.push(')');
            }
            Some(LlvmType::TargetType(target)) => {
                emit!(out, "target({}", quoted(ir, target.name(ir)));
                for parameter in target.types(ir).iter(ir) {
                    out.push_str(", ");
                    self.write(out, parameter)?;
                }
                for parameter in target.integers(ir).iter(ir) {
                    emit!(out, ", {parameter}");
                }
                out.push(')');
            }
            _ => {
                return Err(Error::new(format_args!(
                    "LLVM IR has no type `{}`",
                    ir.display(ty)
                )));
            }
        }
        Ok(())
    }

    fn write_fields(&mut self, out: &mut String, record: StructType) -> Result<()> {
        let is_packed = record.packed(self.ir);
        emit!(out, "{}{{ ", flag(is_packed, "<"));
        self.write_list(out, fields(self.ir, record))?;
        emit!(out, " }}{}", flag(is_packed, ">"));
        Ok(())
    }

    fn write_list(&mut self, out: &mut String, types: impl Iterator<Item = Type>) -> Result<()> {
        for (index, ty) in types.enumerate() {
            out.push_str(flag(index > 0, ", "));
            self.write(out, ty)?;
        }
        Ok(())
    }

    /// Appends `ty` to the name of an overloaded intrinsic.
    pub(crate) fn append_overload(&mut self, name: &mut Vec<u8>, ty: Type) -> Result<()> {
        // This refuses what LLVM IR lacks, and what is too long.
        self.text(ty)?;
        name.push(b'.');
        mangle(self.ir, name, ty);
        Ok(())
    }
}

fn struct_name(ir: &Ir, name: Name) -> Identifier<'_> {
    Identifier {
        sigil: '%',
        name: ir.context().bytes(name),
    }
}

fn mangle(ir: &Ir, out: &mut Vec<u8>, ty: Type) {
    recurse(|| match Shape::of(ir, ty) {
        Shape::Integer { width } => out.extend(format!("i{width}").bytes()),
        Shape::Float(kind) => out.extend(kind.name().bytes()),
        Shape::Pointer { space } => out.extend(format!("p{space}").bytes()),
        Shape::Vector {
            length,
            element,
            is_scalable,
        } => {
            out.extend(format!("{}v{length}", flag(is_scalable, "nx")).bytes());
            mangle(ir, out, element);
        }
        Shape::Array { length, element } => {
            out.extend(format!("a{length}").bytes());
            mangle(ir, out, element);
        }
        Shape::Struct(record) => {
            if let Some(name) = record.name(ir) {
                out.extend(b"s_");
                out.extend(ir.context().bytes(name));
            } else {
                out.extend(b"sl_");
                fields(ir, record).for_each(|field| mangle(ir, out, field));
            }
            out.push(b's');
        }
        Shape::Other => match ir.dyn_cast(ty) {
            Some(LlvmType::PpcFp128Type(_)) => out.extend(b"ppcf128"),
            Some(LlvmType::X86AmxType(_)) => out.extend(b"x86amx"),
            Some(LlvmType::TargetType(target)) => {
                out.push(b't');
                out.extend(ir.context().bytes(target.name(ir)));
                for parameter in target.types(ir).iter(ir) {
                    out.push(b'_');
                    mangle(ir, out, parameter);
                }
                for parameter in target.integers(ir).iter(ir) {
                    out.extend(format!("_{parameter}").bytes());
                }
                out.push(b't');
            }
            // No intrinsic is overloaded on the others.
            _ => {}
        },
    });
}
