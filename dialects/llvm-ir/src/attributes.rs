//! The flags of instructions, and the attributes of parameters, functions and calls.

use std::fmt::{self, Display};
use std::rc::Rc;

use indexmap::IndexSet;
use opdef_ir::{
    ArrayAttr, Attr, AttrKind, DictionaryAttr, Enumeration, Error, IntegerAttr, Ir, Name, Result,
};
use opdef_llvm::llvm::{
    self, CallingConvention, FastMathFlags, IntegerOverflowFlags, MemoryAccess, NoWrapFlags,
};
use opdef_llvm::passthrough;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::constants::integer_value;
use crate::text::{Quoted, alignment, emit, flag};
use crate::types::{Shape, Types};

// Each flag and attribute is written with a space before it.

pub(crate) fn overflow(flags: IntegerOverflowFlags) -> &'static str {
    match (
        flags.contains(IntegerOverflowFlags::NUW),
        flags.contains(IntegerOverflowFlags::NSW),
    ) {
        (true, true) => " nuw nsw",
        (true, false) => " nuw",
        (false, true) => " nsw",
        (false, false) => "",
    }
}

pub(crate) fn no_wrap(flags: NoWrapFlags) -> impl Display {
    let signed = if flags.contains(NoWrapFlags::INBOUNDS_FLAG) {
        " inbounds"
    } else {
        flag(flags.contains(NoWrapFlags::NUSW), " nusw")
    };
    fmt::from_fn(move |f| {
        write!(
            f,
            "{signed}{}",
            flag(flags.contains(NoWrapFlags::NUW), " nuw")
        )
    })
}

pub(crate) fn fast_math(flags: FastMathFlags) -> impl Display {
    fmt::from_fn(move |f| {
        if flags == FastMathFlags::FAST {
            return f.write_str(" fast");
        }
        let mut set = FastMathFlags::CASES
            .iter()
            .filter(|&&case| !case.is_empty() && flags.contains(case));
        set.try_for_each(|case| write!(f, " {case}"))
    })
}

pub(crate) fn convention(convention: CallingConvention) -> impl Display {
    fmt::from_fn(move |f| match convention {
        CallingConvention::Ccc => Ok(()),
        CallingConvention::Fastcc | CallingConvention::Coldcc => write!(f, " {convention}"),
        // The dialect's other names are not all LLVM's, but the numbers are.
        _ => write!(f, " cc {}", convention.value()),
    })
}

/// The attributes of a function, a call or a global, as they are collected. Of two with one name,
/// LLVM keeps the later.
#[derive(Default)]
pub(crate) struct AttributeList(String);

/// The attributes that `llvm.func` and `llvm.call` both have.
macro_rules! behavior {
    ($ir:expr, $op:expr) => {{
        let mut list = $crate::attributes::AttributeList::default();
        list.keyword("convergent", $op.convergent($ir));
        list.keyword("nounwind", $op.no_unwind($ir));
        list.keyword("willreturn", $op.will_return($ir));
        list.keyword("noinline", $op.no_inline($ir));
        list.keyword("alwaysinline", $op.always_inline($ir));
        list.keyword("inlinehint", $op.inline_hint($ir));
        list.memory_effects($ir, $op.memory_effects($ir));
        list
    }};
}
pub(crate) use behavior;

impl AttributeList {
    pub(crate) fn keyword(&mut self, keyword: impl Display, is_set: bool) {
        if is_set {
            emit!(self.0, " {keyword}");
        }
    }

    /// `"key"="value"`, which is `"key"` alone if the value is empty.
    pub(crate) fn string(&mut self, key: impl AsRef<[u8]>, value: Option<impl AsRef<[u8]>>) {
        let key = Quoted(key.as_ref());
        match value.as_ref().map(AsRef::as_ref) {
            Some([]) => emit!(self.0, " {key}"),
            Some(value) => emit!(self.0, " {key}={}", Quoted(value)),
            None => {}
        }
    }

    pub(crate) fn memory_effects(&mut self, ir: &Ir, effects: Option<llvm::MemoryEffectsAttr>) {
        if let Some(it) = effects {
            self.memory([
                it.arg_mem(ir),
                it.inaccessible_mem(ir),
                it.errno_mem(ir),
                it.other(ir),
                it.target_mem0(ir),
                it.target_mem1(ir),
            ]);
        }
    }

    /// The accesses are in the order of their bits in LLVM's number for this attribute.
    fn memory(&mut self, accesses: [MemoryAccess; 6]) {
        let places = [
            "argmem",
            "inaccessiblemem",
            "errnomem",
            "",
            "target_mem0",
            "target_mem1",
        ];
        let other = accesses[3];
        emit!(self.0, " memory({other}");
        for (place, access) in places.into_iter().zip(accesses) {
            if access != other {
                emit!(self.0, ", {place}: {access}");
            }
        }
        self.0.push(')');
    }

    /// Adds entries that are each a key, or a key and a value.
    pub(crate) fn passthrough(&mut self, ir: &Ir, entries: Option<ArrayAttr<Attr>>) -> Result<()> {
        let context = ir.context();
        for entry in entries.iter().flat_map(|it| it.iter(ir)) {
            let strings = match context.attr_kind(entry) {
                AttrKind::Array(&[key, value]) => key
                    .as_string()
                    .zip(value.as_string().map(|it| context.bytes(it))),
                _ => entry.as_string().map(|key| (key, &[][..])),
            };
            let refusal = |reason: &str| {
                Error::new(format_args!(
                    "the attribute `{}` {reason}",
                    ir.display(entry)
                ))
            };
            let (key, value) =
                strings.ok_or_else(|| refusal("must be a string, or a list of two"))?;
            match context.text(key) {
                key @ ("alignstack" | "allockind" | "allocsize" | "memory" | "uwtable"
                | "vscale_range") => {
                    let number = str::from_utf8(value).ok().and_then(|it| it.parse().ok());
                    number
                        .and_then(|number| self.numbered(key, number))
                        .ok_or_else(|| refusal("needs the number that LLVM stores for it"))?;
                }
                key if passthrough::is_keyword(key) && value.is_empty() => self.keyword(key, true),
                key if passthrough::is_keyword(key) => return Err(refusal("takes no value")),
                _ => self.string(context.bytes(key), Some(value)),
            }
        }
        Ok(())
    }

    /// Adds an attribute that is given as the number in which LLVM packs its arguments.
    fn numbered(&mut self, key: &str, number: u64) -> Option<()> {
        let high = number >> 32;
        let low = number & u64::from(u32::MAX);
        match key {
            "alignstack" if number.is_power_of_two() => emit!(self.0, " alignstack={number}"),
            "allocsize" if low == u64::from(u32::MAX) => emit!(self.0, " allocsize({high})"),
            "allocsize" => emit!(self.0, " allocsize({high},{low})"),
            "vscale_range" => emit!(self.0, " vscale_range({high},{low})"),
            "uwtable" => {
                self.unwind_table(llvm::UnwindTableKind::from_value(number.try_into().ok()?)?)
            }
            "allockind" if (1..64).contains(&number) => {
                let kinds = [
                    "alloc",
                    "realloc",
                    "free",
                    "uninitialized",
                    "zeroed",
                    "aligned",
                ];
                let set = (0..).zip(kinds).filter(|(bit, _)| number >> bit & 1 == 1);
                emit!(
                    self.0,
                    " allockind(\"{}\")",
                    Vec::from_iter(set.map(|(_, kind)| kind)).join(",")
                );
            }
            "memory" if number >> 12 == 0 => {
                let mut accesses = [MemoryAccess::None; 6];
                for (index, access) in accesses.iter_mut().enumerate() {
                    *access = MemoryAccess::from_value((number >> (2 * index) & 3) as i64)?;
                }
                self.memory(accesses);
            }
            _ => return None,
        }
        Some(())
    }

    pub(crate) fn unwind_table(&mut self, kind: llvm::UnwindTableKind) {
        self.keyword(
            format_args!("uwtable({kind})"),
            kind != llvm::UnwindTableKind::None,
        );
    }
}

/// The number of a list of attributes, as in `#0`.
#[derive(Clone, Copy)]
pub(crate) struct Group(usize);

impl Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// The lists of attributes that a module uses.
#[derive(Default)]
pub(crate) struct Attributes {
    groups: IndexSet<String, FxBuildHasher>,
    parameters: FxHashMap<DictionaryAttr, Rc<str>>,
}

impl Attributes {
    /// `None` for an empty list.
    pub(crate) fn group(&mut self, list: AttributeList) -> Option<Group> {
        (!list.0.is_empty()).then(|| Group(self.groups.insert_full(list.0).0))
    }

    pub(crate) fn definitions(&self) -> String {
        let mut out = String::new();
        for (index, list) in self.groups.iter().enumerate() {
            emit!(out, "attributes {} = {{{list} }}\n", Group(index));
        }
        out
    }

    /// The attributes of the parameter or result at `index`.
    pub(crate) fn parameter(
        &mut self,
        ir: &Ir,
        types: &mut Types<'_>,
        lists: Option<ArrayAttr<DictionaryAttr>>,
        index: usize,
    ) -> Result<Option<Rc<str>>> {
        let Some(dictionary) = lists.and_then(|it| it.get(ir, index)) else {
            return Ok(None);
        };
        if let Some(text) = self.parameters.get(&dictionary) {
            return Ok(Some(text.clone()));
        }
        let mut text = String::new();
        for entry in dictionary.entries(ir) {
            write_parameter_attribute(&mut text, ir, types, entry.name, entry.value)?;
        }
        Ok(Some(
            self.parameters
                .entry(dictionary)
                .or_insert(text.into())
                .clone(),
        ))
    }
}

/// Writes nothing for an attribute that is not LLVM's.
fn write_parameter_attribute(
    out: &mut String,
    ir: &Ir,
    types: &mut Types<'_>,
    name: Name,
    value: Attr,
) -> Result<()> {
    let Some(name) = ir.context().text(name).strip_prefix("llvm.") else {
        return Ok(());
    };
    let misfit = || {
        Error::new(format_args!(
            "`llvm.{name}` cannot be `{}`",
            ir.display(value)
        ))
    };
    let number = || ir.context().integer_value(value).ok_or_else(misfit);
    match name {
        "allocalign" | "allocptr" | "inreg" | "nest" | "noalias" | "nofree" | "nonnull"
        | "noundef" | "readnone" | "readonly" | "returned" | "signext" | "writeonly"
        | "zeroext" => emit!(out, " {name}"),
        "nocapture" => out.push_str(" captures(none)"),
        "align" => emit!(out, "{}", alignment(" ", Some(number()?))?),
        "alignstack" | "dereferenceable" | "dereferenceable_or_null" => match number()? {
            0 => {}
            bytes => emit!(out, " {name}({})", bytes.cast_unsigned()),
        },
        "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => {
            emit!(
                out,
                " {name}({})",
                types.text(value.as_type().ok_or_else(misfit)?)?
            );
        }
        "range" => {
            let range = ir
                .dyn_cast::<llvm::ConstantRangeAttr>(value)
                .ok_or_else(misfit)?;
            let Shape::Integer { width } = Shape::of(ir, range.lower(ir).ty(ir)) else {
                return Err(misfit());
            };
            let bound = |bound: IntegerAttr| {
                integer_value(ir, bound.into())
                    .map(|it| it.wrap_signed(width))
                    .ok_or_else(misfit)
            };
            emit!(
                out,
                " range(i{width} {}, {})",
                bound(range.lower(ir))?,
                bound(range.upper(ir))?
            );
        }
        _ => {}
    }
    Ok(())
}
